// The work under way, at most one piece of each name. It is tried again while the server is away.

import { Code, ConnectError } from "sudokud";

/** @typedef {(signal: AbortSignal) => Promise<void>} Work */
/** @typedef {{work: Work, controller: AbortController, tries: number, timer?: number, failure?: unknown}} Task */

const FIRST_WAIT_MS = 500;
const MAX_WAIT_MS = 8000;

export class Tasks {
  /** @type {Map<string, Task>} */
  #tasks = new Map();

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** Whether any is on its first try. */
  get isBusy() {
    return [...this.#tasks.values()].some((task) => !task.failure);
  }

  get failure() {
    return [...this.#tasks.values()].find((task) => task.failure)?.failure;
  }

  /** @param {string} name */
  has(name) {
    return this.#tasks.has(name);
  }

  /**
   * @param {string} name
   * @param {Work} work It must make its calls with the signal, so that a cancelled one goes no further.
   */
  start(name, work) {
    this.#try(name, { work, controller: new AbortController(), tries: 0 });
  }

  /** @param {string} name */
  cancel(name) {
    const task = this.#tasks.get(name);
    task?.controller.abort();
    clearTimeout(task?.timer);
    this.#tasks.delete(name);
  }

  cancelAll() {
    for (const name of this.#tasks.keys()) this.cancel(name);
  }

  retry() {
    for (const [name, task] of [...this.#tasks]) if (task.failure) this.start(name, task.work);
  }

  /**
   * @param {string} name
   * @param {Task} task
   */
  async #try(name, task) {
    this.cancel(name);
    this.#tasks.set(name, task);
    this.onChange();
    const { signal } = task.controller;
    try {
      await task.work(signal);
      if (!signal.aborted) this.#tasks.delete(name);
    } catch (error) {
      if (signal.aborted) return;
      task.failure = error;
      if (error instanceof ConnectError && [Code.Unavailable, Code.DeadlineExceeded].includes(error.code)) {
        const next = { ...task, controller: new AbortController(), tries: task.tries + 1 };
        task.timer = setTimeout(() => this.#try(name, next), Math.min(FIRST_WAIT_MS * 2 ** task.tries, MAX_WAIT_MS));
      }
    }
    this.onChange();
  }
}
