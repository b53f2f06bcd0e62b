#include "format/argument_shrinker.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <unordered_set>

#include "base/json.hpp"

namespace puli::format {
namespace {

using Path = Json::json_pointer;
using Paths = std::vector<Path>;

/// Values are changed one by one only in an input that is short enough to read.
constexpr std::size_t kLongestRead = 1500;

/// Of a list, or of a string in which a byte is a letter; otherwise 0.
std::size_t length_of(const Json& value) {
  if (!value.is_string()) return value.is_array() ? value.size() : 0;
  const auto& text = value.get_ref<const std::string&>();
  return std::ranges::all_of(text, [](char c) { return c > 0; }) ? text.size() : 0;
}

void erase_part(Json& value, std::size_t first, std::size_t count) {
  if (value.is_string()) return void(value.get_ref<std::string&>().erase(first, count));
  const auto from = value.begin() + static_cast<std::ptrdiff_t>(first);
  value.erase(from, from + static_cast<std::ptrdiff_t>(count));
}

void list_paths(const Json& value, const Path& path, Paths& paths) {
  if (!path.empty()) paths.push_back(path);
  for (std::size_t i = 0; value.is_array() && i < value.size(); ++i)
    list_paths(value[i], path / i, paths);
}

class ArgumentShrinker {
 public:
  ArgumentShrinker(Json arguments, const TryInput& try_input)
      : arguments_(std::move(arguments)),
        text_(arguments_text(arguments_)),
        try_input_(try_input) {}

  void run() {
    for (std::string before; before != text_ && !is_over_;) {
      before = text_;
      shorten_arguments();
      if (text_.size() > kLongestRead) continue;
      remove_equal_values();
      for (std::size_t i = 0; i < paths().size() && !is_over_; ++i) simplify(paths()[i]);
    }
  }

 private:
  bool offer(Json edited) {
    std::string text = is_over_ ? text_ : arguments_text(edited);
    if (std::pair(text.size(), std::string_view(text)) >=
            std::pair(text_.size(), std::string_view(text_)) ||
        !tried_.insert(std::hash<std::string>{}(text)).second)
      return false;
    const TryResult result = try_input_(text);
    is_over_ = result == TryResult::out_of_budget;
    if (result != TryResult::fails) return false;
    arguments_ = std::move(edited);
    text_ = std::move(text);
    return true;
  }

  [[nodiscard]] Paths paths() const {
    Paths all;
    list_paths(arguments_, Path(), all);
    return all;
  }

  /// Removes the same stretch from each of `lists`, which are of one length. An argument that
  /// states that length, or one more as for a tree's vertices, may follow.
  void shorten_together(const auto& lists_now) {
    const auto length = [&] {
      const Paths lists = lists_now();
      return lists.empty() ? 0 : length_of(arguments_[lists.front()]);
    };
    for (std::size_t chunk = std::max<std::size_t>(length() / 2, 1);
         chunk > 0 && (chunk * 16 >= length() || length() < 100); chunk /= 2) {
      for (std::size_t end = length(); end >= chunk && end <= length() && !is_over_; end -= chunk) {
        const auto before = static_cast<Number>(length());
        Json edited = arguments_;
        for (const Path& list : lists_now()) erase_part(edited[list], end - chunk, chunk);
        Json counted = edited;
        for (Json& argument : counted) {
          if (argument == before || argument == before + 1)
            argument = argument.get<Number>() - static_cast<Number>(chunk);
        }
        offer(std::move(counted)) || offer(std::move(edited));
      }
    }
  }

  /// The arguments that are as long as that one.
  [[nodiscard]] Paths as_long_as(std::size_t argument) const {
    Paths lists;
    for (std::size_t i = 0; i < arguments_.size(); ++i) {
      if (length_of(arguments_[i]) == length_of(arguments_[argument])) lists.push_back(Path() / i);
    }
    return lists;
  }

  /// The rows, in all arguments, that are as long as the first of that one.
  [[nodiscard]] Paths rows_like(std::size_t argument) const {
    Paths rows;
    const Json& grid = arguments_[argument];
    const std::size_t width = grid.is_array() && !grid.empty() ? length_of(grid.front()) : 0;
    const auto is_as_wide = [&](const Json& row) { return length_of(row) == width; };
    for (std::size_t i = 0; width > 0 && i < arguments_.size(); ++i) {
      const Json& other = arguments_[i];
      if (!other.is_array() || !std::all_of(other.begin(), other.end(), is_as_wide)) continue;
      for (std::size_t row = 0; row < other.size(); ++row) rows.push_back(Path() / i / row);
    }
    return rows;
  }

  /// A square loses a row and a column at once.
  [[nodiscard]] Paths sides_of_square(std::size_t argument) const {
    Paths sides = rows_like(argument);
    if (sides.empty() || length_of(arguments_[sides.front()]) != length_of(arguments_[argument]))
      return {};
    std::ranges::copy(as_long_as(argument), std::back_inserter(sides));
    return sides;
  }

  void shorten_arguments() {
    for (std::size_t i = 0; i < arguments_.size(); ++i) {
      if (length_of(arguments_[i]) == 0) continue;
      shorten_together([&] { return as_long_as(i); });
      shorten_together([&] { return Paths{Path() / i}; });
      if (text_.size() > 100 * kLongestRead) continue;
      shorten_together([&] { return rows_like(i); });
      shorten_together([&] { return sides_of_square(i); });
    }
  }

  /// A name that stands in two lists can often leave only both at once.
  void remove_equal_values() {
    std::set<Json> values;
    for (const Json& list : arguments_) {
      if (list.is_array()) values.insert(list.begin(), list.end());
    }
    for (const Json& value : values) {
      Json edited = arguments_;
      for (Json& list : edited) {
        const auto found = std::find(list.begin(), list.end(), value);
        if (list.is_array() && found != list.end()) list.erase(found);
      }
      offer(std::move(edited));
    }
  }

  /// Tries the change wherever that value stands, and then only at `path`.
  bool replace(const Path& path, const Json& simpler) {
    Json everywhere = arguments_;
    for (const Path& other : paths()) {
      if (arguments_[other] == arguments_[path]) everywhere[other] = simpler;
    }
    Json here = arguments_;
    here[path] = simpler;
    return offer(std::move(everywhere)) || offer(std::move(here));
  }

  void simplify(const Path& path) {
    const Json value = arguments_[path];
    if (value.is_number_integer()) {
      const auto number = value.get<Number>();
      for (const Number smaller : {0LL, 1LL, 2LL, number / 10, number / 2, number - 1}) {
        if (replace(path, smaller)) return;
      }
    } else if (value.is_string() && length_of(value) > 0) {
      const auto& text = value.get_ref<const std::string&>();
      for (const std::string& shorter : {text.substr(0, 1), text.substr(text.size() - 1),
                                         text.substr(0, text.size() / 2), text.substr(1)}) {
        if (replace(path, shorter)) return;
      }
    }
    if (length_of(value) > 0) shorten_together([&] { return Paths{path}; });
  }

  Json arguments_;
  std::string text_;
  const TryInput& try_input_;
  std::unordered_set<std::size_t> tried_;
  bool is_over_ = false;
};

}  // namespace

void shrink_arguments(const std::string& input, const TryInput& try_input) {
  if (std::optional<Json> arguments = parse_arguments(input))
    ArgumentShrinker(std::move(*arguments), try_input).run();
}

}  // namespace puli::format
