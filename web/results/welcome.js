// What stands in the results' place until there are any.
import { action, html, row } from "../parts/controls.js";
import { say } from "../words.js";

/** A solution of one's first try, with the commonest slip of its problem. */
export const EXAMPLE = {
  problem: "programmers:42885",
  language: "python",
  code: `def solution(people, limit):
    people.sort()
    light, heavy = 0, len(people) - 1
    boats = 0
    while light <= heavy:
        if people[light] + people[heavy] < limit:
            light += 1
        heavy -= 1
        boats += 1
    return boats
`,
};

/** @type {(choose: () => void, showExample: () => void) => HTMLElement} */
export function welcomeView(choose, showExample) {
  const steps = [
    [say("stepChoose"), say("stepChooseText")],
    [say("stepJudge"), say("stepJudgeText")],
    [say("stepWhy"), say("stepWhyText")],
  ].map(([title, text]) => html("li", {}, html("b", {}, title), html("span", {}, text)));
  return html(
    "div",
    { id: "welcome", class: "card" },
    html("h2", {}, say("welcome")),
    html("p", {}, say("welcomeText")),
    html("ol", {}, ...steps),
    row(
      action(say("choose"), choose, { look: "primary", icon: "search" }),
      action(say("showExample"), showExample, { id: "example" }),
    ),
  );
}

export const waitingView = () => html("p", { id: "waiting" }, say("waiting"));
