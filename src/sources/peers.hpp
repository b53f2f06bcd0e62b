// Where a problem has no reference, its solutions stand in for one: each is compared with what most
// of the others say.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "judge/prepare.hpp"

namespace puli::sources {

class Peers : public std::enable_shared_from_this<Peers> {
 public:
  explicit Peers(const std::vector<FilePath>& solutions);

  /// It fails on an input where the others have no majority.
  judge::Reference as_reference();
  /// Leaves out those that fail a test with a stored answer. `prepared` must outlive every run.
  void try_on_samples(const judge::PreparedProblem& prepared, process::Runner& runner);
  /// Call it before `solution` is judged. Returns the names of the others.
  std::vector<std::string> leave_out(const FilePath& solution);

 private:
  struct Peer {
    judge::Reference program;
    bool has_say = false;
  };

  judge::Outcome outcome_of(std::size_t peer, const judge::Test& test,
                            std::optional<double> seconds, process::Runner& runner);
  judge::Outcome vote(const judge::Test& test, std::optional<double> seconds,
                      process::Runner& runner);

  std::vector<Peer> peers_;
  FilePath judged_;
  const judge::Problem* problem_ = nullptr;
  /// Every solution meets the same small tests, so each peer runs them once.
  std::mutex mutex_;
  std::map<std::pair<std::size_t, std::string>, judge::Outcome> known_;
};

}  // namespace puli::sources
