#include "browser/worker_runners.hpp"

#include <cerrno>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/json.hpp"
#include "browser/messages.hpp"
#include "platform/files.hpp"

namespace puli::browser {
namespace {

using platform::Execution;
using platform::Launch;

constexpr std::string_view kPrograms = "/programs/";
constexpr const char* kTools = "/usr/bin";
constexpr const char* kWorkingFolder = "/task";

Json as_binary(std::string_view bytes) { return Json::binary({bytes.begin(), bytes.end()}); }

std::string bytes_of(const Json& binary) {
  return {binary.get_binary().begin(), binary.get_binary().end()};
}

Json files_of(const Bundle& bundle) {
  Json files = Json::array();
  for (const BundledFile& file : bundle) files.push_back({file.name, as_binary(file.bytes)});
  return files;
}

/// The program folder that a word of `command` lies in; empty for a tool's own command.
std::string program_folder_of(const Words& command) {
  for (const std::string& word : command) {
    if (word.starts_with(kPrograms)) return word.substr(0, word.find('/', kPrograms.size()));
  }
  return "";
}

Json request_for(const Launch& launch) {
  Json request{{"command", launch.command},
               {"environment", launch.environment},
               {"input", as_binary(launch.input)},
               {"files", files_of(launch.files)},
               {"programFolder", program_folder_of(launch.command)},
               {"seconds", launch.quota.cpu_seconds},
               {"memory", static_cast<double>(launch.quota.memory)},
               {"mostOutput", launch.most_output},
               {"mostPrints", std::min(launch.most_prints, launch.most_output)},
               {"bringBack", nullptr}};
  if (launch.bring_back) request["bringBack"] = *launch.bring_back;
  return request;
}

std::string lack_in(const Json& reply) {
  const std::string stop = reply.at("stop");
  const std::string detail = clipped(visible(reply.value("detail", "")), 200);
  if (stop == "broken") throw CannotFinish(msg::runtime_failed(detail));
  return stop == "lacksStack"      ? msg::lacks_stack()
         : stop == "lacksMemory"   ? msg::lacks_memory()
         : stop == "lacksFeature"  ? msg::lacks_feature(detail)
         : stop == "outOfBounds"   ? msg::out_of_bounds(detail)
         : stop == "unset"         ? msg::reads_unset(detail)
         : stop == "undefined"     ? msg::is_undefined(detail)
         : stop == "mayNotCompile" ? msg::may_not_compile(detail)
                                   : "";
}

Execution execution_of(const Json& reply) {
  Execution execution;
  execution.lack = lack_in(reply);
  const std::string stop = reply.at("stop");
  execution.stop = stop == "time"                    ? Execution::Stop::cpu
                   : stop == "memory"                ? Execution::Stop::memory
                   : stop.empty() || stop == "flood" ? Execution::Stop::none
                                                     : Execution::Stop::asked;
  execution.flooded = stop == "flood";
  execution.status = reply.at("status");
  execution.slowdown = reply.at("slowdown");
  execution.cpu_seconds = reply.at("seconds").get<double>() / execution.slowdown;
  execution.wall_seconds = execution.cpu_seconds;
  execution.peak_memory = static_cast<std::uint64_t>(reply.at("memory").get<double>());
  execution.output = bytes_of(reply.at("output"));
  execution.errors = bytes_of(reply.at("errors"));
  execution.error_bytes = static_cast<std::size_t>(reply.at("errorBytes").get<double>());
  execution.side_channel = bytes_of(reply.at("sideChannel"));
  execution.read_input = true;
  for (const Json& file : reply.at("files")) {
    const std::string name = file.at(0);
    // A program chooses these names, and they are written in the core's own file system.
    if (!name.starts_with('/') && !contains('/' + name + '/', "/../"))
      execution.files.push_back({name, bytes_of(file.at(1))});
  }
  return execution;
}

class WorkerRunner final : public platform::Runner {
 public:
  WorkerRunner(const Host& host, std::string& last_program)
      : host_(host), last_program_(last_program) {}

  [[nodiscard]] FilePath folder() const override { return kWorkingFolder; }

 private:
  Execution execute(const Launch& launch, const StopToken& stop) override {
    // Every run is in a warm runtime already, and none has files of the user's to be traced.
    if (launch.through_server || launch.command.front().starts_with("/proc/")) {
      Execution refused;
      refused.start_error = ENOSYS;
      return refused;
    }
    Json request = request_for(launch);
    if (const std::string folder = request["programFolder"];
        !folder.empty() && folder != last_program_) {
      request["programFiles"] = files_of(read_bundle(folder, false));
      last_program_ = folder;
    }
    std::string bytes;
    Json::to_msgpack(request, bytes);
    host_.launch(bytes.data(), bytes.size());
    std::size_t size = 0;
    while ((size = host_.await_reply()) == 0) {
      if (stop.stop_requested()) host_.end_program();
    }
    bytes.resize(size);
    host_.take_reply(bytes.data());
    return execution_of(Json::from_msgpack(bytes));
  }

  Host host_;
  std::string& last_program_;
};

}  // namespace

void install_tools() {
  make_folders(kTools);
  for (const char* tool : {"python3", "node", "gcc", "g++", "clang", "clang++"})
    write_file(FilePath(kTools) / tool, "", true);
  setenv("PATH", kTools, 1);
}

WorkerRunners::WorkerRunners(const Host& host) : host_(host), runner_(extra_runner()) {}

WorkerRunners::~WorkerRunners() { remove_tree(kPrograms); }

std::unique_ptr<platform::Runner> WorkerRunners::extra_runner() {
  return std::make_unique<WorkerRunner>(host_, last_program_);
}

FilePath WorkerRunners::new_program_folder() {
  static unsigned count = 0;
  const FilePath folder = std::string(kPrograms) + std::to_string(++count);
  make_folders(folder);
  return folder;
}

std::vector<Note> WorkerRunners::caveats(std::string_view language) const {
  std::vector<Note> notes{msg::limits_estimated.note()};
  if (language == "python") notes.push_back(msg::one_set_order.note());
  if (language == "c" || language == "cpp") notes.push_back(msg::other_library.note());
  return notes;
}

}  // namespace puli::browser
