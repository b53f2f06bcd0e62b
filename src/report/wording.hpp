// What a report says, in the order in which it says it. The text and the page only lay this out.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/report.hpp"

namespace puli::report {

/// In a terminal, the columns before a field's text.
inline constexpr std::size_t kLabelWidth = 11;

/// An input or an output. The views are into the report.
struct LabelledText {
  std::string label;
  std::string_view text;
  /// The byte that must be in view.
  std::size_t focus = 0;
};

/// An input, then what was expected and what came.
struct Example {
  std::string introduction;
  std::vector<LabelledText> texts;
};

struct Field {
  enum class Form {
    sentence,
    /// To be pasted, so never wrapped.
    command,
    /// A program's own lines, raw.
    listing,
    /// Lines of puli's own, which may be wrapped.
    steps,
  };

  std::string label;
  std::string text;
  Form form = Form::sentence;
  /// It says where the input came from, which a short report can do without.
  bool is_about_origin = false;
  /// It stands below the text. Points into the report.
  const document::Block* picture = nullptr;
};

struct FailureWording {
  std::string title;
  /// None for a compile error.
  std::vector<Example> examples;
  std::vector<Field> fields;
};

/// On a guessed input, a failure is not called wrong.
std::string title_of(const judge::Failure& failure);
std::string title_of(const judge::Report& report);

/// The line after the verdict's title.
std::string headline(const judge::Report& report);
/// What became of the last counterexample; empty where there was none.
std::string fate_of_last(const judge::Report& report);
/// For a report without a failure: how far the tests went, or why there is no verdict.
std::vector<std::string> extent_of(const judge::Report& report);
/// The bounds that were not read, and the checks that did not run.
std::vector<std::string> left_out_of(const judge::Report& report);
/// Where a failure on `test` may only show that it breaks a line that puli could not read: a
/// sentence with that line. It comes before the input.
std::string doubt_about(const judge::Test& test, const judge::Report& report);
/// Such as "[-1] → 2 return 0, 1 returns -1; this one: 0".
std::string dispute_text(const judge::Dispute& dispute);

Field field_of(const judge::Witness& witness);

FailureWording wording_of(const judge::Failure& failure, const judge::Report& report);

}  // namespace puli::report
