// Who reads the messages. Advice about options and commands is of no use on the workbench's page,
// so a message may hold `⟦words for a terminal¦words for the page⟧`, or `⟦words for a terminal⟧`.
#pragma once

#include <string>
#include <string_view>

namespace puli {

enum class Audience { terminal, page };

/// That of the calling thread. `parallel_for` hands it on to its threads.
Audience audience();

/// Sets the thread's audience until the end of a scope.
class AudienceScope {
 public:
  explicit AudienceScope(Audience wanted);
  AudienceScope(const AudienceScope&) = delete;
  AudienceScope& operator=(const AudienceScope&) = delete;
  ~AudienceScope();

 private:
  Audience before_;
};

/// `pattern` with only the words that are meant for the thread's audience.
std::string for_audience(std::string_view pattern);

}  // namespace puli
