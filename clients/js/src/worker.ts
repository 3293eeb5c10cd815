// The worker. It runs the engine in slices while any call is awaited, and reads its messages between them.

import { type Call, Engine, initSync, read } from "./generated/sudokud_wasm.js";
import type { Answer, FromWorker, ToWorker } from "./messages.js";

/** node.ts defines it. */
declare const parentPort: MessagePort | undefined;
const port = typeof parentPort === "undefined" ? (self as unknown as MessagePort) : parentPort;

/** How long a new call or a cancellation may wait to be read. */
const TURN_MS = 8;

let engine: Engine;
const calls = new Map<number, Call>();
const awaited = new Map<number, Call>();
let hasTurn = false;

/** Sends what `ask` gives or throws, and says whether there was anything. */
function answer(id: number, ask: () => Answer | undefined): boolean {
  try {
    const answer = ask();
    if (answer === undefined) return false;
    port.postMessage({ id, answer } satisfies FromWorker, answer instanceof Uint8Array ? [answer.buffer] : []);
  } catch (failure) {
    // Anything but a string is a trap, after which the engine's memory cannot be trusted.
    if (typeof failure !== "string") throw failure;
    port.postMessage({ id, failure } satisfies FromWorker);
  }
  return true;
}

function work(): void {
  hasTurn = false;
  const end = performance.now() + TURN_MS;
  for (;;) {
    for (const [id, call] of awaited) if (answer(id, () => call.poll())) awaited.delete(id);
    if (!awaited.size) return;
    if (performance.now() >= end) return takeTurn();
    engine.runSlice();
  }
}

// A timer would idle for 4 ms in a browser. In Node.js a channel would keep other messages waiting.
const channel = typeof setImmediate === "function" ? undefined : new MessageChannel();
if (channel) channel.port1.onmessage = work;

/** Goes on once the messages that are waiting have been read. */
function takeTurn(): void {
  if (hasTurn) return;
  hasTurn = true;
  if (channel) channel.port2.postMessage(null);
  else setImmediate(work);
}

function receive(message: ToWorker): void {
  if (message.type === "load") {
    initSync({ module: message.module });
    engine = Engine.create();
    return;
  }
  const { id } = message;
  if (message.type === "read") return void answer(id, () => read(message.text));
  if (message.type === "call") calls.set(id, engine.call(message.method, message.request));
  const call = calls.get(id);
  if (!call) return;
  if (message.type === "end") {
    calls.delete(id);
    awaited.delete(id);
    return call.free();
  }
  awaited.set(id, call);
  takeTurn();
}

port.addEventListener("message", (event) => receive(event.data));
