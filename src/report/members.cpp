#include "report/members.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "base/display.hpp"
#include "base/regex.hpp"
#include "base/strings.hpp"

namespace puli::report {
namespace {

/// Each row's folders and file name, without the folders that all of them share.
std::vector<Words> own_parts(const std::vector<ReviewRow>& rows) {
  if (rows.empty()) return {};
  const FilePath first = rows.front().source.parent_path();
  std::ptrdiff_t shared = std::distance(first.begin(), first.end());
  for (const ReviewRow& row : rows) {
    const FilePath folder = row.source.parent_path();
    shared =
        std::min(shared, std::distance(first.begin(), std::ranges::mismatch(first, folder).in1));
  }
  std::vector<Words> paths;
  for (const ReviewRow& row : rows) {
    Words& parts = paths.emplace_back(std::next(row.source.begin(), shared), row.source.end());
    for (std::string& part : parts) part = visible(normalised(part));
  }
  return paths;
}

using Naming = std::function<std::string(const Words& parts)>;

/// The places where a name may stand, the likeliest first.
std::vector<Naming> namings() {
  constexpr std::size_t kDeepest = 4;
  static constexpr std::string_view kSeparators = "_- ";
  const auto stem = [](const Words& parts) { return FilePath(parts.back()).stem().string(); };
  std::vector<Naming> all;
  all.reserve(kDeepest + 3);
  for (std::size_t depth = 0; depth < kDeepest; ++depth) {
    all.emplace_back(
        [=](const Words& parts) { return depth + 1 < parts.size() ? parts[depth] : stem(parts); });
  }
  all.emplace_back(stem);
  all.emplace_back([=](const Words& parts) {
    return stem(parts).substr(stem(parts).find_last_of(kSeparators) + 1);
  });
  all.emplace_back([=](const Words& parts) {
    return stem(parts).substr(0, stem(parts).find_first_of(kSeparators));
  });
  return all;
}

}  // namespace

std::optional<Words> members_of(const std::vector<ReviewRow>& rows) {
  const std::vector<Words> paths = own_parts(rows);
  std::set<std::string> problems;
  for (const ReviewRow& row : rows) problems.insert(row.problem);
  // How often a name comes again with another problem, and how many cells the names fill. To beat
  // this start, they must come again, or tell two solutions of one problem apart.
  std::pair<std::size_t, std::size_t> best{0, problems.size()};
  std::optional<Words> members;
  for (const Naming& naming : namings()) {
    Words names;
    std::set<std::pair<std::string, std::string>> cells;
    for (std::size_t i = 0; i < rows.size(); ++i)
      cells.emplace(names.emplace_back(naming(paths[i])), rows[i].problem);
    const std::size_t count = std::set(names.begin(), names.end()).size();
    const std::pair merit(cells.size() - count, cells.size());
    // Folders such as "level 1" come again too, but no problem is in two of them.
    if (count < 2 || cells.size() == problems.size() || merit <= best) continue;
    best = merit;
    members = std::move(names);
  }
  return members;
}

Words short_names(const std::vector<ReviewRow>& rows) {
  const std::vector<Words> paths = own_parts(rows);
  Words names;
  std::map<std::pair<std::string, std::string>, int> uses;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Words& parts = paths[i];
    names.push_back(
        join(parts.size() > 2 ? Words{parts.front(), "...", parts.back()} : parts, "/"));
    ++uses[{rows[i].problem, names[i]}];
  }
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (uses[{rows[i].problem, names[i]}] > 1) names[i] = join(paths[i], "/");
  }
  return names;
}

}  // namespace puli::report
