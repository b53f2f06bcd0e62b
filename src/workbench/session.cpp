#include "workbench/session.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "document/page.hpp"
#include "problems/locate/problem_list.hpp"
#include "report/report.hpp"
#include "workbench/messages.hpp"

namespace puli::workbench {

namespace {

/// `program` has "code" and "language".
languages::Source source_of(std::string_view stem, const Json& program) {
  const languages::Language& language = languages::language_named(program.value("language", ""));
  std::string_view extensions = language.extensions;
  return {.path = std::string(stem).append(take_word(extensions)),
          .language = &language,
          .text = program.value("code", "")};
}

problems::OwnParts own_parts_of(const Json& own) {
  constexpr std::size_t kMostSamples = 100;
  problems::OwnParts parts;
  for (const Json& sample : own.value("samples", Json::array())) {
    if (trim(sample.value("input", "")).empty()) continue;
    if (parts.tests.size() == kMostSamples) throw BadInput(msg::too_many_samples(kMostSamples));
    const std::string answer = sample.value("output", "");
    parts.tests.push_back({.origin = msg::origin_sample(parts.tests.size() + 1),
                           .input = sample.value("input", ""),
                           .answer = trim(answer).empty() ? std::nullopt : std::optional(answer)});
  }
  if (const Json reference = own.value("reference", Json::object());
      !trim(reference.value("code", "")).empty())
    parts.references = {source_of("reference", reference)};
  if (!trim(own.value("format", "")).empty()) {
    parts.format = "puli.yaml";
    parts.format_text = own.value("format", "");
  }
  return parts;
}

}  // namespace

Session::Session(const Json& asked, const Machine& machine, Send send, const StopToken& stop)
    : asked(asked),
      machine(machine),
      send_(std::move(send)),
      runners_(machine.new_runners()),
      builder_(*runners_, machine.cache_folder),
      workshop{builder_, {*this, machine.threads, stop, locale()}} {}

app::Order Session::order() const {
  app::Order order;
  auto& [problem, solution, own] = order.request;
  if (asked.contains("code")) solution = source_of("solution", asked);
  problem.identity = asked.value("problem", "");
  if (problem.identity == "own") {
    own = own_parts_of(asked.value("own", Json::object()));
    order.tests.given_only = own.references.empty();
    order.title = msg::own_problem();
    return order;
  }
  const std::vector<problems::ListedProblem> all = problems::list_problems(machine.problem_folders);
  const auto found = std::ranges::find(all, problem.identity, &problems::ListedProblem::key);
  if (found == all.end()) throw BadInput(msg::choose_a_problem());
  problem.ref = found->ref;
  return order;
}

void Session::tell(const Json& news) const { send_(as_text(news)); }

void Session::tell(const document::Document& document, Json news) const {
  news["title"] = document.title;
  news["html"] = document::render_sections(document.sections);
  tell(news);
}

void Session::progress(const std::string& text) { tell({{"progress", text}}); }

void Session::stalled(const judge::TestResult& result) {
  tell(report::stalled_document(result), {{"isRight", nullptr}});
}

void Session::failure(const judge::TestResult& result) {
  document::Section section = report::section_of(judge::Failure{result}, {});
  const std::string title = std::exchange(section.heading, "");
  tell({title, {std::move(section)}}, {{"isEarly", true}});
}

}  // namespace puli::workbench
