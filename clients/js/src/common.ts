// What every build exports, beside its own `createSolver`.

export { create, fromJson, toJson } from "@bufbuild/protobuf";
export { Code, ConnectError } from "@connectrpc/connect";

export type { CallOptions, Calls } from "./calls.js";
export { type ClientOptions, createClient } from "./client.js";
export { reasonOf } from "./errors.js";
export * from "./generated/sudoku/v1/sudoku_pb.js";
export type { Reading, Solver, SolverOptions } from "./solver.js";
