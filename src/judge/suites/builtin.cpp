#include "judge/suites/builtin.hpp"

#include <unordered_set>

#include "base/error.hpp"
#include "judge/messages.hpp"
#include "judge/suites/builtin_tests.hpp"

namespace puli::judge {
namespace {

class BuiltinSuite final : public Suite {
 public:
  BuiltinSuite(const Problem& problem, const TestOptions& options)
      : problem_(problem), tests_(problem, options) {}

  [[nodiscard]] std::string name() const override { return std::string(problem_.about.name); }
  [[nodiscard]] Harness harness() const override {
    const Function& function = problem_.about.function;
    return {{std::string(function.name), std::string(function.parameters)}};
  }

  Limits limits_for(const Program& program, Runner& /*runner*/) override {
    const Limits stated{problem_.about.seconds, static_cast<double>(problem_.about.megabytes)};
    // Sites that take a function set one limit for all languages.
    return program.language == nullptr || !problem_.about.function.name.empty()
               ? stated
               : program.language->allowance.applied_to(stated);
  }

  [[nodiscard]] Schedule schedule() const override { return tests_.schedule(); }
  Test make(std::size_t index, Runner& /*runner*/) const override { return tests_.at(index); }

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
  const Problem& problem_;
  BuiltinTests tests_;
};

}  // namespace

std::unique_ptr<Suite> builtin_suite(const Problem& problem, const TestOptions& options) {
  return std::make_unique<BuiltinSuite>(problem, options);
}

}  // namespace puli::judge
