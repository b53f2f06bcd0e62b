// A back end with the members that only the site has. It notes what it is asked in `window.asked`.
import { startWorkbench } from "../../web/workbench.js";

const language = (name, title, mode) => ({ name, title, mode, sign: "", extensions: [] });
const NEWS = {
  problems: {
    problems: [{ key: "programmers:1", number: "1", title: "One", set: "", site: "programmers" }],
  },
  problem: {
    problem: {
      starters: {},
      call: "",
      rules: "",
      bounds: "",
      seconds: 1,
      megabytes: 1,
      example: "",
    },
  },
  judge: { report: { tone: "good", title: "Accepted" } },
  selfcheck: { file: { name: "PuliTest.java", text: "class PuliTest {}" } },
};

window.asked = [];
window.warmed = [];
startWorkbench({
  start: {
    languages: [
      language("python", "Python", "python"),
      language("cpp", "C++", "text/x-c++src"),
      language("java", "Java", "text/x-java"),
    ],
    playerWords: {},
  },
  async perform(task, order, hear, signal) {
    window.asked.push({ task, order, signal });
    hear({ progress: "Loading the core" });
    if (task !== "problems") await window.coreHasArrived;
    hear(NEWS[task] ?? {});
  },
  canRun: (name) => name !== "java",
  bytesToLoad: async (name) => (name === "cpp" ? 23_400_000 : 0),
  warmUp: (name) => window.warmed.push(name),
  canShare: true,
});
