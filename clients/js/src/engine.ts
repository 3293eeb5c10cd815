// The engine as its caller's thread sees it: a worker, which is started anew if it is lost.

import { Code, ConnectError } from "@connectrpc/connect";

import { engineError } from "./errors.js";
import type { Answer, FromWorker, Question, ToWorker } from "./messages.js";

export type WasmSource = URL | string | BufferSource | WebAssembly.Module;

export interface Platform {
  read(place: URL | string): Promise<BufferSource>;
  startWorker(onMessage: (message: FromWorker) => void, onCrash: (cause: string) => void): Thread;
}

interface Thread {
  send(message: ToWorker, transfer: ArrayBuffer[]): void;
  /** Whether it keeps the program from ending. */
  keepAlive(isBusy: boolean): void;
  stop(): void;
}

interface Waiter {
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/** One worker, from the loading of its module to its end. */
export class Engine {
  /** Why it takes no more questions. */
  end: ConnectError | undefined;
  #thread: Thread | undefined;
  /** What was sent while the module was loading. */
  #unsent: [ToWorker, ArrayBuffer[]][] = [];
  #waiters = new Map<number, Waiter>();
  #lastId = 0;

  constructor(platform: Platform, wasm: WasmSource) {
    this.#start(platform, wasm).catch((cause: unknown) => {
      const place = wasm instanceof URL || typeof wasm === "string" ? ` from ${wasm}` : "";
      this.stop(new ConnectError(`cannot load the engine${place}: ${cause}`, Code.Unavailable, undefined, undefined, cause));
    });
  }

  /** The encoded responses of a call. The worker is one response ahead of the reader, and no further. */
  async *call(method: string, request: Uint8Array<ArrayBuffer>, signal: AbortSignal): AsyncGenerator<Uint8Array> {
    const id = ++this.#lastId;
    const end = (): void => {
      this.#take(id)?.reject(signal.reason);
      this.#send({ type: "end", id });
    };
    signal.addEventListener("abort", end);
    let next = this.#ask({ type: "call", id, method, request }, [request.buffer]);
    for (let response = await next; response instanceof Uint8Array; response = await next) {
      signal.throwIfAborted();
      next = this.#ask({ type: "next", id });
      // The reader may never come back for it.
      next.catch(() => {});
      yield response;
    }
  }

  async read(text: string): Promise<string> {
    return `${await this.#ask({ type: "read", id: ++this.#lastId, text })}`;
  }

  stop(cause: ConnectError): void {
    this.end ??= cause;
    for (const id of this.#waiters.keys()) this.#take(id)?.reject(cause);
    this.#thread?.stop();
  }

  async #start(platform: Platform, wasm: WasmSource): Promise<void> {
    const source = wasm instanceof URL || typeof wasm === "string" ? await platform.read(wasm) : wasm;
    const module = source instanceof WebAssembly.Module ? source : await WebAssembly.compile(source);
    if (this.end) return;
    this.#thread = platform.startWorker(
      (message) => {
        const waiter = this.#take(message.id);
        if ("answer" in message) waiter?.resolve(message.answer);
        else waiter?.reject(engineError(message.failure));
      },
      (cause) => this.stop(new ConnectError(`the engine's worker failed: ${cause}`, Code.Internal)),
    );
    this.#thread.keepAlive(this.#waiters.size > 0);
    this.#send({ type: "load", module });
    for (const [message, transfer] of this.#unsent.splice(0)) this.#send(message, transfer);
  }

  #ask(question: Question, transfer: ArrayBuffer[] = []): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.end) return reject(this.end);
      this.#waiters.set(question.id, { resolve, reject });
      this.#thread?.keepAlive(true);
      this.#send(question, transfer);
    });
  }

  #take(id: number): Waiter | undefined {
    const waiter = this.#waiters.get(id);
    this.#waiters.delete(id);
    this.#thread?.keepAlive(this.#waiters.size > 0);
    return waiter;
  }

  #send(message: ToWorker, transfer: ArrayBuffer[] = []): void {
    if (this.#thread) this.#thread.send(message, transfer);
    else this.#unsent.push([message, transfer]);
  }
}
