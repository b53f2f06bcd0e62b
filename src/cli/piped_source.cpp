#include "cli/piped_source.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/error.hpp"
#include "base/suggest.hpp"
#include "cli/judging_messages.hpp"
#include "languages/project.hpp"
#include "platform/files.hpp"
#include "platform/terminal.hpp"

namespace puli::cli {
namespace {

/// Linux drops the rest of a line that is typed or pasted into a terminal.
constexpr std::size_t kLongestTypedLine = 4095;

std::string read_piped_bytes() {
  if (is_input_typed()) print_note(msg::type_the_source());
  std::string bytes = read_file("/dev/stdin", languages::kLargestSource);
  const auto is_cut = [](std::string_view line) { return line.size() >= kLongestTypedLine; };
  if (is_input_typed() && std::ranges::any_of(lines_of(bytes), is_cut))
    throw BadInput(msg::typed_line_is_cut());
  return bytes;
}

}  // namespace

const std::string& piped_bytes() {
  static const std::string bytes = read_piped_bytes();
  return bytes;
}

void take_from_standard_input(languages::Source& source) {
  if (source.command) throw BadInput(msg::option_needs_source_file("--command"));
  if (source.language == nullptr)
    throw BadInput(msg::piped_needs_language(join(names_of(languages::all_languages()), ", ")));
  source.path = "stdin" + std::string(words_of(source.language->extensions).front());
  source.text = decode_text(piped_bytes(), "/dev/stdin");
  if (trim(*source.text).empty()) throw BadInput(msg::piped_is_empty());
}

}  // namespace puli::cli
