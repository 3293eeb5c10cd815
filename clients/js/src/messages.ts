// What passes between a solver and its worker. Each `call`, `next` and `read` gets one answer.

declare const WORKER_SOURCE: string;

/** The bundle of worker.ts. */
export const WORKER = WORKER_SOURCE;

export type Question =
  | { type: "call"; id: number; method: string; request: Uint8Array }
  | { type: "next"; id: number }
  | { type: "read"; id: number; text: string };

export type ToWorker = Question | { type: "load"; module: WebAssembly.Module } | { type: "end"; id: number };

/** An encoded response, or null after the last. For `read`, JSON. */
export type Answer = Uint8Array | string | null;

/** A failure is JSON with a `code`, a `reason` and a `message`. */
export type FromWorker = { id: number; answer: Answer } | { id: number; failure: string };
