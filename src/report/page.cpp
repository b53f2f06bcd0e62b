// The report as a web page.
#include "document/page.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "report/diagnosis.hpp"
#include "report/excerpt.hpp"
#include "report/input_shape.hpp"
#include "report/messages.hpp"
#include "report/report.hpp"
#include "report/wording.hpp"

namespace puli::report {
namespace {

document::Section sentences(std::string heading, const std::vector<std::string>& texts) {
  document::Section section{std::move(heading), {}};
  for (const std::string& text : texts) section.blocks.emplace_back(document::Paragraph{text});
  return section;
}

// A little under what a listing shows, so that it cuts nothing again.
constexpr std::size_t kListingLines = 190;
constexpr std::size_t kListingWidth = 2000;

bool can_be_listed_whole(std::string_view text) {
  return line_count(text) <= kListingLines &&
         std::ranges::all_of(lines_of(text),
                             [](std::string_view line) { return line.size() <= kListingWidth; });
}

/// Where a run took too long or too much, the size matters, and the digits do not.
std::vector<document::Listing> listings_of(const Example& example, const judge::Failure& failure,
                                           const judge::Report& report) {
  constexpr std::size_t kLongestAtAGlance = 400;
  const bool is_about_size = judge::is_over_a_limit(failure.outcome.verdict);
  std::vector<document::Listing> listings;
  for (const LabelledText& one : example.texts) {
    const bool is_input = listings.empty();
    document::Listing& listing = listings.emplace_back(exact_listing(one));
    if (is_about_size ? one.text.size() <= kLongestAtAGlance
                      : !is_input || can_be_listed_whole(one.text))
      continue;
    // The text may have its parameters' names, and then it is no longer the input.
    const bool is_the_test = is_input && one.label != msg::label_unchecked_input();
    // An answer is described like a lone argument, with its label for a name.
    const InputShape shape = is_the_test
                                 ? shape_of_input(failure.test.input, report.parameters)
                                 : shape_of_input(one.text, replace_all(one.label, " ", "\u00a0"));
    listing.summary = trim(join(shape.facts, "\n") + "\n\n" + shape.start);
    listing.is_abreast = false;
  }
  return listings;
}

}  // namespace

document::Listing exact_listing(const LabelledText& one) {
  document::Listing listing{.label = one.label,
                            .text = replace_all(one.text, "\r\n", "\n"),
                            .is_abreast = true,
                            .is_exact = true};
  if (listing.text.find_first_not_of('\n') == std::string::npos) {
    listing.text = msg::nothing();
  } else if (!can_be_listed_whole(listing.text)) {
    listing.text = join(excerpt(one.text, kListingLines, kListingWidth, one.focus), "\n");
  }
  return listing;
}

document::Section section_of(const judge::Failure& failure, const judge::Report& report) {
  const FailureWording wording = wording_of(failure, report);
  document::Section section{wording.title, {}};
  const auto add_fields = [&](bool about_origin) {
    for (const Field& field : wording.fields) {
      if (field.is_about_origin != about_origin) continue;
      if (field.form == Field::Form::sentence) {
        const bool is_mistake = field.label == msg::label_mistake();
        section.blocks.emplace_back(
            document::Paragraph{field.label + " — " + field.text,
                                is_mistake ? document::Tone::focus : document::Tone::plain});
      } else {
        section.blocks.emplace_back(document::Listing{field.label, field.text});
        if (field.picture != nullptr) section.blocks.push_back(*field.picture);
      }
    }
  };
  for (const Example& example : wording.examples) {
    if (!example.introduction.empty())
      section.blocks.emplace_back(document::Paragraph{example.introduction});
    std::ranges::move(listings_of(example, failure, report), std::back_inserter(section.blocks));
  }
  add_fields(false);
  if (!failure.test.origin_is_routine || failure.test.input.size() > kListingWidth)
    add_fields(true);
  return section;
}

document::Document stalled_document(const judge::TestResult& result) {
  return {msg::label_stalled_input(), {{"", {exact_listing({"", result.test.input})}}}};
}

document::Document as_document(const judge::Report& report, const Sequel& sequel) {
  document::Document page{title_of(report) + ": " + headline(report), {}};
  std::vector<document::Section>& sections = page.sections;
  std::vector<std::string> opening;
  opening.reserve(report.failures.size());
  for (const judge::Failure& failure : report.failures) opening.push_back(title_of(failure));
  opening = opening.size() > 1 ? std::vector{msg::ways_to_fail(opening.size(), join(opening, ", "))}
                               : std::vector<std::string>{};
  if (report.last_counterexample) opening.push_back(fate_of_last(report));
  if (!opening.empty())
    sections.push_back({"", {document::Paragraph{join(opening, "\n"), document::Tone::focus}}});
  if (report.failures.empty()) sections.push_back(sentences("", extent_of(report)));
  for (const judge::Failure& failure : report.failures) {
    sections.push_back(section_of(failure, report));
    // The page's title names a lone failure.
    if (report.failures.size() == 1) sections.back().heading.clear();
    if (const auto& picture = failure.picture)
      sections.insert(sections.end(), picture->sections.begin(), picture->sections.end());
    const bool is_diagnosed = sequel.diagnosis != nullptr && &failure == &report.failures.front() &&
                              report.verdict() != judge::Verdict::compile_error;
    if (is_diagnosed)
      std::ranges::move(diagnosis_sections(*sequel.diagnosis), std::back_inserter(sections));
  }
  if (const std::vector<std::string> left_out = left_out_of(report); !left_out.empty())
    sections.push_back(sentences(msg::label_left_out(), left_out));
  if (!report.notes.empty())
    sections.push_back(sentences(msg::label_notes(), texts_of(report.notes)));
  if (!report.failures.empty() && !report.site_title.empty())
    sections.push_back(sentences("", {msg::by_rules_of(report.site_title)}));
  if (!sequel.repeat.empty())
    sections.push_back({msg::label_repeat(), {document::Listing{"", sequel.repeat}}});
  if (!sequel.why.empty() && !report.failures.empty())
    sections.push_back({msg::label_why(), {document::Listing{"", sequel.why}}});
  return page;
}

std::string as_page(const judge::Report& report, const Sequel& sequel) {
  return document::render_page(as_document(report, sequel));
}

}  // namespace puli::report
