#include "format/plans.hpp"

#include <algorithm>
#include <bit>

namespace puli::format {
namespace {

using enum Strategy;

/// Whether the site at `i` and the next look like the two ends of an edge.
bool starts_pair(const Survey& survey, std::size_t i) {
  const auto is_end = [&](std::size_t at) {
    return at < survey.sites.size() && survey.sites[at].is_index && !survey.sites[at].is_size &&
           survey.sites[at].count > 1;
  };
  return is_end(i) && is_end(i + 1) && (i == 0 || !starts_pair(survey, i - 1));
}

bool is_plain_size(const SiteFacts& site) {
  return site.is_size && !site.is_outer_size && site.role != Role::length;
}

void set_pair(Script& script, std::size_t i, std::array<Strategy, 2> ends) {
  for (std::size_t end = 0; end < 2; ++end) {
    script.plan[i + end].strategy = ends.at(end);
    script.plan[i + end].reach = -1;
  }
}

/// The second size becomes one less than the first.
void leave_only_a_path(Script& script, const Survey& survey) {
  const auto first = std::ranges::find_if(survey.sites, is_plain_size);
  if (first == survey.sites.end()) return;
  const auto second = std::find_if(first + 1, survey.sites.end(), is_plain_size);
  if (second != survey.sites.end())
    script.plan[second - survey.sites.begin()] = {second->site, same_as, -1, true, first->site, -1};
}

/// One site's part in a random input: few values for ties, small ones, any, or those at the bounds.
SitePlan mixed_plan(const SiteFacts& site, Number size, Random& dice) {
  SitePlan plan{site.site, random, -1, false, 0, 0};
  const int roll = dice.below(100);
  if (site.role != Role::number) {
    plan.reach = site.role == Role::letter && roll < 50 ? dice.between(1, 2) : -1;
  } else if (site.is_index) {
    plan.strategy = roll < 85 ? random : edge;
  } else if (roll < 70) {
    plan.reach = roll < 20 ? dice.between(1, 2) : roll < 45 ? size + 3 : roll < 60 ? 20 : 300;
  } else if (roll < 80) {
    // Each order of magnitude is as likely as any other.
    plan.reach = site.high >> dice.below(std::bit_width<std::uint64_t>(site.high | 1));
  } else if (roll >= 88) {
    plan.strategy = roll < 94 ? edge : high;
  }
  return plan;
}

SitePlan value_plan(const SiteFacts& site, Shape shape, Number size, Random& dice) {
  SitePlan plan{site.site, random, -1, false, 0, dice.below(2)};
  const bool is_list = site.count > 1;
  if (shape == Shape::random) return mixed_plan(site, size, dice);
  // A fixed form of line, or one index for all, would leave most of a problem untested.
  if (site.role == Role::option || (site.is_index && is_list && shape != Shape::smallest))
    return plan;
  switch (shape) {
    case Shape::smallest:
      plan.reach = 0;
      break;
    case Shape::maximum:
      plan.strategy = maximum;
      break;
    case Shape::minimum:
      plan.strategy = minimum;
      break;
    case Shape::equal:
      plan.strategy = constant;
      break;
    case Shape::ties:
      plan.reach = is_list ? dice.between(1, 2) : -1;
      break;
    case Shape::sorted:
      plan.strategy = !is_list ? high : site.role == Role::number ? rising : ascending;
      break;
    case Shape::reversed:
      plan.strategy = is_list ? descending : high;
      break;
    case Shape::snake:
      plan.strategy = is_list ? snake : high;
      break;
    case Shape::zigzag:
      plan.strategy = is_list ? alternating : high;
      break;
    case Shape::path:
    case Shape::sparse:
      plan.strategy = is_list ? high : site.is_index ? minimum : maximum;
      break;
    default:
      plan.strategy = is_list ? random : high;
  }
  return plan;
}

}  // namespace

bool suits(Shape shape, const Survey& survey) {
  const auto any = [&](const auto& fits) { return std::ranges::any_of(survey.sites, fits); };
  bool has_pair = false;
  for (std::size_t i = 0; i < survey.sites.size(); ++i) has_pair |= starts_pair(survey, i);
  switch (shape) {
    case Shape::path:
    case Shape::star:
    case Shape::tree:
      return has_pair;
    case Shape::snake:
      return any([](const SiteFacts& site) {
        return site.count > 4 && site.high > site.low && site.high <= 9 && site.low >= -1;
      });
    case Shape::many:
      return survey.has_repeats || any([](const SiteFacts& site) { return site.is_outer_size; });
    case Shape::sparse:
    case Shape::dense:
      return std::ranges::count_if(survey.sites, is_plain_size) > 1;
    case Shape::zigzag:
    case Shape::equal:
    case Shape::ties:
    case Shape::sorted:
    case Shape::reversed:
      return any(
          [](const SiteFacts& site) { return site.count > 1 && !site.is_size && !site.is_index; });
    default:
      return true;
  }
}

void resize(Script& script, const Survey& survey, Shape shape, Number size) {
  // Many cases are small, and large cases few: no contest has both at once.
  constexpr Number kSmall = 4;
  const Number few = size == kFullSize || size > 50 ? 0 : std::min<Number>(size / 2, 2);
  const bool has_inner = std::ranges::any_of(survey.sites, [](const SiteFacts& site) {
    return site.is_size && site.role == Role::number;
  });
  for (std::size_t i = 0; i < survey.sites.size(); ++i) {
    if (!script.plan[i].is_size) continue;
    const SiteFacts& site = survey.sites[i];
    script.plan[i].reach = shape == Shape::many ? (site.is_outer_size ? size : kSmall)
                           : site.is_outer_size ? few
                                                : size;
    // The first size counts vertices or items, and the later ones edges or queries.
    const bool is_first =
        &site == std::to_address(std::ranges::find_if(survey.sites, is_plain_size));
    if (is_plain_size(site) && shape == (is_first ? Shape::dense : Shape::sparse))
      script.plan[i].reach = is_first ? kSmall : 1;
    // A pattern without an upper bound says nothing of how long a string may be.
    if (site.role == Role::length && site.high == kOpenEnded && !site.equals && size == kFullSize)
      script.plan[i].reach = 1000;
  }
  const Number repeats = size == kFullSize ? 100 : size;
  script.repeats = 1 + (has_inner && shape != Shape::many ? few : repeats);
  script.most_choices = size == kFullSize || size > 50 ? kMostChoices / 2 : 200'000;
}

Script plan_for(const Survey& survey, Shape shape, Number size, Random& dice) {
  Script script;
  script.seed = dice.next();
  script.closing_site = survey.closing_site;
  script.examples = survey.examples;
  for (const SiteFacts& site : survey.sites) {
    if (site.equals) {
      script.plan.push_back({site.site, same_as, -1, false, *site.equals, 0});
    } else if (site.is_size) {
      const Strategy mixed = dice.percent(60) ? high : random;
      script.plan.push_back(
          {site.site, shape == Shape::random ? mixed : maximum, size, true, 0, 0});
    } else {
      script.plan.push_back(value_plan(site, shape, size, dice));
    }
    if (shape != Shape::smallest) script.plan.back().least = site.least;
    // A pattern that allows nearly any letter says little about what a problem uses.
    if (site.role == Role::letter && site.high > 70) script.plan.back().strategy = observed;
  }
  for (std::size_t i = 0; i < survey.sites.size(); ++i) {
    if (!starts_pair(survey, i)) continue;
    if (shape == Shape::path || shape == Shape::sparse)
      set_pair(script, i, {first_of_pair, second_of_pair});
    if (shape == Shape::sparse) leave_only_a_path(script, survey);
    if (shape == Shape::star) set_pair(script, i, {minimum, shifted});
    if (shape == Shape::tree) set_pair(script, i, {parent, shifted});
  }
  resize(script, survey, shape, size);
  return script;
}

void mutate(Script& script, const Survey& survey, const Trace& broken, Random& dice) {
  std::vector<std::pair<Number, std::size_t>> by_recency;
  for (std::size_t i = 0; i < survey.sites.size(); ++i) {
    const auto asked = std::ranges::find(broken.sites, survey.sites[i].site, &SiteSummary::site);
    if (asked != broken.sites.end() && asked->low < asked->high)
      by_recency.emplace_back(-asked->last_asked, i);
  }
  if (by_recency.empty()) return;
  std::ranges::sort(by_recency);
  std::size_t place = 0;
  while (place + 1 < by_recency.size() && dice.percent(50)) ++place;
  const std::size_t i = (dice.percent(20) ? dice.pick(by_recency) : by_recency[place]).second;
  const SiteFacts& site = survey.sites[i];
  SitePlan& plan = script.plan[i];

  const std::size_t first = starts_pair(survey, i) || i == 0 ? i : i - 1;
  if ((starts_pair(survey, first) && dice.percent(70)) ||
      (site.count > 1 && !plan.is_size && i > 0 && !script.plan[i - 1].is_size &&
       dice.percent(10))) {
    constexpr std::array<std::array<Strategy, 2>, 7> kPairs{{{first_of_pair, second_of_pair},
                                                             {first_of_pair, second_of_pair},
                                                             {second_of_pair, first_of_pair},
                                                             {parent, shifted},
                                                             {shifted, parent},
                                                             {random, not_previous},
                                                             {parent, above_previous}}};
    return set_pair(script, first, dice.pick(kPairs));
  }
  if (i > 0 && dice.percent(plan.is_size ? 40 : 8)) {
    const SiteFacts& other = survey.sites[i - 1 - dice.below(std::min<std::size_t>(i, 3))];
    plan = {site.site, same_as, plan.reach, plan.is_size, other.site, dice.between(-1, 1)};
    if (!plan.is_size || script.plan[&other - survey.sites.data()].is_size) return;
  }
  if (plan.is_size) {
    plan.strategy = site.role == Role::length && dice.percent(60)
                        ? example
                        : dice.pick(std::array{maximum, high, high, below_previous, observed});
  } else if (site.role != Role::number) {
    plan = {site.site,
            dice.pick(std::array{random, observed, example, example, rare_once, rare_once,
                                 symmetric, minimum, maximum, permutation}),
            -1,
            false,
            0,
            0};
  } else {
    plan.strategy = dice.pick(std::array{
        random,     random,         minimum,        maximum,        ascending,    shifted,
        descending, rising,         rising,         permutation,    permutation,  permutation,
        parent,     above_previous, above_previous, below_previous, not_previous, symmetric,
        observed,   example,        rare_once});
    plan.reach = plan.strategy == random ? dice.pick(std::array{1, 5, 100, -1}) : -1;
  }
}

void apply_remedy(Script& script, const Survey& survey, int attempt) {
  for (std::size_t i = 0; i < survey.sites.size(); ++i) {
    const SiteFacts& site = survey.sites[i];
    SitePlan& plan = script.plan[i];
    const bool is_by_luck = plan.strategy == random || plan.strategy == high ||
                            plan.strategy == maximum || plan.strategy == constant;
    if (plan.is_size || site.count < 2 || site.role != Role::number || !is_by_luck) continue;
    if (starts_pair(survey, i)) {
      set_pair(script, i, {first_of_pair, second_of_pair});
    } else if (attempt == 0) {
      plan = {site.site, permutation, -1, false, 0, 0};
    } else if (!site.is_index) {
      plan.reach = attempt == 1 ? 10'000 : attempt == 2 ? 10 : 0;
    }
  }
}

bool make_cases_smallest(Script& script, const Survey& survey) {
  bool has_inner = false;
  for (std::size_t i = 0; i < survey.sites.size(); ++i) {
    if (!script.plan[i].is_size || survey.sites[i].is_outer_size) continue;
    script.plan[i].reach = survey.sites[i].low == 0 ? 2 : 0;
    has_inner = true;
  }
  return has_inner;
}

void lower_a_size(Script& script, const Trace& too_long, Random& dice) {
  std::vector<std::pair<Number, SitePlan*>> sizes;
  for (SitePlan& plan : script.plan) {
    const auto asked = std::ranges::find(too_long.sites, plan.site, &SiteSummary::site);
    if (plan.is_size && asked != too_long.sites.end() && asked->largest - asked->low > 1)
      sizes.emplace_back(asked->largest - asked->low, &plan);
  }
  script.repeats = std::max<Number>(script.repeats / 4, 1);
  if (sizes.empty()) return;
  std::ranges::stable_sort(sizes, std::greater(), [](const auto& size) { return size.first; });
  const auto [reach, plan] = sizes[sizes.size() > 1 && sizes[1].first > 100 ? dice.below(2) : 0];
  plan->reach = std::min(reach / (reach > 3000 ? 10 : 3), kMostChoices / 5);
}

}  // namespace puli::format
