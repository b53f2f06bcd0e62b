#include "diagnose/scaling.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "diagnose/patterns.hpp"
#include "format/survey.hpp"

namespace puli::diagnose {
namespace {

/// The sizes, the single numbers and the numbers of lists, in that order. Any may be empty.
std::vector<Scaling> scalings_by(const format::Model& model, const format::Format* named,
                                 const std::string& input) {
  constexpr format::Number kSmallestScaled = 9;
  std::vector<Scaling> scalings(3, {model, {}, {}, 0, "n"});
  const format::Trace trace = model ? format::read_input(model, input) : format::Trace{};
  if (trace.ending != format::Ending::legal) return scalings;
  std::set<int> size_sites;
  for (const format::SiteFacts& site : format::survey(model, {}).sites) {
    if (site.is_size) size_sites.insert(site.site);
  }
  for (const format::SiteSummary& site : trace.sites) {
    if (site.role > format::Role::count || site.largest < kSmallestScaled) continue;
    const bool is_size = site.role != format::Role::number || size_sites.contains(site.site);
    Scaling& scaling = scalings[is_size ? 0 : site.count == 1 ? 1 : 2];
    scaling.sites.insert(site.site);
    if (site.largest <= scaling.size) continue;
    scaling.size = site.largest;
    if (const format::Variable* variable = named ? named->variable_at(site.site) : nullptr)
      scaling.variable = variable->name;
  }
  // A single number shrinks with the sizes if it bounds others, as a graph's vertices do, or if a
  // size bounds it, as one does a window's width.
  for (const format::SiteSummary& site : trace.sites) {
    const auto is_tied_to_it = [&](const format::SiteSummary& other) {
      const auto bounds = [](const auto& a, const auto& b) {
        return b.high == a.largest || b.high == a.largest - 1;
      };
      return (other.count > 1 && bounds(site, other)) ||
             (scalings[0].sites.contains(other.site) && bounds(other, site));
    };
    if (scalings[1].sites.contains(site.site) && site.largest <= 4 * scalings[0].size &&
        std::ranges::any_of(trace.sites, is_tied_to_it))
      scalings[0].sites.insert(site.site);
  }
  for (Scaling& one : scalings) {
    if (one.size > 0) one.choices = trace.choices;
  }
  return scalings;
}

}  // namespace

std::optional<std::string> Scaling::at(format::Number wanted) const {
  const double factor = static_cast<double>(wanted) / size;
  format::Script script;
  script.ignores_rules = true;
  script.most_choices = format::kMostChoices;
  // A value whose bound is a size, such as a vertex, is folded into the smaller range.
  std::map<format::Number, format::Number> bounds;
  std::map<int, format::Number> counts;
  for (const format::Choice& choice : choices) ++counts[choice.site];
  std::map<int, format::Number> places;
  for (format::Choice choice : choices) {
    // A replay passes over the rest of an item whose first choice is missing.
    if (is_thinned && bounds.contains(counts[choice.site])) {
      const format::Number count = counts[choice.site];
      const format::Number place = places[choice.site]++;
      if (place > 0 && place * bounds[count] / count == (place - 1) * bounds[count] / count)
        continue;
    }
    if (sites.contains(choice.site)) {
      const format::Number scaled = std::max<format::Number>(
          std::llround(choice.value * factor), std::min<format::Number>(choice.value, 2));
      if (bounds.size() < 16)
        bounds.insert({{choice.value, scaled}, {choice.value - 1, scaled - 1}});
      choice.value = scaled;
    } else if (const auto bound = bounds.find(choice.high); choice.role == format::Role::number &&
                                                            bound != bounds.end() &&
                                                            bound->second > choice.low) {
      const format::Number offset = choice.value - choice.low;
      choice.value = choice.low + (is_thinned ? static_cast<format::Number>(offset * factor)
                                              : offset % (bound->second - choice.low + 1));
    }
    script.recording.push_back(choice);
  }
  format::Trace trace = model(script);
  return trace.ending == format::Ending::legal ? std::optional(std::move(trace.text))
                                               : std::nullopt;
}

std::vector<Scaling> scalings_of(const judge::Problem& problem, const std::string& input,
                                 process::Runner& runner) {
  const bool has_unnamed_model = problem.model && !problem.named_format;
  const auto named = has_unnamed_model ? nullptr : named_format_of(problem, {input});
  const format::Model own = problem.model ? problem.model(runner) : nullptr;
  std::vector<Scaling> scalings =
      scalings_by(named ? format::model_of(named) : own, named.get(), input);
  const Scaling& sizes = scalings.front();
  std::vector<Scaling> ways{sizes};
  ways.back().is_thinned = true;
  // A generator keeps rules that a format cannot state, such as one list being part of another.
  if (named && own) {
    ways.push_back(std::move(scalings_by(own, nullptr, input).front()));
    if (ways.back().size == sizes.size) ways.back().variable = sizes.variable;
  }
  scalings.insert(scalings.begin() + 1, ways.begin(), ways.end());
  std::erase_if(scalings, [](const Scaling& one) { return one.size == 0; });
  return scalings;
}

}  // namespace puli::diagnose
