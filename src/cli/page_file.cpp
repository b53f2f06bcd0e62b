#include "cli/page_file.hpp"

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "cli/messages.hpp"

namespace puli::cli {

std::optional<std::string> page_file(const Arguments& arguments,
                                     const std::vector<std::optional<std::string>>& read) {
  std::optional<std::string> page = arguments.text("--html");
  if (!page) return page;
  if (*page == "-") throw BadInput(msg::page_needs_file());
  for (const std::optional<std::string>& file : read) {
    if (file && is_file(*page) && is_same_file(*page, *file == "-" ? "/dev/stdin" : *file))
      throw BadInput(msg::page_would_replace(visible(*page)));
  }
  const FilePath folder = FilePath(*page).parent_path();
  if (!folder.empty() && !is_folder(folder))
    throw CannotFinish(msg::cannot_write(visible(*page), msg::no_such_file()));
  if (is_folder(*page)) throw CannotFinish(msg::cannot_write(visible(*page), msg::is_a_folder()));
  return page;
}

}  // namespace puli::cli
