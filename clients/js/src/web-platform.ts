// How a page loads the engine, and starts its worker.

import type { Platform } from "./engine.js";
import { WORKER } from "./messages.js";

let workerAddress: string | undefined;

export const webPlatform: Platform = {
  async read(place) {
    const response = await fetch(place);
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    return response.arrayBuffer();
  },
  startWorker(onMessage, onCrash) {
    // A file of its own would have to be on the page's origin, and every bundler would have to find it.
    workerAddress ??= URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
    const worker = new Worker(workerAddress);
    worker.onmessage = (event) => onMessage(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      onCrash(event.message ?? "it did not start; a Content-Security-Policy must allow `worker-src blob:`");
    };
    return {
      send: (message, transfer) => worker.postMessage(message, transfer),
      keepAlive: () => {},
      stop: () => worker.terminate(),
    };
  },
};
