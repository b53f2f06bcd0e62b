#include "judge/languages/reading.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/strings.hpp"

namespace puli::judge {
namespace {

constexpr auto kNowhere = std::string_view::npos;

bool is_name_byte(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '$' || (c & 0x80) != 0;
}

/// Names, and every other character that is not a space.
std::vector<std::string_view> tokens_of(std::string_view code) {
  std::vector<std::string_view> tokens;
  for (code = trim(code); !code.empty(); code = trim(code.substr(tokens.back().size()))) {
    const auto length = std::find_if_not(code.begin(), code.end(), is_name_byte) - code.begin();
    tokens.push_back(code.substr(0, std::max<std::size_t>(length, 1)));
  }
  return tokens;
}

/// The length of the string literal at the start of `text`.
std::size_t literal_length(std::string_view text) {
  const std::string triple(3, text.front());
  const std::string quote = text.starts_with(triple) ? triple : triple.substr(2);
  const bool spans_lines = quote.size() == 3 || quote == "`";
  for (std::size_t at = quote.size(); at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text.substr(at).starts_with(quote)) return at + quote.size();
    if (text[at] == '\n' && !spans_lines) return at;
  }
  return text.size();
}

}  // namespace

std::string without_comments(std::string_view source, Family family, bool strings) {
  std::string code(source);
  for (std::size_t at = 0; at < source.size();) {
    const std::string_view rest = source.substr(at);
    std::size_t length = 1;
    bool blank = true;
    if (rest.starts_with(family == Family::python ? "#" : "//")) {
      length = std::min(rest.find('\n'), rest.size());
    } else if (family != Family::python && rest.starts_with("/*")) {
      length = std::min(rest.find("*/", 2), rest.size() - 2) + 2;
    } else if (rest.front() == '"' || rest.front() == '\'' || rest.front() == '`') {
      length = literal_length(rest);
      blank = strings;
    } else {
      blank = false;
    }
    for (const std::size_t end = at + length; at < end; ++at)
      code[at] = blank && code[at] != '\n' ? ' ' : code[at];
  }
  return code;
}

bool defines_function(std::string_view source, Family family, std::string_view name) {
  if (family == Family::c || family == Family::other) return false;
  const std::string code = without_comments(source, family, true);
  const std::vector<std::string_view> tokens = tokens_of(code);
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    // One without parameters reads the input itself.
    if (tokens[i] == name &&
        (tokens[i + 1] == "="
             ? family != Family::java && family != Family::cpp && tokens[i + 2] != "0"
             : tokens[i + 1] == "(" && tokens[i + 2] != ")"))
      return true;
  }
  return false;
}

std::string class_holding(std::string_view source, std::string_view name) {
  const std::string code = without_comments(source, Family::cpp, true);
  const std::vector<std::string_view> tokens = tokens_of(code);
  std::string_view open_class;
  std::string_view holder;
  int depth = 0;
  for (std::size_t i = 2; i + 1 < tokens.size(); ++i) {
    if (tokens[i] == "{" && depth++ == 0)
      open_class = tokens[i - 2] == "class" || tokens[i - 2] == "struct" ? tokens[i - 1] : "";
    if (tokens[i] == "}") --depth;
    if (tokens[i] != name || tokens[i + 1] != "(") continue;
    if (depth == 0 && tokens[i - 1] != ":") return "";
    if (depth == 1 && !open_class.empty()) holder = open_class;
  }
  return std::string(holder);
}

JavaLayout java_layout(std::string_view source, std::string_view method) {
  const std::string code = without_comments(source, Family::java, true);
  std::vector<std::string_view> tokens = tokens_of(code);
  tokens.insert(tokens.begin(), "");
  tokens.emplace_back();
  JavaLayout layout;
  std::string package;
  std::vector<std::string> scopes;  // For each open brace, the class that it opens, or nothing.
  std::string declared;
  bool is_public = false;
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    if (token == "package" && scopes.empty()) {
      while (i + 2 < tokens.size() && tokens[++i] != ";") package += tokens[i];
      package += '.';
    } else if (token == "public" && scopes.empty()) {
      is_public = true;
    } else if ((token == "class" || token == "interface" || token == "enum" ||
                (token == "record" && scopes.empty())) &&
               tokens[i - 1] != ".") {
      declared = (scopes.empty() ? package : scopes.back() + '$') + std::string(tokens[i + 1]);
      if (std::exchange(is_public, false)) layout.file_class = tokens[i + 1];
    } else if (token == "{") {
      scopes.push_back(std::exchange(declared, ""));
    } else if (token == "}" && !scopes.empty()) {
      scopes.pop_back();
    } else if (token == method && tokens[i + 1] == "(" && !scopes.empty() &&
               !scopes.back().empty() && tokens[i - 1] != "." && tokens[i - 1] != "=") {
      // Of several, the contest would take the class that it prescribes.
      if (layout.owner.empty() ||
          scopes.back() == package + (method == "main" ? "Main" : "Solution"))
        layout.owner = scopes.back();
    }
  }
  return layout;
}

std::vector<std::string> included_names(std::string_view source) {
  std::vector<std::string> names;
  for (std::string_view line : lines_of(source)) {
    line = trim(line);
    if (!line.starts_with('#') || !trim(line.substr(1)).starts_with("include")) continue;
    const std::size_t start = line.find_first_of("\"<") + 1;
    const std::size_t end = line.find_first_of("\">", start);
    if (start != 0 && end != kNowhere) names.emplace_back(line.substr(start, end - start));
  }
  return names;
}

std::optional<std::string> opened_file(std::string_view source, Family family) {
  constexpr std::array kOpeners{
      "freopen", "fopen",      "ifstream",        "open",         "Open",
      "File",    "FileReader", "FileInputStream", "readFileSync", "createReadStream"};
  const std::string code = without_comments(source, family, false);
  if (contains(code, "/dev/stdin")) return std::nullopt;
  const std::vector<std::string_view> tokens = tokens_of(code);
  for (std::size_t i = 0; i + 4 < tokens.size(); ++i) {
    if (std::ranges::find(kOpeners, tokens[i]) == kOpeners.end()) continue;
    std::size_t at = tokens[i] == "ifstream" ? i + 2 : i + 1;  // That one has a name first.
    if (tokens[at++] != "(") continue;
    if (tokens[at] == "r") ++at;
    if (tokens[at] != "\"" && tokens[at] != "'" && tokens[at] != "`") continue;
    const std::size_t start = tokens[at].data() + 1 - code.data();
    return code.substr(start, code.find(tokens[at], start) - start);
  }
  return std::nullopt;
}

}  // namespace puli::judge
