// The official gRPC-Web client, in its default text mode. SERVER is the address.

import assert from "node:assert/strict";
import process from "node:process";
import { describe, test } from "node:test";

import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import grpcWeb from "grpc-web";
import XMLHttpRequest from "xhr2";

import { Mode, SudokuService } from "./gen/sudoku/v1/sudoku_pb.js";

globalThis.XMLHttpRequest = XMLHttpRequest;

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

const { StatusCode } = grpcWeb;
const client = new grpcWeb.GrpcWebClientBase();

/** The arguments that a generated stub gives the client. */
function call(method, request, metadata = {}) {
  const { name, methodKind, input, output } = SudokuService.method[method];
  const path = `/${SudokuService.typeName}/${name}`;
  const descriptor = new grpcWeb.MethodDescriptor(
    path,
    methodKind,
    Object,
    Object,
    (message) => toBinary(input, create(input, message)),
    (bytes) => fromBinary(output, bytes),
  );
  return [`http://${process.env.SERVER}${path}`, request, metadata, descriptor];
}

/** Resolves with the results of a stream, and its status. */
function stream(...args) {
  const results = [];
  return new Promise((resolve) => {
    client
      .serverStreaming(...call(...args))
      .on("data", (message) => results.push(...message.results))
      .on("status", (status) => resolve({ results, status }));
  });
}

describe("grpc-web", () => {
  test("a unary call, with each length of padding", async () => {
    for (const id of ["é", "éa", "éab"]) {
      const solved = await client.unaryCall(...call("solve", { board: { cells: PUZZLE, id } }));
      assert.deepEqual([solved.solution.cells, solved.id], [SOLUTION, id]);
    }
  });

  test("a stream of many messages", async () => {
    const boards = [{ cells: "junk" }, ...Array(8000).fill({ cells: PUZZLE })];
    const { results, status } = await stream("solveBatch", { boards });
    assert.equal(status.code, StatusCode.OK);
    assert.deepEqual(
      results.map((it) => [Number(it.index), it.solution?.cells]),
      boards.map((_, index) => [index, index ? SOLUTION : undefined]),
    );
  });

  test("a refusal keeps its code, its message and its details", async () => {
    const refused = client.unaryCall(...call("solve", { board: { cells: "12" } }));
    await assert.rejects(refused, (error) => {
      assert.equal(error.code, StatusCode.INVALID_ARGUMENT);
      assert.match(error.message, /expected 81 cells, found 2/);
      assert.match(atob(error.metadata["grpc-status-details-bin"]), /MALFORMED_BOARD/);
      return true;
    });
  });

  test("a failure in mid-stream is its status", async () => {
    const request = {
      boards: [{ cells: ".".repeat(81) }],
      options: { mode: Mode.COUNT, countLimit: 10n ** 18n },
    };
    const { status } = await stream("solveBatch", request, { "grpc-timeout": "100m" });
    assert.equal(status.code, StatusCode.DEADLINE_EXCEEDED);
  });
});
