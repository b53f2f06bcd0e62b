#include "app/self_check_tests.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "app/self_check_messages.hpp"
#include "base/display.hpp"
#include "base/stopwatch.hpp"
#include "base/strings.hpp"
#include "judge/checking.hpp"
#include "judge/fast_answers.hpp"
#include "judge/test_maker.hpp"
#include "languages/arguments.hpp"

namespace puli::app {
namespace {

/// In bytes of the file: for one test, for all tests, and for those with their witnesses.
constexpr std::size_t kRoomForOneTest = 40'000;
constexpr std::size_t kRoomForTests = 190'000;
constexpr std::size_t kRoomWithWitnesses = 240'000;

struct ChosenTest {
  judge::Test test;
  judge::TestSet::Kind kind;
};

/// Random tests grow with their index, so they are taken in several passes. Every size is then
/// there even if time runs out.
std::vector<std::size_t> order_of_making(const judge::Schedule& schedule) {
  constexpr std::size_t kPasses = 7;
  std::vector<std::size_t> indices(schedule.end);
  std::iota(indices.begin(), indices.end(), 0);
  std::ranges::stable_sort(indices, {}, [&](std::size_t index) {
    if (index >= schedule.large_from) return kPasses;
    return index < schedule.random_from ? 0 : index % kPasses;
  });
  return indices;
}

/// Different inputs with answers that the judge would stand by, smallest first.
std::vector<ChosenTest> choose_tests(const judge::PreparedProblem& prepared, const Worker& worker) {
  using Kind = judge::TestSet::Kind;
  // A large test shows its size only once it is made, which is slow, and most do not fit.
  constexpr double kSecondsForLarge = 0.3;
  constexpr int kMostOversized = 2;
  const judge::Problem& problem = prepared.problem;
  const bool has_program = !problem.references.empty() && problem.references.front().program;
  const double seconds = has_program ? 5 : 2;
  const Stopwatch clock;
  std::vector<ChosenTest> chosen;
  std::set<std::string> inputs;
  int oversized = 0;
  for (const std::size_t index : order_of_making(prepared.schedule)) {
    if (worker.stop.stop_requested()) throw Stopped();
    const Kind kind = judge::set_of(prepared, index).kind;
    if (kind != Kind::given && clock.seconds() > seconds) break;
    if (kind == Kind::large) {
      if (clock.seconds() > kSecondsForLarge || oversized == kMostOversized) break;
      if (judge::draw_test(prepared, index, worker).input.size() > kRoomForOneTest) {
        ++oversized;
        continue;
      }
    }
    std::optional<judge::Test> test = judge::make_test(prepared, index, worker);
    if (!test || !test->answer || (test->is_guessed && problem.has_unread_relation) ||
        test->input.size() + test->answer->size() > kRoomForOneTest ||
        !test->extras.arguments.empty() || !test->extras.files.empty() ||
        !inputs.insert(test->input).second)
      continue;
    if (test->has_stored_answer) judge::verify_answer(problem, *test, "", worker);
    chosen.push_back({std::move(*test), kind});
  }
  std::ranges::stable_sort(chosen, {}, [](const ChosenTest& one) {
    return std::pair(one.test.size, one.test.input.size());
  });
  return chosen;
}

bool is_plain_value(const Json& value) {
  return value.is_array() ? std::ranges::all_of(value, is_plain_value) : !value.is_object();
}

/// Nothing for a function's test that is not made of plain values.
std::optional<Json> packed(const ChosenTest& chosen, const judge::Problem& problem,
                           const Packing& packing) {
  using Layout = judge::Comparison::Layout;
  const judge::Test& test = chosen.test;
  const auto input = packing.is_function ? parse_arguments(test.input) : Json(test.input);
  const auto answer = packing.is_function ? parse_json(*test.answer) : Json(*test.answer);
  if (!input || !answer || !is_plain_value(*input) || !is_plain_value(*answer)) return std::nullopt;
  const judge::Comparison rules =
      judge::settings_of(problem, test).comparison.with(problem.comparison_options);
  const bool is_tolerant = rules.absolute_tolerance || rules.relative_tolerance;
  const bool is_ascii =
      std::ranges::all_of(test.input + *test.answer, [](char byte) { return (byte & 0x80) == 0; });
  Words marks;
  for (const auto& [mark, applies] :
       {std::pair{"lines", (rules.layout == Layout::lines || rules.layout == Layout::exact) &&
                               !is_tolerant && problem.checkers.empty()},
        {"caseless", !rules.case_sensitive},
        {"whole", rules.keeps_whole_numbers_exact},
        {"outer", rules.frees_outer_order},
        {"inner", rules.frees_inner_order},
        {"digits", rules.takes_digits_for_number},
        {"open", packing.is_open},
        {"ends", packing.has_fixed_ends},
        {"large", chosen.kind == judge::TestSet::Kind::large},
        {"guessed", test.is_guessed},
        {"unicode", !packing.is_function && !is_ascii}}) {
    if (applies) marks.emplace_back(mark);
  }
  return Json::array({*input, *answer, join(marks, " "), rules.absolute_tolerance.value_or(0),
                      rules.relative_tolerance.value_or(0), ""});
}

std::size_t bytes_in_file(const Json& value) {
  return Json(languages::as_tokens(as_text(value)))
      .dump(-1, ' ', true, Json::error_handler_t::replace)
      .size();
}

/// A long one would push the verdict out of an IDE's console.
std::string witness_text(const judge::Problem& problem, const judge::Test& test) {
  constexpr std::size_t kMostLines = 20;
  Words lines = problem.witness_of(test).value_or(judge::Witness{}).lines;
  if (lines.size() > kMostLines) {
    lines.resize(kMostLines);
    lines.back() = "…";
  }
  for (std::string& line : lines) line = visible(line);
  return join(lines, "\n");
}

}  // namespace

PackedTests pack_tests(const judge::PreparedProblem& prepared, const Packing& packing,
                       const judge::Context& context) {
  const judge::Problem& problem = prepared.problem;
  // No ordinary run can confirm a fast answer once it is in the file.
  judge::distrust_fast_answers(problem);
  if (!problem.references.empty()) judge::verify_reference(prepared, context.worker());
  PackedTests tests;
  std::vector<ChosenTest> kept;
  std::size_t bytes = 0;
  for (ChosenTest& chosen : choose_tests(prepared, context.worker())) {
    std::optional<Json> test = packed(chosen, problem, packing);
    const std::size_t size = test ? bytes_in_file(*test) : 0;
    if (!test || bytes + size > kRoomForTests) continue;
    bytes += size;
    tests.list.push_back(std::move(*test));
    kept.push_back(std::move(chosen));
  }
  const auto has_answer = [](const ChosenTest& one) {
    return one.test.has_stored_answer || !trim(*one.test.answer).empty();
  };
  if (std::ranges::none_of(kept, has_answer)) throw CannotFinish(msg::no_test_for_file());

  for (std::size_t i = 0; i < kept.size(); ++i) {
    Json witness = witness_text(problem, kept[i].test);
    bytes += bytes_in_file(witness);
    if (bytes > kRoomWithWitnesses) break;
    tests.list[i].back() = std::move(witness);
  }

  const auto is_given = [](const ChosenTest& one) {
    return one.kind == judge::TestSet::Kind::given;
  };
  if (!problem.are_tests_complete && std::ranges::all_of(kept, is_given))
    tests.unchecked.push_back(msg::file_has_only_samples.note());
  if (!problem.guessed_format.empty()) tests.unchecked.push_back(msg::file_bounds_guessed.note());
  if (!packing.is_function && !mentions(tests.list.front()[2].get<std::string>(), "lines"))
    tests.unchecked.push_back(msg::file_ignores_spacing.note());
  return tests;
}

}  // namespace puli::app
