// The calls in this process, on the engine in a worker.

import { type JsonValue, type Message, fromBinary, fromJson, isMessage, toBinary } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";

import { type Calls, callsOn } from "./calls.js";
import { Engine, type Platform, type WasmSource } from "./engine.js";
import { type Board, BoardSchema, GenerateRequestSchema } from "./generated/sudoku/v1/sudoku_pb.js";
import { checkOptions } from "./request.js";

export interface SolverOptions {
  /** The file sudokud.wasm, if it is not beside the script: its URL, or in Node.js its path; its bytes; or its module. */
  wasm?: WasmSource;
}

/** A puzzle, with what a screen needs to know of it. */
export interface Reading {
  /** For any call. */
  board: Board;
  /** The board's digits, in order. */
  digits: number[];
  /** In the order of a board's text, each with the digits that it may hold. A given has one. */
  cells: { row: number; column: number; digits: number[] }[];
  /** Places in `cells` that must plainly differ: each house, cage, thermometer and so on. */
  groups: number[][];
}

export interface Solver extends Calls {
  /** Reads the one puzzle in a text: its cells, a drawn grid, the JSON of a `Board`, or a link. */
  read(text: string): Promise<Reading>;
  /** Fails every call, and ends the worker. An idle solver keeps no program from ending. */
  close(): void;
}

/** `beside` is the place of the file unless the options give one. */
export function solverOn(platform: Platform, options: SolverOptions, beside: () => URL): Solver {
  checkOptions(options, "wasm");
  const wasm = options.wasm ?? beside();
  let current: Engine | undefined;
  let closed: ConnectError | undefined;
  const engine = (): Engine => {
    if (closed) throw closed;
    if (!current || current.end) current = new Engine(platform, wasm);
    return current;
  };
  return {
    ...callsOn(async function* (method, request, signal) {
      const responses = engine().call(method.name, toBinary(method.input, withSeed(request)), signal);
      for await (const response of responses) yield fromBinary(method.output, response);
    }),
    async read(text) {
      if (typeof text !== "string") throw new TypeError("text must be a string");
      const reading: Omit<Reading, "board"> & { board: JsonValue } = JSON.parse(await engine().read(text));
      return { ...reading, board: fromJson(BoardSchema, reading.board) };
    },
    close() {
      closed ??= new ConnectError("the solver is closed", Code.Canceled);
      current?.stop(closed);
    },
  };
}

/** WebAssembly has no randomness of its own, so the engine would choose the same seeds at each start. */
function withSeed(request: Message): Message {
  if (!isMessage(request, GenerateRequestSchema) || request.seed) return request;
  const [random] = crypto.getRandomValues(new BigUint64Array(1));
  const seeded = { ...request, seed: random.toString(16).padStart(16, "0") };
  return seeded;
}
