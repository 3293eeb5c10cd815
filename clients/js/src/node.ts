// The build for Node.js.

import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";

import type { Platform } from "./engine.js";
import { WORKER } from "./messages.js";
import { type Solver, type SolverOptions, solverOn } from "./solver.js";

export * from "./common.js";

const platform: Platform = {
  read: (place) => readFile(place),
  startWorker(onMessage, onCrash) {
    const source = `const parentPort = require("node:worker_threads").parentPort; ${WORKER}`;
    // The program's own flags, such as --input-type, are not for this source.
    const worker = new Worker(source, { eval: true, execArgv: [] });
    worker.on("message", onMessage).on("error", (error) => onCrash(error.message));
    return {
      send: (message, transfer) => worker.postMessage(message, transfer),
      keepAlive: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      stop: () => void worker.terminate(),
    };
  },
};

export function createSolver(options: SolverOptions = {}): Solver {
  return solverOn(platform, options, () => new URL("./sudokud.wasm", import.meta.url));
}
