// The workbench on `puli serve`, whose tasks are requests that answer in lines of JSON.
import { locale, say } from "../words.js";
import { startWorkbench } from "../workbench.js";

/** @import { Perform } from "../backend.js" */

const token = new URLSearchParams(location.search).get("token") ?? "";

/**
 * Throws an Error with a sentence for the user.
 * @type {(path: string, order: object, options?: RequestInit) => Promise<Response>}
 */
async function post(path, order, options = {}) {
  const request = {
    method: "POST",
    body: JSON.stringify({ locale, ...order }),
    headers: { "X-Puli-Token": token },
    ...options,
  };
  let response = await fetch(path, request).catch(() => null);
  // Tasks that were just left take a moment to end, and count against the server's limit till then.
  for (let tries = 0; response?.status === 429 && tries < 6; ++tries) {
    await new Promise((resolve) => setTimeout(resolve, 500));
    response = await fetch(path, request).catch(() => null);
  }
  if (response?.ok) return response;
  // A server that has been started anew has another token.
  if (!response || response.status === 403) throw new Error(say("serverLost"));
  throw new Error(response.status === 413 ? say("tooLarge") : await response.text());
}

/** @type {Perform} */
async function perform(task, order, hear, signal, stop) {
  const job = crypto.randomUUID();
  const response = await post(`/${task}`, { ...order, job }, { signal });
  // Only now does the server know the job. If it is gone, the answer below ends too.
  const askToStop = () => post("/stop", { job }).catch(() => {});
  if (stop.aborted) askToStop();
  stop.addEventListener("abort", askToStop);

  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let isOver = false;
  let rest = "";
  for (;;) {
    const piece = await reader?.read().catch(() => null);
    if (!piece || piece.done) break;
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop() ?? "";
    for (const news of lines.filter(Boolean).map((line) => JSON.parse(line))) {
      isOver ||= news.isOver;
      hear(news);
    }
  }
  if (!isOver) throw new Error(say("serverLost"));
}

startWorkbench({
  start: JSON.parse(document.getElementById("start")?.textContent ?? ""),
  perform,
  drafts: {
    load: async () => (await post("/drafts", {})).json(),
    async store(records) {
      // A small request may outlive its page.
      await post("/drafts", { records }, { keepalive: JSON.stringify(records).length < 20000 });
    },
  },
});
