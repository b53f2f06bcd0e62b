#include "judge/results.hpp"

#include <algorithm>
#include <cmath>

#include "base/messages.hpp"
#include "base/strings.hpp"

namespace puli::judge {
namespace {

auto group_of(auto& groups, const Outcome& outcome) {
  return std::ranges::find_if(groups, [&](const FailureGroup& group) {
    return group.smallest.outcome.verdict == outcome.verdict &&
           group.smallest.outcome.kind == outcome.kind;
  });
}

}  // namespace

bool Results::would_show(std::size_t index, const Test& test, const Outcome& outcome) const {
  if (outcome.is_accepted()) return false;
  const auto group = group_of(groups, outcome);
  if (group == groups.end()) return true;
  if (test.is_guessed != group->smallest.test.is_guessed) return !test.is_guessed;
  // The index breaks ties, so that the report does not depend on which thread was quicker.
  return prefers_first
             ? index < group->index
             : std::pair(test.size, index) < std::pair(group->smallest.test.size, group->index);
}

void Results::add(std::size_t index, TestResult result, bool is_given) {
  constexpr std::size_t kMostPrinted = 5000;
  const auto& [test, outcome] = result;
  ++tests;
  warm += outcome.is_warm ? 1 : 0;
  generated += is_given ? 0 : 1;
  bool is_new = false;
  if (test.answer) {
    const std::size_t hash = std::hash<std::string>{}(test.input);
    is_new = inputs.insert(hash).second;
    if (is_given) given_inputs.insert(hash);
  }
  unanswered += test.answer ? 0 : 1;
  largest_input_bytes = std::max(largest_input_bytes, test.input.size());
  if (test.answer && !test.has_stored_answer) {
    has_asked_reference = true;
    if (is_new && !test.origin_is_routine) ++answers[std::hash<std::string>{}(*test.answer)];
    has_reference_printed |= !trim(*test.answer).empty();
    has_program_printed |= !trim(outcome.output).empty();
  }
  const bool has_room = printed.size() < (outcome.is_accepted() ? 1 : 4) * kMostPrinted;
  if (keeps_outputs && has_room &&
      (outcome.is_accepted() || outcome.verdict == Verdict::wrong_answer))
    printed.push_back({test.input, test.size, outcome.output, outcome.is_accepted()});
  if (!outcome.is_accepted()) return add_failure(index, std::move(result));
  slowest = std::max(slowest, outcome.seconds);
  slowdown = outcome.slowdown;
  most_megabytes = std::max(most_megabytes, outcome.megabytes);
  const double excess =
      outcome.call_seconds.value_or(0) / outcome.passing_seconds.value_or(HUGE_VAL);
  if (!outcome.doubt.empty() && (doubt.empty() || excess > excess_of_doubt)) {
    doubt = outcome.doubt;
    excess_of_doubt = excess;
  }
  for (const Note& note : outcome.notes) add_note(note);
  if (!outcome.reason.empty()) add_note(msg::as_said.note(outcome.reason));
}

void Results::add_note(Note note) {
  if (std::ranges::count(notes, note) > 0) return;
  notes.push_back(std::move(note));
  std::ranges::sort(notes, {}, &Note::text);
}

void Results::add_failure(std::size_t index, TestResult result) {
  ++failed;
  if (result.test.trap && result.test.trap->is_costly == is_over_a_limit(result.outcome.verdict))
    traps.emplace(index, result.test);
  const std::size_t bytes = result.test.input.size();
  const auto group = group_of(groups, result.outcome);
  if (group == groups.end()) {
    groups.push_back({std::move(result), index, index, bytes});
    return;
  }
  if (index < group->first_index) group->first_bytes = bytes;
  group->first_index = std::min(group->first_index, index);
  if (!would_show(index, result.test, result.outcome)) return;
  group->smallest = std::move(result);
  group->index = index;
}

}  // namespace puli::judge
