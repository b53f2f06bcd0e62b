#include "format/survey.hpp"

#include <algorithm>
#include <map>

namespace puli::format {
namespace {

constexpr std::size_t kMostSites = 100;

const SiteSummary* summary_of(const Trace& trace, int site) {
  const auto found = std::ranges::find(trace.sites, site, &SiteSummary::site);
  return found == trace.sites.end() ? nullptr : &*found;
}

class Surveyor {
 public:
  explicit Surveyor(const Model& model) : model_(model) {}

  Survey run(const std::vector<std::string>& examples) {
    read_examples(examples);
    // Only a run that keeps to the rules is sure to end.
    note_sites(model_(Script{}));
    find_sites();
    // Past a broken rule, such as an edge from a vertex to itself, a validator may crash.
    varies_lists_ = probe(-1).sites.empty();
    const Trace usual = probe(-1);
    note_sites(usual);
    for (std::size_t i = 0; i < survey_.sites.size(); ++i) try_raising(i, usual);
    // A count below another has no room to grow until that one has.
    const Trace roomy = probe(-1, true);
    for (SiteFacts& site : survey_.sites) {
      if (site.is_index && !site.is_size && site.count == 1)
        site.is_size = probe(site.site, true).choice_count > roomy.choice_count;
    }
    for (SiteFacts& site : survey_.sites) {
      site.is_outer_size =
          site.is_size && std::ranges::any_of(multiplied_[site.site], [&](int other) {
            const SiteFacts* inner = facts_of(other);
            return inner != nullptr && inner->is_size && inner->role == Role::number;
          });
    }
    for (SiteFacts& site : survey_.sites) find_tie(site);
    return std::move(survey_);
  }

 private:
  SiteFacts* facts_of(int site) {
    const auto found = std::ranges::find(survey_.sites, site, &SiteFacts::site);
    return found == survey_.sites.end() ? nullptr : &*found;
  }

  void note_sites(const Trace& trace) {
    for (const SiteSummary& summary : trace.sites) {
      survey_.has_repeats |= summary.role == Role::more;
      if (summary.role == Role::line_end || summary.role == Role::more) continue;
      if (SiteFacts* known = facts_of(summary.site)) {
        known->count = std::max(known->count, summary.count);
        known->high = std::max(known->high, summary.high);
      } else if (survey_.sites.size() < kMostSites) {
        survey_.sites.push_back(
            {summary, summary.role == Role::length || summary.role == Role::count});
      }
    }
  }

  void read_examples(const std::vector<std::string>& examples) {
    constexpr std::size_t kMostExampleChoices = 3000;
    for (const std::string& text : examples) {
      if (text.size() > 8 * kMostExampleChoices) continue;
      const Trace trace = read_input(model_, text);
      std::vector<Choice>& all = survey_.examples;
      if (trace.ending != Ending::legal || all.size() + trace.choices.size() > kMostExampleChoices)
        continue;
      note_sites(trace);
      all.insert(all.end(), trace.choices.begin(), trace.choices.end());
      all.push_back({-1, Role::line_end, 0, 0, 0});
    }
  }

  [[nodiscard]] Script probing_script() const {
    Script script;
    script.ignores_rules = true;
    script.most_choices = 20'000;
    script.repeats = 2;
    script.closing_site = survey_.closing_site;
    script.examples = survey_.examples;
    return script;
  }

  /// A few random runs reach the rarer branches. One that never ends waits for a closing line.
  void find_sites() {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
      Script script = probing_script();
      script.seed = seed;
      script.usual_reach = 3;
      const Trace trace = seed == 0 ? probe(-1) : model_(script);
      note_sites(trace);
      if (seed > 1 || trace.ending != Ending::too_long || survey_.closing_site >= 0) continue;
      const auto first = std::ranges::find_if(trace.sites, [](const SiteSummary& site) {
        return site.count > 100 && site.role != Role::line_end;
      });
      if (first == trace.sites.end()) continue;
      survey_.closing_site = first->site;
      if (probe(-1).ending == Ending::too_long) survey_.closing_site = -1;  // It is only long.
    }
    survey_.has_repeats |= survey_.closing_site >= 0;
  }

  /// A run with every value just above its simplest, and that of `raised` some more.
  [[nodiscard]] Trace probe(int raised, bool raises_sizes = false) const {
    Script script = probing_script();
    for (const SiteFacts& site : survey_.sites) {
      const bool is_raised =
          site.site == raised || (raises_sizes && site.is_size && !site.is_index);
      script.plan.push_back({site.site, Strategy::maximum, is_raised ? 7 : 2, false, 0, 0});
      if (varies_lists_ && site.count > 1 && !is_raised) {
        script.plan.back().strategy =
            script.plan.size() % 2 == 0 ? Strategy::ascending : Strategy::shifted;
        script.plan.back().reach = 12;
      }
    }
    return model_(script);
  }

  void try_raising(std::size_t index, const Trace& usual) {
    const SiteFacts site = survey_.sites[index];
    if ((site.role != Role::number && site.role != Role::count) || site.low == site.high) return;
    const Trace raised = probe(site.site);
    // A number that comes often and has few values picks the form of a line.
    const bool is_selector = site.count > 1 && site.high < 10 && site.low >= 0;
    const bool is_size = raised.choice_count > usual.choice_count && !is_selector;
    survey_.sites[index].is_size = is_size || site.role == Role::count;
    for (const SiteSummary& other : raised.sites) {
      const SiteSummary* before = summary_of(usual, other.site);
      if (before != nullptr && other.count > before->count)
        multiplied_[site.site].push_back(other.site);
      SiteFacts* facts = facts_of(other.site);
      if (facts == nullptr || before == nullptr || other.high <= before->high) continue;
      facts->is_index = other.role == Role::number;
      // It is as good as a size if it bounds one, or counts vertices.
      if (other.role == Role::length || (other.count > site.count && site.high <= 2'000'000))
        survey_.sites[index].is_size = true;
    }
    note_sites(raised);
  }

  /// A validator often reads a row by a loose pattern, and then insists on its length.
  void find_tie(SiteFacts& length) {
    if (length.role != Role::length || length.low == length.high) return;
    std::map<int, Number> latest;
    std::map<int, bool> is_equal;
    for (const Choice& choice : survey_.examples) {
      if (choice.role == Role::number) latest[choice.site] = choice.value;
      if (choice.site != length.site) continue;
      for (const auto& [site, value] : latest)
        is_equal.try_emplace(site, true).first->second &= value == choice.value;
    }
    for (const auto& [site, holds] : is_equal) {
      if (holds && facts_of(site) != nullptr) length.equals = site;
    }
    if (length.equals) facts_of(*length.equals)->is_size = true;
  }

  const Model& model_;
  Survey survey_;
  bool varies_lists_ = false;
  /// By site: those that are asked more often when it is larger.
  std::map<int, std::vector<int>> multiplied_;
};

}  // namespace

void stay_near_examples(Survey& survey) {
  for (SiteFacts& site : survey.sites) {
    if (!site.is_size && (site.count > 1 || site.is_index)) continue;
    site.least = 3;
    for (const Choice& choice : survey.examples) {
      if (choice.site == site.site) site.least = std::min(site.least, choice.value);
    }
  }
}

Survey survey(const Model& model, const std::vector<std::string>& examples) {
  return Surveyor(model).run(examples);
}

}  // namespace puli::format
