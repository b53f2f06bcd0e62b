#include "judge/suites/builtin_tests.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/interrupt.hpp"
#include "base/random.hpp"
#include "base/terminal.hpp"
#include "base/tidy.hpp"
#include "judge/messages.hpp"

namespace puli::judge {

Test test_of(const CasePointer& instance, std::string origin) {
  Run run({.witness = false});
  std::shared_ptr<const Answer> solution;
  try {
    solution = instance->solve(0, run);
    if (!solution->is_proved()) run.give_up();
  } catch (const Error&) {
    throw_if_interrupted();  // How far puli's own search had come is no news to the user.
    throw;
  }
  return {.origin = std::move(origin),
          .input = instance->text(),
          .answer = solution->text(),
          .size = instance->size(),
          .instance = instance,
          .solution = solution};
}

BuiltinTests::BuiltinTests(const Problem& problem, const TestOptions& options)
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

Schedule BuiltinTests::schedule() const {
  const std::size_t fixed = own_.size() + texts_.size();
  return {fixed, fixed + random_count_, fixed + random_count_ + problem_.plan.largest.size()};
}

Test BuiltinTests::at(std::size_t index) const {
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

/// The program gets it in the contest's exact format, however it was saved.
void BuiltinTests::add_own_test(const FixedTest& file) {
  Scanner scanner(ByteStream::open(file.input));
  const Cases cases = problem_.read(scanner);
  for (const CasePointer& instance : cases) {
    if (!instance->in_contest()) {
      print_note(msg::own_test_out_of_bounds(file.name));
      continue;
    }
    own_.push_back(test_of(instance, file.name));
    if (cases.size() > 1 || file.answer.empty()) continue;
    const Check check = own_.back().solution->check(tidy_text(read_text(file.answer)));
    if (!check.is_right())
      print_note(msg::own_answer_wrong(visible(file.answer.string()), check.reason));
  }
}

/// Any count keeps the plan's mix of sizes, and the shapes take turns.
Test BuiltinTests::random_test(std::size_t index) const {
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

Test BuiltinTests::generated(std::size_t shape, int size, std::uint64_t seed) const {
  const ShapeInfo& info = problem_.shapes[shape];
  Test test = test_of(problem_.generate(shape, size, seed), msg::origin_shape(info.name, size));
  test.remake = formatted("puli gen {0} --shape {1} --size {2} --seed {3}", problem_.about.name,
                          info.name, size, seed);
  test.purpose = info.summary();
  return test;
}

}  // namespace puli::judge
