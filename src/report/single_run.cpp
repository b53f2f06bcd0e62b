#include "report/single_run.hpp"

#include "base/display.hpp"
#include "base/strings.hpp"
#include "document/terminal.hpp"
#include "report/messages.hpp"
#include "report/report.hpp"
#include "report/wording.hpp"

namespace puli::report {
namespace {

std::string run_title(const judge::SingleRun& run) {
  const std::string usage = usage_of(run);
  return usage.empty() ? verdict_of(run) : formatted("{0}: {1}", verdict_of(run), usage);
}

std::vector<document::Listing> listings_of(const judge::SingleRun& run) {
  const judge::Outcome& outcome = run.outcome;
  std::vector<document::Listing> listings;
  if (outcome.verdict != judge::Verdict::compile_error)
    listings.push_back({msg::label_output(), outcome.output, true, true});
  if (run.test.answer) listings.push_back({msg::label_expected(), *run.test.answer, true, true});
  if (run.witness) listings.push_back({msg::label_witness(), join(run.witness->lines, "\n")});
  if (!trim(outcome.debug).empty()) listings.push_back({msg::label_debug(), outcome.debug});
  if (!outcome.reason.empty())
    listings.push_back({msg::label_reason(), outcome.reason + '\n' + outcome.detail});
  return listings;
}

const document::Block* picture_below(const std::string& label, const judge::SingleRun& run) {
  return run.witness && label == msg::label_witness() ? field_of(*run.witness).picture : nullptr;
}

}  // namespace

std::string verdict_of(const judge::SingleRun& run) {
  if (!run.outcome.is_accepted()) return title_of(judge::Failure{run});
  return run.test.answer ? msg::run_is_right() : msg::run_is_unchecked();
}

std::string usage_of(const judge::SingleRun& run) {
  const judge::Outcome& outcome = run.outcome;
  if (outcome.verdict == judge::Verdict::compile_error) return "";
  const std::string seconds = fixed(outcome.seconds * outcome.slowdown, 2);
  return outcome.slowdown > 1 ? msg::run_time_here(seconds)
                              : msg::run_usage(seconds, fixed(outcome.megabytes, 0));
}

std::string as_text(const judge::SingleRun& run, const Painter& paint) {
  std::string text;
  for (const document::Listing& listing : listings_of(run)) {
    const std::string& label = listing.label;
    const std::string& listed = listing.text;
    text += paint(Style::bold, label) + '\n';
    if (listed.empty()) text += msg::nothing() + '\n';
    for (const std::string_view line : lines_of(listed)) text += visible(line) + '\n';
    text += '\n';
    if (const document::Block* picture = picture_below(label, run)) {
      const std::string drawn = document::render_terminal({"", {{"", {*picture}}}}, paint);
      text += drawn.empty() ? "" : drawn + '\n';
    }
  }
  for (const std::string& note : texts_of(run.notes)) text += hanging("", note);
  return text + paint(run.outcome.is_accepted() ? Style::green : Style::red, run_title(run)) + '\n';
}

document::Document as_document(const judge::SingleRun& run) {
  document::Section section;
  for (const std::string& note : texts_of(run.notes))
    section.blocks.emplace_back(document::Paragraph{note, document::Tone::focus});
  for (const document::Listing& listing : listings_of(run)) {
    section.blocks.emplace_back(listing.is_exact ? exact_listing({listing.label, listing.text})
                                                 : listing);
    if (const document::Block* picture = picture_below(listing.label, run))
      section.blocks.push_back(*picture);
  }
  return {run_title(run), {std::move(section)}};
}

}  // namespace puli::report
