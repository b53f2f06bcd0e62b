// Performing a task, so that its caller needs to think of neither failures nor late news.
import { locale } from "./words.js";

/** @import { Backend, News, Order, Task } from "./backend.js" */

/** A place for one task at a time. Starting another leaves the one before. */
export class TaskSlot {
  /** @type {{leave: AbortController, stop: AbortController} | null} */
  running = null;

  /** @param {Backend} backend */
  constructor(backend) {
    this.backend = backend;
  }

  /**
   * A failure comes as news too. Resolves to whether the task was still wanted at its end.
   * @param {Task} task
   * @param {Order} order
   * @param {(news: News) => void} hear
   */
  async perform(task, order, hear) {
    this.leave();
    const own = (this.running = { leave: new AbortController(), stop: new AbortController() });
    const { signal } = own.leave;
    /** @param {News} news */
    const hearIfWanted = (news) => signal.aborted || hear(news);
    try {
      await this.backend.perform(task, { ...order, locale }, hearIfWanted, signal, own.stop.signal);
    } catch (error) {
      hearIfWanted({ error: messageOf(error) });
    }
    if (this.running === own) this.running = null;
    return !signal.aborted;
  }

  /** What the task has found so far still arrives. */
  stop() {
    this.running?.stop.abort();
  }

  leave() {
    this.running?.leave.abort();
    this.running = null;
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
