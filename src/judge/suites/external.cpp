#include "judge/suites/external.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "base/terminal.hpp"
#include "judge/messages.hpp"
#include "judge/shrink/text_shrinker.hpp"
#include "judge/suites/jury.hpp"

namespace puli::judge {
namespace {

constexpr std::size_t kUsualRandomTests = 300;
constexpr std::size_t kComparedInputs = 10;
constexpr std::size_t kTimedTests = 8;
constexpr double kUsualPatience = 30;
/// A shrunk input on which the reference is slow is no help, and may well be illegal.
constexpr double kLeastSecondsWhileShrinking = 2;

/// UTF-8 with LF and one final newline, which is what programs expect.
std::string plain_text(std::string_view bytes) {
  std::string text = replace_all(whole_text(ByteStream::of_text(bytes, "")), "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

/// What `read` returns; a file that it cannot read is the problem's fault.
auto from_problem(const auto& read) {
  try {
    return read();
  } catch (const BadInput& error) {
    blame_problem(error.what());
  }
}

std::string read_for_problem(const FilePath& file) {
  return from_problem([&] { return read_file(file); });
}

void add_include_folders(Source& source, const std::vector<FilePath>& given) {
  source.include_folders = given;
  std::error_code ignored;
  for (FilePath folder = std::filesystem::weakly_canonical(source.path, ignored);
       folder.has_relative_path();) {
    folder = folder.parent_path();
    for (const FilePath& place : {folder / "third_party/testlib", folder}) {
      if (is_file(place / "testlib.h")) source.include_folders.push_back(place);
    }
  }
}

class ExternalSuite final : public Suite {
 public:
  ExternalSuite(Package package, const TestOptions& options,
                const std::vector<FilePath>& include_folders)
      : package_(std::move(package)), options_(options) {
    for (auto* sources : {&package_.references, &package_.generators, &package_.single_generators,
                          &package_.validators, &package_.checkers}) {
      for (Source& source : *sources) add_include_folders(source, include_folders);
    }
    if (!package_.tests.empty()) usual_settings_ = package_.tests.back();
    if (options.own_tests) {
      std::vector<FixedTest> own = own_tests(*options.own_tests);
      for (FixedTest& test : own) test.checker_flags = usual_settings_.checker_flags;
      own_count_ = own.size();
      package_.tests.insert(package_.tests.begin(), own.begin(), own.end());
    }
    if (package_.output_only && package_.tests.empty())
      package_.tests.push_back({msg::origin_no_input(), "/dev/null"});
    if (package_.tests.empty() && package_.generators.empty())
      blame_problem(msg::no_tests_in_folder(package_.name));
  }

  [[nodiscard]] std::string name() const override { return package_.name; }
  [[nodiscard]] Harness harness() const override { return package_.harness; }
  void recognise(Source& source) const override {
    for (const Source& own : package_.tagged) {
      std::error_code unreachable;
      if (!std::filesystem::equivalent(own.path, source.path, unreachable)) continue;
      source.language = own.language;
      source.dialect = own.dialect;
    }
  }
  std::vector<std::function<void(Runner&)>> builds(Workshop& workshop) override {
    return jury_.builds(workshop);
  }

  Limits limits_for(const Program& program, Runner& runner) override {
    if (package_.time_multiplier && !jury_.references().empty())
      package_.limits.seconds = inferred_seconds(runner);
    return allowed_for(program);
  }

  [[nodiscard]] Schedule schedule() const override {
    const std::size_t end =
        package_.tests.size() +
        (package_.generators.empty() ? 0 : options_.random_count.value_or(kUsualRandomTests));
    return {package_.tests.size(), end, end,
            options_.random_count ? std::nullopt : std::optional(kUsualPatience)};
  }

  Test make(std::size_t index, Runner& runner) const override {
    const bool is_fixed = index < package_.tests.size();
    Test test =
        is_fixed ? fixed_test(index, runner) : random_test(index - package_.tests.size(), runner);
    test.size = test.input.size();
    if (is_fixed && !package_.tests[index].answer.empty()) {
      test.answer =
          whole_text(ByteStream::of_text(read_for_problem(package_.tests[index].answer), ""));
    } else if (jury_.references().empty()) {
      blame_problem(msg::no_answer(test.origin));
    } else {
      add_answer(test, jury_.usual_seconds(), runner);
    }
    return test;
  }

  Check check(const Test& test, std::string_view output, Runner& runner) const override {
    return jury_.check(test.input, output, test.answer, settings_of(test), runner);
  }

  /// The reference has not yet been run on a test that has an answer file.
  void vouch_for(const Test& test, Runner& runner) const override {
    if (!test.fixed_index || settings_of(test).answer.empty()) return;
    std::string complaint;
    for (const Program* reference : jury_.references()) {
      std::string output;
      try {
        output = jury_.solve(*reference, test, jury_.usual_seconds(), runner).output;
      } catch (const CannotFinish&) {
        continue;  // The answer file stands without it.
      }
      const Check verdict = check(test, output, runner);
      if (verdict.is_right()) return;
      complaint = msg::reference_rejected(reference->name, test.origin, verdict.reason);
    }
    if (complaint.empty()) return;
    if (*test.fixed_index < own_count_) throw BadInput(complaint);
    blame_problem(complaint);
  }

  void shrink(const Test& test, const Probe& probe, Runner& runner) const override {
    if (jury_.references().empty()) return;
    const bool is_validated = !package_.validators.empty() && package_.has_all_validators;
    const double seconds =
        std::max(kLeastSecondsWhileShrinking, allowed_for(*jury_.references().front()).seconds);
    const auto attempt = [&](const std::string& input) {
      if (probe.out_of_budget()) return Attempt::out_of_budget;
      Test simpler{.origin = test.origin,
                   .input = input,
                   .extras = test.extras,
                   .size = input.size(),
                   .known_legal = is_validated,
                   .fixed_index = test.fixed_index};
      try {
        if (jury_.objection_to(simpler, settings_of(test), runner)) return Attempt::illegal;
        add_answer(simpler, seconds, runner);
        // A Kattis answer file may be in another form than the reference's output.
        const bool must_prove =
            package_.protocol == Package::Protocol::kattis && !package_.checkers.empty();
        if (must_prove && !check(simpler, simpler.answer, runner).is_right())
          return Attempt::illegal;
        return probe.fails(simpler) ? Attempt::fails : Attempt::passes;
      } catch (const CannotFinish&) {
        return Attempt::illegal;  // The reference or the checker cannot handle it.
      }
    };
    shrink_text(test.input, !package_.validators.empty(), attempt);
  }

 private:
  [[nodiscard]] const FixedTest& settings_of(const Test& test) const {
    return test.fixed_index ? package_.tests[*test.fixed_index] : usual_settings_;
  }

  [[nodiscard]] Limits allowed_for(const Program& program) const {
    return package_.with_allowance && program.language != nullptr
               ? program.language->allowance.applied_to(package_.limits)
               : package_.limits;
  }

  /// Plain where the validator allows that, and otherwise byte for byte.
  std::optional<std::string> set_input(Test& test, std::string raw, Runner& runner) const {
    test.input = plain_text(raw);
    std::optional<std::string> objection = jury_.objection_to(test, settings_of(test), runner);
    if (!objection || raw == test.input) return objection;
    test.input = std::move(raw);
    return jury_.objection_to(test, settings_of(test), runner) ? objection : std::nullopt;
  }

  Test fixed_test(std::size_t index, Runner& runner) const {
    const FixedTest& file = package_.tests[index];
    Test test{.origin = file.arguments.empty()
                            ? file.name
                            : msg::origin_arguments(file.name, visible(join(file.arguments, " "))),
              .input = {},
              .extras = {file.arguments, from_problem([&] { return pack(file.files, true); })},
              .fixed_index = index};
    if (const auto objection =
            set_input(test,
                      file.generator ? jury_.generate_single(*file.generator, runner)
                                     : read_for_problem(file.input),
                      runner)) {
      if (index < own_count_) throw BadInput(msg::illegal_input(test.origin, *objection));
      blame_problem(msg::illegal_input(test.origin, *objection));
    }
    return test;
  }

  Test random_test(std::size_t index, Runner& runner) const {
    const std::size_t generator = index % package_.generators.size();
    // The default run counts 1, 2, 3, …, as people do by hand; another --seed starts elsewhere.
    const std::uint64_t seed =
        (options_.seed == 1 ? 1 : Random(options_.seed).below(1'000'000'000)) +
        index / package_.generators.size();
    Test test{.origin = msg::origin_generator(
                  visible(package_.generators[generator].path.filename().string()), seed),
              .input = {}};
    if (const auto objection = set_input(test, jury_.generate(generator, seed, runner), runner))
      blame_problem(msg::illegal_input(test.origin, *objection));
    note_sameness(generator, test.input);
    return test;
  }

  /// A generator that ignores its seed would make one test pass for hundreds.
  void note_sameness(std::size_t generator, const std::string& input) const {
    const std::lock_guard lock(mutex_);
    std::vector<std::size_t>& hashes = first_inputs_[generator];
    if (hashes.size() == kComparedInputs) return;
    hashes.push_back(std::hash<std::string>{}(input));
    if (std::ranges::count(hashes, hashes.front()) == kComparedInputs)
      print_note(
          msg::seed_ignored(visible(package_.generators[generator].path.filename().string())));
  }

  void add_answer(Test& test, double seconds, Runner& runner) const {
    const Program& reference = *jury_.references().front();
    Outcome outcome = jury_.solve(reference, test, seconds, runner);
    test.answer = std::move(outcome.output);
    if (!package_.references_are_fast) return;
    // The limits were set on another machine. No program is blamed for what the reference needs.
    const Limits allowed = allowed_for(reference);
    test.slack = {std::max(1.0, 1.5 * outcome.seconds / allowed.seconds),
                  std::max(1.0, 1.1 * outcome.megabytes / allowed.megabytes)};
  }

  /// From the references' slowest run on the largest few tests.
  double inferred_seconds(Runner& runner) const {
    std::vector<std::size_t> largest(package_.tests.size() - own_count_);
    std::iota(largest.begin(), largest.end(), own_count_);
    std::ranges::stable_sort(largest, std::greater(), [&](std::size_t index) {
      std::error_code ignored;
      return std::filesystem::file_size(package_.tests[index].input, ignored);
    });
    largest.resize(std::min(largest.size(), kTimedTests));
    double slowest = 0;
    for (const std::size_t index : largest) {
      const Test test = fixed_test(index, runner);
      for (const Program* reference : jury_.references())
        slowest =
            std::max(slowest, jury_.solve(*reference, test, jury_.usual_seconds(), runner).seconds);
    }
    const double step = package_.time_resolution;
    return step * std::max(1.0, std::ceil(slowest * *package_.time_multiplier / step));
  }

  Package package_;
  TestOptions options_;
  Jury jury_{package_};
  FixedTest usual_settings_;
  std::size_t own_count_ = 0;
  mutable std::mutex mutex_;
  mutable std::map<std::size_t, std::vector<std::size_t>> first_inputs_;
};

}  // namespace

std::unique_ptr<Suite> external_suite(Package package, const TestOptions& options,
                                      const std::vector<FilePath>& include_folders) {
  return std::make_unique<ExternalSuite>(std::move(package), options, include_folders);
}

}  // namespace puli::judge
