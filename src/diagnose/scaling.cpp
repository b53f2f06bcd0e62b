#include "diagnose/scaling.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "diagnose/patterns.hpp"
#include "format/survey.hpp"

namespace puli::diagnose {

std::optional<std::string> Scaling::at(format::Number wanted) const {
  const double factor = static_cast<double>(wanted) / size;
  format::Script script;
  script.ignores_rules = true;
  script.most_choices = format::kMostChoices;
  script.recording = choices;
  // A value whose bound is a size, such as a vertex, is folded into the smaller range.
  std::map<format::Number, format::Number> bounds;
  for (format::Choice& choice : script.recording) {
    if (sites.contains(choice.site)) {
      const format::Number scaled = std::max<format::Number>(
          std::llround(choice.value * factor), std::min<format::Number>(choice.value, 2));
      if (bounds.size() < 16)
        bounds.insert({{choice.value, scaled}, {choice.value - 1, scaled - 1}});
      choice.value = scaled;
    } else if (const auto bound = bounds.find(choice.high); choice.role == format::Role::number &&
                                                            bound != bounds.end() &&
                                                            bound->second > choice.low) {
      choice.value = choice.low + (choice.value - choice.low) % (bound->second - choice.low + 1);
    }
  }
  format::Trace trace = model(script);
  return trace.ending == format::Ending::legal ? std::optional(std::move(trace.text))
                                               : std::nullopt;
}

std::vector<Scaling> scalings_of(const judge::Problem& problem, const std::string& input,
                                 process::Runner& runner) {
  constexpr format::Number kSmallestScaled = 9;
  const bool has_unnamed_model = problem.model && !problem.named_format;
  const auto named = has_unnamed_model ? nullptr : named_format_of(problem, {input});
  const format::Model model = has_unnamed_model ? problem.model(runner)
                              : named           ? format::model_of(named)
                                                : nullptr;
  if (!model) return {};
  const format::Trace trace = format::read_input(model, input);
  if (trace.ending != format::Ending::legal) return {};
  std::set<int> size_sites;
  for (const format::SiteFacts& site : format::survey(model, {}).sites) {
    if (site.is_size) size_sites.insert(site.site);
  }

  std::vector<Scaling> scalings(3, {model, {}, {}, 0, "n"});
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
  // A single number that bounds others, as a graph's vertices do, shrinks with the sizes.
  for (const format::SiteSummary& site : trace.sites) {
    const auto is_bounded_by_it = [&](const format::SiteSummary& other) {
      return other.count > 1 && (other.high == site.largest || other.high == site.largest - 1);
    };
    if (scalings[1].sites.contains(site.site) && site.largest <= 4 * scalings[0].size &&
        std::ranges::any_of(trace.sites, is_bounded_by_it))
      scalings[0].sites.insert(site.site);
  }
  std::erase_if(scalings, [](const Scaling& one) { return one.size == 0; });
  for (Scaling& one : scalings) one.choices = trace.choices;
  return scalings;
}

}  // namespace puli::diagnose
