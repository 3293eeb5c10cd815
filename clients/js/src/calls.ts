// A method for each call of the schema, on the engine or on a server.

import { type DescMessage, type DescMethod, type Message, type MessageInitShape, type MessageShape, isMessage } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";

import { SolvePackedResponseSchema, SolveStreamResponseSchema, SudokuService } from "./generated/sudoku/v1/sudoku_pb.js";
import { checkOptions, toRequest } from "./request.js";

export interface CallOptions {
  /** Cancels the call, which then fails with `Code.Canceled`. */
  signal?: AbortSignal;
  /** The time allowed for all of it. Past that it fails with `Code.DeadlineExceeded`. */
  timeoutMs?: number;
}

type Methods = typeof SudokuService.method;
type Many<T> = Iterable<T> | AsyncIterable<T>;
type Call<Kind, In extends DescMessage, Out extends DescMessage> = Kind extends "unary"
  ? (request: MessageInitShape<In>, options?: CallOptions) => Promise<MessageShape<Out>>
  : (
      request: Kind extends "bidi_streaming" ? Many<MessageInitShape<In>> : MessageInitShape<In>,
      options?: CallOptions,
    ) => AsyncGenerator<MessageShape<Out>, void>;

/** Every call of the schema. Leaving a loop over the responses of one cancels it. */
export type Calls = {
  [Name in keyof Methods]: Call<Methods[Name]["methodKind"], Methods[Name]["input"], Methods[Name]["output"]>;
};

/** Sends one request to a method of any kind. `signal` is aborted at the end, however that comes. */
export type Send = (method: DescMethod, request: Message, signal: AbortSignal) => AsyncIterable<Message>;

/** A longer timer would fire at once. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

export function callsOn(send: Send): Calls {
  const entries = SudokuService.methods.map((method) => [
    method.localName,
    (input: unknown, options: CallOptions = {}) => {
      const responses = call(send, method, input, options);
      return method.methodKind === "unary" ? first(responses) : responses;
    },
  ]);
  return Object.fromEntries(entries);
}

async function first(responses: AsyncIterable<Message>): Promise<Message> {
  for await (const response of responses) return response;
  throw new ConnectError("there is no response", Code.Internal);
}

/** A browser cannot stream requests, so each request of a stream is a call of its own. */
async function* call(send: Send, method: DescMethod, input: unknown, options: CallOptions): AsyncGenerator<Message, void> {
  checkOptions(options, "signal", "timeoutMs");
  const { signal, timeoutMs = Infinity } = options;
  const whole = new AbortController();
  let current = new AbortController();
  const stop = (cause: ConnectError): void => [whole, current].forEach((it) => it.abort(cause));
  const cancel = (): void => stop(new ConnectError("the call was cancelled", Code.Canceled, undefined, undefined, signal?.reason));
  const expire = (): void => stop(new ConnectError(`not done in ${timeoutMs} ms`, Code.DeadlineExceeded));
  const timer = timeoutMs > MAX_TIMEOUT_MS ? undefined : setTimeout(expire, timeoutMs);
  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel);
  try {
    let answered = 0n;
    for await (const fields of method.methodKind === "bidi_streaming" ? until(whole.signal, input) : [input]) {
      whole.signal.throwIfAborted();
      const before = answered;
      for await (const response of send(method, toRequest(method.input, fields), current.signal)) {
        whole.signal.throwIfAborted();
        answered += renumber(response, before);
        yield response;
      }
      current.abort();
      current = new AbortController();
    }
  } catch (error) {
    throw whole.signal.reason ?? error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
    current.abort();
  }
}

/** The requests of a stream. The wait for one ends when `signal` is aborted. */
async function* until(signal: AbortSignal, requests: unknown): AsyncGenerator<unknown> {
  if (!(Symbol.iterator in Object(requests) || Symbol.asyncIterator in Object(requests))) {
    throw new TypeError("this method takes many requests, such as an array of them");
  }
  const source = (async function* () {
    yield* requests as Many<unknown>;
  })();
  let fail: (cause: unknown) => void = () => {};
  signal.addEventListener("abort", () => fail(signal.reason));
  try {
    for (;;) {
      signal.throwIfAborted();
      const next = await new Promise<IteratorResult<unknown>>((resolve, reject) => source.next().then(resolve, (fail = reject)));
      if (next.done) return;
      yield next.value;
    }
  } finally {
    // It may never answer.
    source.return().catch(() => {});
  }
}

/** Makes the indices in a stream's response count the boards `before` its request. Gives its number of results. */
function renumber(response: Message, before: bigint): bigint {
  if (isMessage(response, SolvePackedResponseSchema)) {
    response.firstIndex += before;
    return BigInt(response.outcomes.length);
  }
  if (!isMessage(response, SolveStreamResponseSchema)) return 0n;
  for (const result of response.results) result.index += before;
  return BigInt(response.results.length);
}
