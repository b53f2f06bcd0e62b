#include "problems/catalogue/catalogue_problem.hpp"

#include <nlohmann/json.hpp>

#include "judge/test_maker.hpp"
#include "problems/catalogue/catalogue_search.hpp"
#include "problems/catalogue/entry_code.hpp"
#include "problems/folders/metadata.hpp"
#include "problems/folders/puli_yaml.hpp"
#include "problems/folders/test_files.hpp"
#include "problems/messages.hpp"

namespace puli::problems {
namespace {

/// "sorted", or "sorted 2000" for one of that size.
LargeTest large_test(std::string_view text) {
  const std::string shape(take_word(text));
  return {shape, to_integer(take_word(text)).value_or(format::kFullSize)};
}

judge::Test stored_test(const std::string& text, const Problem& problem) {
  return {.origin = msg::origin_stored(),
          .origin_is_routine = true,
          .input = problem.has_values() ? arguments_text(parse_arguments(text).value())
                                        : judge::with_plain_line_ends(text)};
}

std::shared_ptr<const judge::Trap> trap_of(const std::string& name, const Metadata& written,
                                           const Json& recorded) {
  judge::Trap trap{{name, written[locale() == Locale::korean ? "ko" : "en"].text()},
                   written["costly"].is_true()};
  for (const auto& [input, output] : recorded.items())
    trap.answers.push_back(
        {input + '\n', output.is_null() ? std::nullopt : std::optional<std::string>(output)});
  return std::make_shared<const judge::Trap>(std::move(trap));
}

void add_stored_tests(const catalogue::Entry& entry, const Metadata& settings, Problem& problem,
                      KnownFormat& known) {
  const Json recorded = Json::parse(entry.wrong_answers);
  std::vector<TestFile> tests;
  const Metadata traps = settings["traps"];
  for (const std::string& name : traps.keys()) {
    const Metadata trap = traps[name];
    const auto mistake = trap_of(name, trap, recorded.value(name, Json::object()));
    if (trap["input"].is_absent()) {
      known.large->insert(known.large->begin(), large_test(trap["shape"].text()))->trap = mistake;
      continue;
    }
    tests.push_back({.test = stored_test(trap["input"].text(), problem)});
    tests.back().test.trap = mistake;
  }
  for (const std::string& text : settings["inputs"].words())
    tests.push_back({.test = stored_test(text, problem)});
  if (!tests.empty()) problem.tests.push_back(given_tests(std::move(tests)));
}

/// Tables have misprints, and their columns may be in another order than the parameters. Examples
/// of which none has the reference's answer are kept, since the site may have changed the problem:
/// the judging then ends without a verdict.
void add_page_examples(SavedPage page, const Words& parameters, Problem& problem) {
  if (std::ranges::is_permutation(page.names, parameters)) page.order_as(parameters);
  std::vector<SavedPage::Example>& examples = page.examples;
  const std::size_t illegal = std::erase_if(examples, [&](const SavedPage::Example& example) {
    return problem.validators.front().find_fault({.input = example.arguments}, {}, {}).has_value();
  });
  if (illegal > 0) problem.left_out.push_back(msg::examples_out_of_bounds.note(illegal));
  judge::TestSettings lenient = problem.settings;
  lenient.comparison.takes_digits_for_number = true;
  std::vector<SavedPage::Example> agreed;
  for (const auto& [input, stated] : examples) {
    judge::Test test{.input = input};
    test.answer = problem.references.front().solve(test, std::nullopt, {}).output;
    if (lenient.comparison.check(*test.answer, stated).is_right() ||
        (!problem.checkers.empty() &&
         problem.checkers.front().check(test, lenient, stated, {}).is_right()))
      agreed.push_back({input, *test.answer});
  }
  if (!agreed.empty() && agreed.size() < examples.size())
    problem.left_out.push_back(msg::examples_misprinted.note(examples.size() - agreed.size()));
  if (!examples.empty()) problem.tests.push_back(example_tests(agreed.empty() ? examples : agreed));
}

void add_passing_times(const Metadata& times, std::vector<LargeTest>& tests) {
  for (LargeTest& test : tests) {
    const std::string name =
        test.size == format::kFullSize ? test.shape : formatted("{0} {1}", test.shape, test.size);
    test.efficiency = {name};
    for (const std::string& language : times[name].keys())
      test.efficiency->passing[language] = times[name][language].amount().value_or(0);
  }
}

}  // namespace

SourcedProblem catalogue_problem(const catalogue::Entry& entry,
                                 const std::optional<SavedPage>& page) {
  const Metadata settings =
      Metadata::from_text(formatted("catalogue/{0}/puli.yaml", entry.number), entry.settings);
  Problem problem(name_of(entry), sites::programmers());
  std::optional<format::FormatText> text = format_in(settings);
  if (!text) {
    add_fixed_output(entry.code(), problem);
    problem.tests.push_back(given_tests({{.test = stored_test("", problem)}}));
    return {std::move(problem)};
  }
  KnownFormat known{
      .text = std::move(*text), .is_validated = true, .large = std::vector<LargeTest>()};
  known.most_size = settings["random_size"].amount().value_or(known.most_size);
  for (const std::string& shape :
       settings["large"].is_absent() ? Words{"largest", "maximum"} : settings["large"].words())
    known.large->push_back(large_test(shape));
  add_code(entry.code(), PictureKey(settings["picture"]), problem, known);

  if (page) add_page_examples(*page, parameters_of(entry), problem);
  add_stored_tests(entry, settings, problem, known);
  if (const Metadata times = settings["efficiency"]; times.is_map())
    add_passing_times(times, *known.large);
  return {std::move(problem), std::move(known)};
}

}  // namespace puli::problems
