#include "format/language/arguments.hpp"

#include <nlohmann/json.hpp>

#include "base/strings.hpp"

namespace puli::format {
namespace {

using Json = nlohmann::json;
using Element = ValueType::Element;

bool add_element(const Json& value, Element element, std::string& lines) {
  if (element == Element::text && value.is_string() &&
      !contains(value.get_ref<const std::string&>(), "\n")) {
    (lines += kStringMark) += value.get_ref<const std::string&>();
  } else if (element == Element::boolean && value.is_boolean()) {
    lines += value.get<bool>() ? "1 " : "0 ";
  } else if (element <= Element::real && value.is_number()) {
    (lines += value.dump()) += ' ';
  } else {
    return false;
  }
  return true;
}

bool add_argument(const Json& value, const ValueType& type, std::string& lines) {
  if (type.depth == 0) return add_element(value, type.element, lines) && !(lines += '\n').empty();
  if (!value.is_array()) return false;
  const std::size_t width = value.empty() ? 0 : value.front().size();
  lines +=
      std::to_string(value.size()) + '\n' + (type.depth == 2 ? std::to_string(width) + '\n' : "");
  for (const Json& row : value) {
    if (type.depth == 2 && (!row.is_array() || row.size() != width)) return false;
    for (std::size_t at = 0; at < (type.depth == 2 ? width : 1); ++at) {
      if (!add_element(type.depth == 2 ? row[at] : row, type.element, lines)) return false;
    }
    lines += '\n';
  }
  return true;
}

std::string element_json(std::string_view word, Element element) {
  if (element == Element::text)
    return Json(word.substr(1)).dump(-1, ' ', false, Json::error_handler_t::replace);
  return std::string(element != Element::boolean ? word : word == "0" ? "false" : "true");
}

}  // namespace

std::optional<std::string> lines_from_json(const Format& format, std::string_view json) {
  const Json arguments = Json::parse('[' + std::string(json) + ']', nullptr, false);
  if (!arguments.is_array() || arguments.size() != format.parameters.size()) return std::nullopt;
  std::string lines;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (!add_argument(arguments[i], format.parameters[i], lines)) return std::nullopt;
  }
  return lines;
}

std::string json_from_lines(const Format& format, std::string_view lines) {
  std::string json;
  for (const ValueType& type : format.parameters) {
    if (!json.empty()) json += ", ";
    const std::int64_t rows = type.depth == 0 ? 1 : to_integer(take_line(lines)).value_or(0);
    if (type.depth == 2) take_line(lines);
    if (type.depth > 0) json += '[';
    for (std::int64_t row = 0; row < rows; ++row) {
      std::string_view line = take_line(lines);
      json += row > 0 ? "," : "";
      if (type.depth < 2) {
        json += element_json(line, type.element);
        continue;
      }
      json += '[';
      while (!line.empty())
        json.append(json.back() == '[' ? "" : ",")
            .append(element_json(take_word(line), type.element));
      json += ']';
    }
    if (type.depth > 0) json += ']';
  }
  return json + '\n';
}

}  // namespace puli::format
