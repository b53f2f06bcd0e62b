// The tests of a built-in problem: the user's, the stored ones, the smallest, random ones of
// growing size, and the worst cases.
#pragma once

#include <string>
#include <vector>

#include "judge/suite.hpp"
#include "judge/suites/package.hpp"

namespace puli::judge {

/// `instance` with puli's own answer.
Test test_of(const CasePointer& instance, std::string origin);

class BuiltinTests {
 public:
  /// Throws BadInput for a test of the user's that is not a legal input.
  BuiltinTests(const Problem& problem, const TestOptions& options);

  [[nodiscard]] Schedule schedule() const;
  /// Made anew at each call, from any thread.
  [[nodiscard]] Test at(std::size_t index) const;

 private:
  void add_own_test(const FixedTest& file);
  [[nodiscard]] Test random_test(std::size_t index) const;
  [[nodiscard]] Test generated(std::size_t shape, int size, std::uint64_t seed) const;

  const Problem& problem_;
  std::uint64_t seed_;
  std::vector<Test> own_;
  std::vector<std::string> texts_;
  std::size_t planned_ = 0;
  std::size_t random_count_ = 0;
};

}  // namespace puli::judge
