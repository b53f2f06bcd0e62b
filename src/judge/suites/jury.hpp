// A package's own programs, built and run under limits. What goes wrong here is the problem's
// fault, and is thrown as CannotFinish.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/suite.hpp"
#include "judge/suites/package.hpp"
#include "judge/verdict.hpp"
#include "judge/workshop.hpp"
#include "problem/check.hpp"

namespace puli::judge {

class Jury {
 public:
  /// `package` must outlive it.
  explicit Jury(const Package& package) : package_(package) {}

  /// Independent jobs, all of which must be done before anything else is called.
  std::vector<std::function<void(Runner&)>> builds(Workshop& workshop);

  /// Empty where the package has none that builds. Several only where they set the time limit.
  [[nodiscard]] std::vector<const Program*> references() const;

  std::string generate(std::size_t generator, std::uint64_t seed, Runner& runner) const;
  std::string generate_single(std::size_t generator, Runner& runner) const;

  /// Why the input of `test` is illegal, or nothing. `settings` gives the flags.
  std::optional<std::string> objection_to(const Test& test, const FixedTest& settings,
                                          Runner& runner) const;

  /// A clean run of `reference` within `seconds`.
  Outcome solve(const Program& reference, const Test& test, double seconds, Runner& runner) const;

  Check check(std::string_view input, std::string_view output, std::string_view answer,
              const FixedTest& settings, Runner& runner) const;

  /// The time that a jury program gets where nothing else says.
  [[nodiscard]] double usual_seconds() const;

 private:
  [[nodiscard]] Limits limits(double seconds) const;
  Outcome run_cleanly(const Program& program, std::string_view input, const Extras& extras,
                      const std::string& what, double seconds, Runner& runner) const;
  Check ask_checker(const Program& checker, std::string_view input, std::string_view output,
                    std::string_view answer, const Flags& flags, Runner& runner) const;

  const Package& package_;
  std::vector<std::optional<Program>> references_;
  std::vector<Program> generators_;
  std::vector<Program> single_generators_;
  std::vector<Program> validators_;
  std::vector<Program> checkers_;
};

}  // namespace puli::judge
