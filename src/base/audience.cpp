#include "base/audience.hpp"

#include <utility>

namespace puli {
namespace {

thread_local Audience current_audience = Audience::terminal;

/// Removes from `text` all up to the first `sign`, and the sign, and returns what stood before it.
std::string_view take_up_to(std::string_view& text, std::string_view sign) {
  const std::size_t place = text.find(sign);
  const std::string_view before = text.substr(0, place);
  text.remove_prefix(place == std::string_view::npos ? text.size() : place + sign.size());
  return before;
}

}  // namespace

Audience audience() { return current_audience; }

AudienceScope::AudienceScope(Audience wanted) : before_(std::exchange(current_audience, wanted)) {}

AudienceScope::~AudienceScope() { current_audience = before_; }

std::string for_audience(std::string_view pattern) {
  std::string text;
  while (!pattern.empty()) {
    text += take_up_to(pattern, "⟦");
    std::string_view for_page = take_up_to(pattern, "⟧");
    const std::string_view for_terminal = take_up_to(for_page, "¦");
    text += audience() == Audience::page ? for_page : for_terminal;
  }
  return text;
}

}  // namespace puli
