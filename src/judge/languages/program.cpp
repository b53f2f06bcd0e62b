#include "judge/languages/program.hpp"

#include <algorithm>

#include "base/memory.hpp"
#include "base/strings.hpp"
#include "judge/languages/drivers.hpp"

namespace puli::judge {

Launch Program::launch(const Limits& limits) const {
  const auto memory = static_cast<std::uint64_t>(limits.megabytes * kMegabyte);
  // The stack is larger than the memory limit, so that deep recursion fails only for its memory.
  const std::uint64_t stack =
      std::clamp<std::uint64_t>(memory + 64 * kMegabyte, 256 * kMegabyte, 2048 * kMegabyte);
  Launch launch{.command = command,
                .quota = {limits.seconds * 1.2 + 0.05, limits.seconds * 2 + 1, memory, stack},
                .users_environment = users_environment};
  const std::string heap = std::to_string(std::max<std::uint64_t>(memory / kMegabyte, 32));
  for (std::string& word : launch.command) {
    if (word.starts_with("-Xmx")) word = replace_all(word, "{memory}", heap);
  }
  return launch;
}

Execution Program::run(Launch launch, std::string_view input, const Extras& extras,
                       Runner& runner) const {
  const std::string arguments = is_function() ? input_for_driver(*this, input) : "";
  launch.input = is_function() ? arguments : input;
  launch.command.insert(launch.command.end(), extras.arguments.begin(), extras.arguments.end());
  if (!working_files.empty() || !extras.files.empty()) {
    unpack(working_files, runner.fresh_folder());
    unpack(extras.files, runner.folder());
    launch.keep_folder = true;
  }
  return runner.run(launch);
}

std::string Program::in_users_terms(std::string_view message) const {
  if (main_file.empty()) return std::string(message);
  const std::string copy = main_file.filename();
  return replace_all(replace_all(message, main_file.string(), copy), copy, name);
}

}  // namespace puli::judge
