#include <nlohmann/json.hpp>

#include "judge/report.hpp"

namespace puli::judge {
namespace {

using Json = nlohmann::ordered_json;

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json json_of(const Attempted& attempted) {
  constexpr std::size_t kKeptOfAFlood = 4096;
  const auto& [test, outcome] = attempted;
  std::string reason = outcome.reason;
  if (!outcome.detail.empty()) reason += '\n' + outcome.detail;
  return {{"verdict", name_of(outcome.verdict)},
          {"input", test.input},
          {"expected", test.answer},
          {"got",
           is_costly(outcome.verdict) ? outcome.output.substr(0, kKeptOfAFlood) : outcome.output},
          {"reason", reason}};
}

Json json_of(const Failure& failure) {
  Json json = json_of(static_cast<const Attempted&>(failure));
  if (is_costly(failure.outcome.verdict) && !failure.remake.empty())
    json["reason"] = json["reason"].get<std::string>() + '\n' + failure.remake;
  json["mistake"] = failure.mistake == nullptr ? Json() : Json(failure.mistake->name);
  json["advice"] = failure.mistake == nullptr ? Json() : Json(failure.mistake->advice());
  json["smallest"] = failure.smallest;
  json["origin"] = or_null(failure.origin);
  json["origin_command"] = or_null(failure.remake);
  json["first_input_bytes"] = failure.first_bytes;
  json["unchecked"] = failure.unchecked ? json_of(*failure.unchecked) : Json();
  return json;
}

}  // namespace

std::string report_json(const Report& report) {
  Json failures = Json::array();
  for (const Failure& failure : report.failures) failures.push_back(json_of(failure));
  const Json json{{"verdict", name_of(report.verdict())},
                  {"tests", report.tests},
                  {"failures", failures},
                  {"failed_tests", report.failed},
                  {"problem", report.problem},
                  {"language", or_null(report.language)},
                  {"time_limit", report.limits.seconds},
                  {"memory_limit", report.limits.megabytes},
                  {"slowest_seconds", report.slowest},
                  {"largest_megabytes", report.largest}};
  // In ASCII, so that no control character of the program's reaches a terminal.
  return json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace puli::judge
