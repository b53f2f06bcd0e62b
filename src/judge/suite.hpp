// All that the judge knows of a problem: a source of tests, a checker and a shrinker.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/languages/program.hpp"
#include "judge/workshop.hpp"
#include "problem/problem.hpp"
#include "story/story.hpp"

namespace puli::judge {

struct Test {
  /// Where it comes from, safe to print: a file's name, a generator and seed, a shape.
  std::string origin;
  std::string input;
  /// One right output.
  std::string answer = {};
  Extras extras = {};
  /// Orders the tests of one suite; "smallest" goes by it.
  std::size_t size = 0;
  /// The command that makes it, and what its shape is good for, where there is one.
  std::string remake = {};
  std::string purpose = {};
  /// Stretches the limits where the problem's own reference needs that on this machine.
  Limits slack{1, 1};
  /// False for a shrunk input that no validator has seen.
  bool known_legal = true;

  // What the suite that made it needs again.
  CasePointer instance = nullptr;
  std::shared_ptr<const Answer> solution = nullptr;
  std::optional<std::size_t> fixed_index = std::nullopt;
};

/// The tests that run, by index: [0, random_from) are fixed, then come the random ones, and from
/// `large_from` on those that are timed alone.
struct Schedule {
  std::size_t random_from = 0;
  std::size_t large_from = 0;
  std::size_t end = 0;
  /// No random test starts after this many seconds of testing.
  std::optional<double> patience = std::nullopt;
};

/// What the user asked of the tests.
struct TestOptions {
  std::uint64_t seed = 1;
  std::optional<std::size_t> random_count;
  std::optional<FilePath> own_tests;
};

/// A program that a shrinker tries simpler tests on.
struct Probe {
  /// Whether it fails on the test as it did on the first. The test then becomes the current one.
  std::function<bool(const Test&)> fails;
  std::function<bool()> out_of_budget;
};

/// `make` and `check` may be called from several threads, each with its own runner. They throw
/// CannotFinish for a fault of the problem, which is never the learner's.
class Suite {
 public:
  virtual ~Suite() = default;

  [[nodiscard]] virtual std::string name() const = 0;
  [[nodiscard]] virtual Harness harness() const = 0;
  /// Gives `source` the language that the problem states for it, if it is one of the problem's
  /// files.
  virtual void recognise(Source& /*source*/) const {}

  /// The suite's own programs, which are built together with the learner's.
  virtual std::vector<std::function<void(Runner&)>> builds(Workshop& /*workshop*/) { return {}; }
  /// After the builds.
  virtual Limits limits_for(const Program& program, Runner& runner) = 0;

  [[nodiscard]] virtual Schedule schedule() const = 0;
  virtual Test make(std::size_t index, Runner& runner) const = 0;
  virtual Check check(const Test& test, std::string_view output, Runner& runner) const = 0;

  /// Called before a wrong answer on `test` is reported. Throws where no program could pass it.
  virtual void vouch_for(const Test& /*test*/, Runner& /*runner*/) const {}

  /// Offers `probe` ever simpler legal tests, starting from `test`.
  virtual void shrink(const Test& test, const Probe& probe, Runner& runner) const = 0;

  /// The first `count` tests include every legal input whose size is `size` or less.
  struct Coverage {
    std::size_t size = 0;
    std::size_t count = 0;
  };
  [[nodiscard]] virtual std::optional<Coverage> coverage() const { return std::nullopt; }

  /// For Case::could_print.
  [[nodiscard]] virtual std::span<const MistakeInfo> mistakes() const { return {}; }

  /// A picture of the test, with `output` beside the right answer if there is one.
  [[nodiscard]] virtual std::optional<story::Story> draw(const Test& /*test*/,
                                                         std::optional<std::string_view> /*output*/,
                                                         bool /*brief*/) const {
    return std::nullopt;
  }
};

}  // namespace puli::judge
