// The worker in which the core runs.
import createCore from "puli:core";
import { startCore } from "./core_binding.js";
import { Mailbox } from "./mailbox.js";

/** The core asks this often whether a program is to be ended. */
const MILLISECONDS_A_WAIT = 20;

/** @type {(mailbox: Mailbox) => import("./core_binding.js").Host} */
const hostOn = (mailbox) => ({
  send: (line) => postMessage({ line }),
  isStopped: () => mailbox.isStopped,
  launch: (launch) => postMessage({ launch }),
  awaitReply: () => mailbox.wait(MILLISECONDS_A_WAIT),
  takeReply: (into) => mailbox.take(into, () => postMessage({ wantsMore: true })),
  endProgram: () => postMessage({ endsProgram: true }),
});

/** @type {ReturnType<typeof startCore> | undefined} */
let started;

self.onmessage = async ({ data: { module, memory, task, order } }) => {
  try {
    (await (started ??= startCore(createCore, module, hostOn(new Mailbox(memory)))))(task, order);
    postMessage({ isDone: true });
  } catch (error) {
    postMessage({ crash: String(error) });
  }
};
