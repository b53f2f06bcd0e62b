// The large inputs that a validator has passed, kept in the cache. Validating one takes longer than
// solving it, and every judging of a problem makes the same ones again.
#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "languages/program.hpp"

namespace puli::sources {

class PassedInputs {
 public:
  /// Until this is called, and for a program that the cache does not hold, nothing is kept.
  void load(const FilePath& cache, const languages::Program& validator);

  /// A hash of all that the validator is given; nothing for a run that is not worth keeping.
  [[nodiscard]] std::optional<std::string> mark_of(const languages::Invocation& invocation) const;
  [[nodiscard]] bool has(const std::string& mark) const;
  void add(const std::string& mark);

 private:
  FilePath cache_;
  std::string key_;
  mutable std::mutex mutex_;
  /// Oldest first.
  std::string marks_;
};

}  // namespace puli::sources
