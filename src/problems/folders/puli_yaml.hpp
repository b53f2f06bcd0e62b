// The file puli.yaml, in which a folder of tests keeps what its convention has no place for.
#pragma once

#include <string>

#include "format/dsl/format.hpp"
#include "problems/request.hpp"

namespace puli::problems {

class Metadata;

inline constexpr std::string_view kPuliYaml = "puli.yaml";

/// Takes the limits and the function's signature from the folder's file, if it has one.
void apply_puli_yaml(const FilePath& folder, Problem& problem);

std::optional<format::FormatText> format_in(const Metadata& settings);

/// The format in --format's file, whose limits and way to compare then apply too; or else that in
/// the puli.yaml of the problem's folder or of a folder of tests.
std::optional<format::FormatText> written_format(const Request& request, Problem& problem,
                                                 judge::ComparisonOptions& comparison);

std::string puli_yaml_of_format(const format::FormatText& text, bool is_guess);
/// The rules that still carry the mark which that gave them. Safe to print.
std::vector<std::string> rules_marked_as_guesses(const format::FormatText& text);

/// Adds to `own` what judges the folder's tests as they were judged when they were saved; the
/// user's own options still win. Returns their problem, where the file names one.
std::optional<ProblemRef> apply_saved_settings(const FilePath& folder, OwnParts& own);

/// The file of an exported folder.
std::string puli_yaml_for_export(const Problem& problem);

/// Writes the file beside tests that were saved in `folder`, unless it has one, or its tests would
/// be judged in the same way without one.
void save_settings(const Request& request, const Problem& problem, const FilePath& folder);

}  // namespace puli::problems
