#include "sources/peers.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "judge/checking.hpp"
#include "judge/test_maker.hpp"
#include "sources/messages.hpp"
#include "sources/program_parts.hpp"

namespace puli::sources {

Peers::Peers(const std::vector<FilePath>& solutions) {
  for (const FilePath& path : solutions) peers_.push_back({reference_program({path})});
}

judge::Reference Peers::as_reference() {
  const auto build = [self = shared_from_this()](const judge::Problem& problem,
                                                 languages::Toolchains& toolchains,
                                                 process::Runner& runner) {
    for (Peer& peer : self->peers_) {
      try {
        peer.program.build(problem, toolchains, runner);
        peer.has_say = true;
      } catch (const CannotFinish&) {
        continue;  // Its own row of the review says why.
      }
    }
  };
  return {msg::the_other_solutions(), std::bind_front(&Peers::vote, shared_from_this()), build};
}

void Peers::try_on_samples(const judge::PreparedProblem& prepared, process::Runner& runner) {
  constexpr double kSeconds = 2;
  problem_ = &prepared.problem;
  for (std::size_t index = 0; index < prepared.schedule.random_from; ++index) {
    if (judge::set_of(prepared, index).kind != judge::TestSet::Kind::given) break;
    const judge::Test test = judge::draw_test(prepared, index, runner);
    for (std::size_t i = 0; test.answer && i < peers_.size(); ++i) {
      if (!peers_[i].has_say) continue;
      const judge::Outcome outcome = outcome_of(i, test, kSeconds, runner);
      peers_[i].has_say = outcome.is_accepted() &&
                          judge::check_output(*problem_, test, outcome.output, runner).is_right();
    }
  }
}

std::vector<std::string> Peers::leave_out(const FilePath& solution) {
  judged_ = solution;
  std::vector<std::string> others;
  for (const Peer& peer : peers_) {
    const FilePath& path = peer.program.source.path;
    if (peer.has_say && path != judged_) others.push_back(visible(path.string()));
  }
  return others;
}

judge::Outcome Peers::outcome_of(std::size_t peer, const judge::Test& test,
                                 std::optional<double> seconds, process::Runner& runner) {
  constexpr std::size_t kLargestKept = 20'000;
  const judge::Reference& program = peers_[peer].program;
  if (test.input.size() > kLargestKept) return program.solve(test, seconds, runner);
  std::unique_lock lock(mutex_);
  if (const auto known = known_.find({peer, test.input}); known != known_.end())
    return known->second;
  lock.unlock();
  judge::Outcome outcome = program.solve(test, seconds, runner);
  lock.lock();
  if (outcome.output.size() + outcome.debug.size() <= kLargestKept)
    known_.try_emplace({peer, test.input}, outcome);
  return outcome;
}

judge::Outcome Peers::vote(const judge::Test& test, std::optional<double> seconds,
                           process::Runner& runner) {
  std::vector<judge::Outcome> votes;
  for (std::size_t i = 0; i < peers_.size(); ++i) {
    if (peers_[i].has_say && peers_[i].program.source.path != judged_)
      votes.push_back(outcome_of(i, test, seconds, runner));
  }
  judge::Test answered = test;
  const auto agrees = [&](const judge::Outcome& other) {
    return other.is_accepted() &&
           judge::check_output(*problem_, answered, other.output, runner).is_right();
  };
  for (const judge::Outcome& one : votes) {
    answered.answer = one.output;
    if (one.is_accepted() && 2 * std::ranges::count_if(votes, agrees) > std::ssize(votes))
      return one;
  }
  return {.verdict = judge::Verdict::runtime_error};
}

}  // namespace puli::sources
