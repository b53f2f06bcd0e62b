#include "base/suggest.hpp"

#include <algorithm>
#include <numeric>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/messages.hpp"
#include "base/strings.hpp"

namespace puli {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

std::string unknown_name(const Message& kind, std::string_view typed,
                         const std::vector<std::string_view>& names) {
  const std::string wanted = lower_case(typed.substr(0, 64));
  const auto distance = [&](std::string_view name) {
    return wanted.size() > 1 && name.starts_with(wanted) ? 0 : edit_distance(wanted, name);
  };
  std::string text = msg::unknown_name(kind(), quote(typed));
  const auto nearest = std::ranges::min_element(names, {}, distance);
  if (nearest != names.end() && distance(*nearest) < nearest->size() &&
      distance(*nearest) <= std::max<std::size_t>(2, nearest->size() / 2)) {
    text += msg::did_you_mean(*nearest);
  }
  return text + msg::choose_from(join(names, ", "));
}

std::size_t index_of_name(const Message& kind, std::string_view typed,
                          const std::vector<std::string_view>& names) {
  const auto found = std::ranges::find(names, typed);
  if (found == names.end()) throw BadInput(unknown_name(kind, typed, names));
  return found - names.begin();
}

}  // namespace puli
