#include "languages/constants.hpp"

namespace puli::languages {

std::string with_constants(std::string_view text, const Constants& constants) {
  std::string filled;
  for (std::size_t close = text.find("}}"); close != std::string_view::npos && !constants.empty();
       close = text.find("}}")) {
    const std::size_t open = text.substr(0, close).rfind("{{");
    const auto constant = open == std::string_view::npos
                              ? constants.end()
                              : constants.find(text.substr(open + 2, close - open - 2));
    if (constant == constants.end()) {
      filled.append(text.substr(0, close + 2));
    } else {
      filled.append(text.substr(0, open)).append(constant->second);
    }
    text.remove_prefix(close + 2);
  }
  return filled.append(text);
}

}  // namespace puli::languages
