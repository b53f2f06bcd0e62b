#include "judge/shrinking.hpp"

#include "base/stopwatch.hpp"
#include "format/guess/guess.hpp"
#include "format/shrink/choice_shrinker.hpp"
#include "judge/checking.hpp"
#include "judge/fast_answers.hpp"
#include "judge/messages.hpp"
#include "judge/test_maker.hpp"

namespace puli::judge {
namespace {

/// For a problem with generators and no validator: the format that their first inputs share with
/// `failing`. Null if there is none.
format::Model guessed_model(const PreparedProblem& prepared, const std::string& failing,
                            const Worker& worker) {
  constexpr std::size_t kStudied = 16;
  constexpr std::size_t kLargestStudied = 20'000;
  const auto& [from, end, unused] = prepared.schedule;
  if (from == end || failing.size() > kLargestStudied) return nullptr;
  std::vector<std::string> inputs{failing};
  for (std::size_t index = from; index < std::min(end, from + kStudied); ++index) {
    const std::string input = with_plain_line_ends(draw_test(prepared, index, worker).input);
    if (input.size() <= kLargestStudied) inputs.push_back(input);
  }
  const std::optional<format::FormatText> guess = format::guess_format(inputs);
  return guess ? format::model_of(format::parse_format(*guess)) : nullptr;
}

/// By the format's choices, and then as text for what those cannot reach. Without a validator, only
/// texts that keep the format are tried.
void shrink_input(const PreparedProblem& prepared, std::string input,
                  const Problem::TryInput& try_input, const Worker& worker) {
  const Problem& problem = prepared.problem;
  const bool has_validator = !problem.validators.empty();
  const format::Model model = problem.model   ? problem.model(worker)
                              : has_validator ? nullptr
                                              : guessed_model(prepared, input, worker);
  const auto keeps_format = [&](const std::string& text) {
    return format::read_input(model, text, false).ending == format::Ending::legal;
  };
  if (model) input = format::shrink_choices(model, std::move(input), try_input);
  if (has_validator || !model || !keeps_format(input))
    return problem.shrink(input, has_validator, try_input);
  problem.shrink(input, true, [&](const std::string& text) {
    return keeps_format(text) ? try_input(text) : format::TryResult::illegal;
  });
}

/// Tells when shrinking has stopped paying. Each try on a long input is slow, and a few bytes more
/// or less make no difference to its reader.
class Patience {
 public:
  explicit Patience(std::size_t bytes) : bytes_(bytes) {}

  [[nodiscard]] bool is_over() const {
    constexpr std::size_t kReadable = 2000;
    return since_gain_.seconds() > 0.8 && runs_ >= (bytes_ > kReadable ? 20 : 150);
  }
  /// `bytes` is the length of the smallest failing input after that run.
  void count_run(std::size_t bytes) {
    ++runs_;
    if (bytes + bytes_ / 20 < bytes_) *this = Patience(bytes);
  }

 private:
  std::size_t bytes_;
  std::size_t runs_ = 0;
  Stopwatch since_gain_;
};

bool fails_alike(const Outcome& first, const Outcome& other, const ShrinkSettings& settings) {
  if (settings.megabytes_a_run) return other.was_cut_short();
  return other.verdict == first.verdict && (!settings.holds_kind || other.kind == first.kind);
}

}  // namespace

void search_smaller(const TestResult& failure, const ShrinkSettings& settings, TestRunner& tests,
                    Listener& listener, const Worker& worker, std::optional<TestResult>& smallest) {
  using format::TryResult;
  const Outcome& first = failure.outcome;
  const auto is_same = [&](const Outcome& other) { return fails_alike(first, other, settings); };
  const Stopwatch clock;
  Patience patience(failure.test.input.size());
  const auto try_input = [&](const std::string& input) {
    const std::size_t bytes = (smallest ? smallest->test : failure.test).input.size();
    if (clock.seconds() > settings.time_budget || patience.is_over())
      return TryResult::out_of_budget;
    listener.progress(msg::shrinking(grouped(bytes)));
    try {
      std::optional<Test> test = with_input(tests.prepared(), failure.test, input, worker);
      if (!test) return TryResult::illegal;
      Outcome outcome = tests.run(
          *test, {first.hash_seed, true, settings.seconds_a_run, settings.megabytes_a_run}, worker);
      // The fast path starts a few calls deeper, so it overflows a stack that an ordinary run
      // fills.
      if (is_same(outcome) && first.verdict == Verdict::runtime_error && tests.has_fast_path())
        outcome = tests.run(*test, {first.hash_seed, false, settings.seconds_a_run}, worker);
      patience.count_run(is_same(outcome) ? input.size() : bytes);
      if (!is_same(outcome)) return TryResult::passes;
      smallest = {std::move(*test), std::move(outcome)};
      return TryResult::fails;
    } catch (const ProblemFault&) {
      return TryResult::illegal;  // The checker cannot handle it.
    } catch (const RunUndecided&) {
      patience.count_run(bytes);
      return TryResult::illegal;
    }
  };
  shrink_input(tests.prepared(), failure.test.input, try_input, worker);
}

void shrink(Failure& failure, const ShrinkSettings& settings, TestRunner& tests,
            const Context& context) {
  const Problem& problem = tests.problem();
  const Worker& worker = context.worker();
  const Outcome& first = failure.outcome;
  std::optional<TestResult> smallest;
  try {
    search_smaller(failure, settings, tests, context.listener, worker, smallest);
    if (!smallest) return;
    smallest->outcome = tests.run(smallest->test, {first.hash_seed}, worker);
    if (!fails_alike(first, smallest->outcome, settings)) return;
    confirm_fast_answer(problem, smallest->test, worker);
    if (first.verdict == Verdict::wrong_answer)
      verify_answer(problem, smallest->test, smallest->outcome.output, worker);
  } catch (const ProblemFault&) {
    return;  // The references disagree on the smaller input.
  } catch (const FastPathDiffers&) {
    distrust_fast_answers(problem);
    return shrink(failure, settings, tests, context);
  } catch (...) {
    if (!context.stop.stop_requested()) throw;
    // Only what an ordinary run under the real limits has shown is reported.
    if (!smallest || tests.has_fast_path() || smallest->test.has_fast_answer ||
        first.verdict == Verdict::time_limit || problem.references.size() > 1)
      return;
  }
  if (problem.is_validated() || failure.test.is_guessed) {
    static_cast<TestResult&>(failure) = std::move(*smallest);
    failure.is_shrunk = true;
  } else {
    smallest->test.is_guessed = true;
    failure.unchecked = std::move(smallest);
  }
}

}  // namespace puli::judge
