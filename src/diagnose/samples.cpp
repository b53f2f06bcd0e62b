#include "diagnose/samples.hpp"

#include <algorithm>
#include <numeric>

#include "base/random.hpp"
#include "base/regex.hpp"
#include "diagnose/variations.hpp"
#include "format/choices/explorer.hpp"
#include "judge/test_maker.hpp"

namespace puli::diagnose {
namespace {

constexpr std::size_t kLargestSample = 100'000;

using MakeTest = std::function<std::optional<Test>(std::size_t, const Worker&)>;

void run_and_add(const Laboratory& lab, std::size_t count, const MakeTest& make, Samples& samples) {
  const double seconds = std::min(2.5, lab.seconds_left() / 12);
  const double most_seconds = samples.hopeless_seconds(samples.failing.front());
  const Stopwatch clock;
  std::vector<std::optional<TestResult>> results(count);
  judge::TestRunner tests = lab.tests_of(lab.original, lab.prepared);
  lab.context.for_each(count, [&](std::size_t i, const Worker& worker) {
    if (clock.seconds() > seconds) return;
    try {
      std::optional<Test> test = make(i, worker);
      if (!test || test->input.size() > kLargestSample ||
          samples.hashes.contains(std::hash<std::string>{}(test->input)))
        return;
      const std::uint32_t hash_seed = samples.failing.front().outcome.hash_seed;
      Outcome outcome = tests.run(*test, {hash_seed, true, 0.5 + most_seconds}, worker);
      results[i] = {std::move(*test), std::move(outcome)};
    } catch (const CannotFinish&) {
      return;  // A test that the problem or the machine spoilt has neither passed nor failed.
    }
  });
  // A run that was cut short shows nothing, unless the program is known to hang.
  const bool may_hang = samples.failing.front().outcome.verdict == judge::Verdict::time_limit;
  for (std::optional<TestResult>& result : results) {
    if (result && (may_hang || result->outcome.verdict != judge::Verdict::time_limit))
      samples.add(std::move(*result));
  }
}

}  // namespace

void Samples::add(TestResult result) {
  if (hashes.insert(std::hash<std::string>{}(result.test.input)).second)
    (result.outcome.is_accepted() ? passing : failing).push_back(std::move(result));
}

double Samples::hopeless_seconds(const TestResult& sample) const {
  double seconds = sample.outcome.seconds;
  if (judge::is_over_a_limit(sample.outcome.verdict)) {
    seconds = 0.02;
    for (const TestResult& other : passing) seconds = std::max(seconds, other.outcome.seconds);
  }
  return 0.04 + 3 * seconds;
}

void add_tests(const Laboratory& lab, const judge::PreparedProblem& problem, std::size_t most,
               Samples& samples) {
  // With another seed, only the random ones are new.
  const bool is_repeated = problem.options.seed != lab.prepared.options.seed;
  const std::size_t from = is_repeated ? problem.schedule.random_from : 0;
  std::vector<std::size_t> order(problem.schedule.large_from - from);
  std::iota(order.begin(), order.end(), from);
  // The time may run out, and should leave a fair choice: the given tests, and any of the rest.
  Random(1).shuffle(order);
  std::ranges::stable_partition(order, [&](std::size_t index) {
    return judge::set_of(problem, index).kind == judge::TestSet::Kind::given;
  });
  run_and_add(
      lab, std::min(most, order.size()),
      [&](std::size_t i, const Worker& worker) {
        return judge::make_test(problem, order[i], worker);
      },
      samples);
}

std::size_t add_variations(const Laboratory& lab, std::size_t most, Samples& samples,
                           const std::function<bool(const Test&)>& is_wanted) {
  const std::size_t tries = is_wanted ? 12 : 3;
  const std::vector<TestResult> centres = quick_ones(samples.failing);
  const std::size_t known = samples.hashes.size();
  const auto make = [&](std::size_t i, const Worker& worker) -> std::optional<Test> {
    Random random(known * 1000 + i);
    for (std::size_t attempt = 0; attempt < tries; ++attempt) {
      std::optional<Test> test = varied_test(lab, centres, random, worker);
      if (test && !samples.hashes.contains(std::hash<std::string>{}(test->input)) &&
          (!is_wanted || is_wanted(*test)))
        return test;
    }
    return std::nullopt;
  };
  run_and_add(lab, most, make, samples);
  return samples.hashes.size() - known;
}

std::vector<Test> tests_beyond_the_guess(const Laboratory& lab) {
  constexpr std::size_t kWiderTests = 60;
  const judge::Problem& problem = lab.problem();
  if (problem.guessed_format.empty() || problem.is_validated() || !problem.named_format) return {};
  format::FormatText text = problem.named_format->text;
  for (const format::Variable& variable : problem.named_format->variables) {
    const auto high = std::min<Real>(variable.bounds.high, 100).whole();
    // Digits and marks are no accident.
    if (variable.kind != format::Variable::Kind::number || (variable.repeats && high < 10))
      continue;
    text.where.text =
        Regex(formatted(R"((?m)(<= \Q{0}\E <= ){1}(?= *(#|$)))", variable.name, high))
            .replace(text.where.text,
                     formatted("$1\\{0}", std::min<format::Number>(3 * high + 7, 100)));
  }
  if (text.where.text == problem.named_format->text.where.text) return {};
  const format::Model model = format::model_of(format::parse_format(text));
  const format::Explorer explorer(model, {});
  const Stopwatch clock;
  std::vector<Test> tests;
  for (std::size_t i = 0; i < kWiderTests && explorer.can_make_inputs() && clock.seconds() < 2;
       ++i) {
    const auto shape = std::array{format::Shape::random, format::Shape::largest,
                                  format::Shape::maximum}[i < 6 ? i % 3 : 0];
    const std::optional<std::string> input = explorer.make(model, shape, i % 2 == 0 ? 100 : 12, i);
    if (auto test =
            input ? judge::with_input(lab.prepared, {.is_guessed = true}, *input, lab.worker())
                  : std::nullopt)
      tests.push_back(std::move(*test));
  }
  return tests;
}

std::vector<TestResult> quick_ones(std::vector<TestResult> all) {
  std::erase_if(all,
                [](const TestResult& one) { return one.test.input.size() > kLargestQuickInput; });
  return all;
}

std::vector<TestResult> spread(const std::vector<TestResult>& all, std::size_t most) {
  std::vector<TestResult> some;
  const std::size_t count = std::min(most, all.size());
  some.reserve(count);
  for (std::size_t i = 0; i < count; ++i) some.push_back(all[i * all.size() / count]);
  return some;
}

}  // namespace puli::diagnose
