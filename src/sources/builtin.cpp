#include "sources/builtin.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/display.hpp"
#include "base/random.hpp"
#include "base/tidy.hpp"
#include "sources/messages.hpp"

namespace puli::sources {
namespace {

using judge::Draw;
using judge::Test;
using judge::TestSet;
using process::Runner;

/// `input` has passed the validator.
CasePointer case_of(const Problem& builtin, std::string_view input) {
  return builtin.read_text(input).front();
}

std::unique_ptr<const Answer> solved(const CasePointer& instance, bool with_witness = false) {
  Run run({.witness = with_witness});
  auto answer = instance->solve(0, run);
  if (!answer->is_proved()) run.give_up();
  return answer;
}

TestSet listed_tests(TestSet::Kind kind, std::vector<Test> tests) {
  const std::size_t count = tests.size();
  return {
      .kind = kind, .count = count, .make = [tests = std::move(tests)](const Draw& draw, Runner&) {
        return tests[draw.index];
      }};
}

Test generated_test(const Problem& builtin, std::size_t shape, int size, std::uint64_t seed) {
  const ShapeInfo& info = builtin.shapes[shape];
  return {.origin = msg::origin_shape(info.name, size),
          .origin_is_routine = true,
          .input = builtin.generate(shape, size, seed)->text(),
          .generator_command = formatted("puli gen {0} --shape {1} --size {2} --seed {3}",
                                         builtin.about.name, info.name, size, seed),
          .purpose = info.summary()};
}

/// Any count keeps the plan's mix of sizes, and the shapes take turns.
Test random_test(const Problem& builtin, std::size_t planned, const Draw& draw) {
  std::size_t place = draw.index * planned / draw.count;
  auto tier = builtin.plan.random.begin();
  for (; place >= static_cast<std::size_t>(tier->tests); ++tier) place -= tier->tests;
  std::vector<std::size_t> shapes;
  for (std::size_t shape = 0; shape < builtin.shapes.size(); ++shape) {
    const ShapeInfo& info = builtin.shapes[shape];
    if (!info.worst_case && info.min_size <= tier->size && tier->size <= info.max_size)
      shapes.push_back(shape);
  }
  return generated_test(builtin, shapes.at(draw.index % shapes.size()), tier->size,
                        Random(draw.seed).below(1'000'000) + draw.index);
}

std::vector<TestSet> planned_tests(const Problem& builtin) {
  const TestPlan& plan = builtin.plan;
  std::vector<Test> stored;
  std::vector<Test> smallest;
  stored.reserve(plan.stored.size());
  for (const std::string_view text : plan.stored)
    stored.push_back({msg::origin_stored(), true, std::string(text)});
  for (std::string& text : plan.smallest()) {
    if (std::ranges::count(plan.stored, text) == 0)
      smallest.push_back({msg::origin_smallest(), true, std::move(text)});
  }
  std::size_t planned = 0;
  for (const TestPlan::Tier& tier : plan.random) planned += tier.tests;
  const auto random = [&builtin, planned](const Draw& draw, Runner&) {
    return random_test(builtin, planned, draw);
  };
  const auto largest = [&builtin](const Draw& draw, Runner&) {
    const TestPlan::Large& large = builtin.plan.largest.at(draw.index);
    return generated_test(builtin, builtin.shape_named(large.shape), large.size, draw.seed);
  };
  return {listed_tests(TestSet::Kind::given, std::move(stored)),
          listed_tests(TestSet::Kind::fixed, std::move(smallest)),
          {.kind = TestSet::Kind::random, .count = planned, .make = random},
          {.kind = TestSet::Kind::large, .count = plan.largest.size(), .make = largest}};
}

std::optional<std::string> fault_in(const Problem& builtin, const Test& test) {
  try {
    const Cases cases = builtin.read_text(test.input, msg::label_input());
    if (!cases.front()->in_contest()) return msg::out_of_bounds();
    const std::string exact = cases.front()->text();
    if (exact == test.input ||
        judge::without_trailing_blanks(exact) == judge::without_trailing_blanks(test.input))
      return std::nullopt;
    return msg::not_exact_format();
  } catch (const BadInput& error) {
    return error.what();
  }
}

Check check_against_solver(const Problem& builtin, const Test& test, std::string_view output) {
  if (output == test.answer) return {};
  Check check = solved(case_of(builtin, test.input))->check(output);
  if (check.result == Check::Result::beats_reference) {
    throw CannotFinish(msg::own_fault(check.reason) + '\n' +
                       (test.generator_command.empty() ? test.input : test.generator_command));
  }
  return check;
}

/// Each step is a legal instance, by the problem's own rules.
void shrink_instance(CasePointer next, const judge::Problem::TryInput& try_input) {
  std::unordered_set<std::size_t> tried;
  while (next != nullptr) {
    const CasePointer current = std::exchange(next, nullptr);
    current->smaller([&](const CasePointer& simpler) {
      const std::string input = simpler->text();
      if (!tried.insert(std::hash<std::string>{}(input)).second) return false;
      const format::TryResult result = try_input(input);
      if (result == format::TryResult::fails) next = simpler;
      return next != nullptr || result == format::TryResult::out_of_budget;
    });
  }
}

}  // namespace

judge::Problem builtin_problem(const Problem& builtin) {
  const About& about = builtin.about;
  // Sites that take a function set one limit for all languages.
  judge::Problem problem{
      .name = std::string(about.name),
      .limits = {{about.seconds, static_cast<double>(about.megabytes)},
                 about.function.name.empty()},
      .harness = {{std::string(about.function.name), std::string(about.function.parameters), false,
                   std::string(about.function.names)}},
      .tests = planned_tests(builtin),
      .complete_size = builtin.plan.complete_size};
  problem.validators = {{"puli", [&builtin](const Test& test, const judge::TestSettings&, Runner&) {
                           return fault_in(builtin, test);
                         }}};
  problem.references = {{"puli", [&builtin](const Test& test, std::optional<double>, Runner&) {
                           return judge::Outcome{.output =
                                                     solved(case_of(builtin, test.input))->text()};
                         }}};
  problem.checkers = {
      {[&builtin](const Test& test, const judge::TestSettings&, std::string_view output, Runner&) {
        return check_against_solver(builtin, test, output);
      }}};
  problem.shrink = [&builtin](const std::string& input, bool /*validated*/, const auto& try_input) {
    shrink_instance(case_of(builtin, input), try_input);
  };
  problem.size_of = [&builtin](const std::string& input) {
    return case_of(builtin, input)->size();
  };
  problem.mistakes = {builtin.mistakes, [&builtin](const std::string& input) {
                        return [instance = case_of(builtin, input)](std::size_t mistake,
                                                                    std::string_view output) {
                          return instance->could_print(mistake, output);
                        };
                      }};
  problem.draw = [&builtin](const std::string& input, std::optional<std::string_view> output,
                            bool brief) {
    Telling telling;
    telling.against = output;
    telling.brief = brief;
    return solved(case_of(builtin, input), true)->explain(telling);
  };
  return problem;
}

TestSet builtin_own_tests(const Problem& builtin, const std::vector<TestFile>& files,
                          judge::Problem& problem) {
  std::vector<Test> tests;
  for (const TestFile& file : files) {
    const Test own = load_test(file);
    const Cases cases = builtin.read_text(
        own.input, file.input.empty() ? own.origin : visible(file.input.string()));
    for (const CasePointer& instance : cases) {
      if (!instance->in_contest()) {
        problem.left_out.push_back(msg::own_test_out_of_bounds(own.origin));
        continue;
      }
      tests.push_back({.origin = own.origin, .input = instance->text(), .is_users_own = true});
      if (cases.size() > 1 || !own.answer) continue;
      const Check check = solved(instance)->check(tidy_text(*own.answer));
      if (!check.is_right())
        problem.notes.push_back(msg::own_answer_wrong(own.origin, check.reason));
    }
  }
  return listed_tests(TestSet::Kind::given, std::move(tests));
}

}  // namespace puli::sources
