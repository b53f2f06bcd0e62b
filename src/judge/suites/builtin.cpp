#include "judge/suites/builtin.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/random.hpp"
#include "base/terminal.hpp"
#include "base/tidy.hpp"
#include "judge/messages.hpp"
#include "judge/suites/package.hpp"

namespace puli::judge {
namespace {

Test test_of(const CasePointer& instance, std::string origin) {
  Run run({.witness = false});
  const std::shared_ptr<const Answer> solution = instance->solve(0, run);
  if (!solution->is_proved()) run.give_up();
  return {.origin = std::move(origin),
          .input = instance->text(),
          .answer = solution->text(),
          .size = instance->size(),
          .instance = instance,
          .solution = solution};
}

class BuiltinSuite final : public Suite {
 public:
  BuiltinSuite(const Problem& problem, const TestOptions& options)
      : problem_(problem), seed_(options.seed) {
    if (options.own_tests) {
      for (const FixedTest& test : own_tests(*options.own_tests)) add_own_test(test);
    }
    texts_.assign(problem.plan.stored.begin(), problem.plan.stored.end());
    for (std::string& text : problem.plan.smallest()) {
      if (std::ranges::count(problem.plan.stored, text) == 0) texts_.push_back(std::move(text));
    }
    for (const TestPlan::Tier& tier : problem.plan.random) planned_ += tier.tests;
    random_count_ = options.random_count.value_or(planned_);
  }

  [[nodiscard]] std::string name() const override { return std::string(problem_.about.name); }
  [[nodiscard]] Signature function() const override {
    return {std::string(problem_.about.function.name),
            std::string(problem_.about.function.parameters)};
  }

  Limits limits_for(const Program& program, Runner& /*runner*/) override {
    const Limits stated{problem_.about.seconds, static_cast<double>(problem_.about.megabytes)};
    // Sites that take a function set one limit for all languages.
    return program.language == nullptr || !function().name.empty()
               ? stated
               : program.language->allowance.applied_to(stated);
  }

  [[nodiscard]] Schedule schedule() const override {
    const std::size_t fixed = own_.size() + texts_.size();
    return {fixed, fixed + random_count_, fixed + random_count_ + problem_.plan.largest.size()};
  }

  Test make(std::size_t index, Runner& /*runner*/) const override {
    if (index < own_.size()) return own_[index];
    index -= own_.size();
    if (index < texts_.size()) {
      return test_of(problem_.read_text(texts_[index]).front(), index < problem_.plan.stored.size()
                                                                    ? msg::origin_stored()
                                                                    : msg::origin_smallest());
    }
    index -= texts_.size();
    if (index < random_count_) return random_test(index);
    const TestPlan::Large& large = problem_.plan.largest.at(index - random_count_);
    return generated(problem_.shape_named(large.shape), large.size, seed_);
  }

  Check check(const Test& test, std::string_view output, Runner& /*runner*/) const override {
    if (output == test.answer) return {};
    Check check = test.solution->check(output);
    if (check.result == Check::Result::beats_reference) {
      throw CannotFinish(msg::own_fault(check.reason) + '\n' +
                         (test.remake.empty() ? test.input : test.remake));
    }
    return check;
  }

  void shrink(const Test& test, const Probe& probe, Runner& /*runner*/) const override {
    std::unordered_set<std::size_t> tried;
    for (CasePointer next = test.instance; next != nullptr;) {
      const CasePointer current = std::exchange(next, nullptr);
      current->smaller([&](const CasePointer& simpler) {
        if (probe.out_of_budget()) return true;
        if (tried.insert(std::hash<std::string>{}(simpler->text())).second &&
            probe.fails(test_of(simpler, test.origin)))
          next = simpler;
        return next != nullptr;
      });
    }
  }

  [[nodiscard]] std::optional<Coverage> coverage() const override {
    return Coverage{problem_.plan.complete_size, schedule().random_from};
  }
  [[nodiscard]] std::span<const MistakeInfo> mistakes() const override { return problem_.mistakes; }

  [[nodiscard]] std::optional<story::Story> draw(const Test& test,
                                                 std::optional<std::string_view> output,
                                                 bool brief) const override {
    Run run;
    Telling telling;
    telling.against = output;
    telling.brief = brief;
    return test.instance->solve(0, run)->explain(telling);
  }

 private:
  /// The program gets it in the contest's exact format, however it was saved.
  void add_own_test(const FixedTest& file) {
    Scanner scanner(ByteStream::open(file.input));
    const Cases cases = problem_.read(scanner);
    for (const CasePointer& instance : cases) {
      if (!instance->in_contest()) {
        print_note(msg::own_test_out_of_bounds(file.name));
        continue;
      }
      own_.push_back(test_of(instance, file.name));
      if (cases.size() > 1 || file.answer.empty()) continue;
      const Check check = own_.back().solution->check(tidy_text(ByteStream::open(file.answer)));
      if (!check.is_right())
        print_note(msg::own_answer_wrong(visible(file.answer.string()), check.reason));
    }
  }

  /// Any count keeps the plan's mix of sizes, and the shapes take turns.
  [[nodiscard]] Test random_test(std::size_t index) const {
    std::size_t place = index * planned_ / random_count_;
    auto tier = problem_.plan.random.begin();
    for (; place >= static_cast<std::size_t>(tier->tests); ++tier) place -= tier->tests;
    std::vector<std::size_t> shapes;
    for (std::size_t shape = 0; shape < problem_.shapes.size(); ++shape) {
      const ShapeInfo& info = problem_.shapes[shape];
      if (!info.worst_case && info.min_size <= tier->size && tier->size <= info.max_size)
        shapes.push_back(shape);
    }
    return generated(shapes.at(index % shapes.size()), tier->size,
                     Random(seed_).below(1'000'000) + index);
  }

  [[nodiscard]] Test generated(std::size_t shape, int size, std::uint64_t seed) const {
    const ShapeInfo& info = problem_.shapes[shape];
    Test test = test_of(problem_.generate(shape, size, seed), msg::origin_shape(info.name, size));
    test.remake =
        formatted("puli gen {0} --shape {1} --size {2} --seed {3}", name(), info.name, size, seed);
    test.purpose = info.summary();
    return test;
  }

  const Problem& problem_;
  std::uint64_t seed_;
  std::vector<Test> own_;
  std::vector<std::string> texts_;
  std::size_t planned_ = 0;
  std::size_t random_count_ = 0;
};

}  // namespace

std::unique_ptr<Suite> builtin_suite(const Problem& problem, const TestOptions& options) {
  return std::make_unique<BuiltinSuite>(problem, options);
}

}  // namespace puli::judge
