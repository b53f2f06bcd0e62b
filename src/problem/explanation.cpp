#include "problem/explanation.hpp"

#include "problem/explain_messages.hpp"
#include "problem/messages.hpp"
#include "problem/problem.hpp"
#include "problem/search_story.hpp"

namespace puli {
namespace {

story::Paragraph verdict_of(const Check& check) {
  if (check.is_right()) return {msg::yours_is_right(), story::Tone::good};
  const bool wrong = check.result == Check::Result::wrong;
  return {(wrong ? msg::yours_is_wrong : msg::own_fault)(check.reason), story::Tone::bad};
}

}  // namespace

story::Story tell(const About& about, const Answer& answer, Explanation explanation,
                  const Telling& telling) {
  story::Story story;
  story::Blocks& comparison = explanation.comparison;
  if (telling.brief) {
    story.sections.push_back({"", std::move(comparison)});
    return story;
  }
  if (explanation.search.cost.empty()) explanation.search.cost = msg::search_cost();
  story.title = formatted("{0} ({1})", about.title(), about.name);
  story::Section& opening = story.sections.emplace_back();
  opening.blocks.emplace_back(story::Paragraph{about.rules()});
  opening.blocks.emplace_back(story::Paragraph{explanation.answer, story::Tone::focus});
  if (telling.against) {
    comparison.insert(comparison.begin(), verdict_of(answer.check(*telling.against)));
    story.sections.push_back({msg::heading_yours(), std::move(comparison)});
  }
  for (story::Section& section : explanation.sections) story.sections.push_back(std::move(section));
  if (telling.trace != nullptr) {
    story.sections.push_back(search_section(std::move(explanation.search), telling));
  }
  return story;
}

}  // namespace puli
