// Every call, through each transport of Connect's own clients. SERVER is the address.

import assert from "node:assert/strict";
import process from "node:process";
import { describe, test } from "node:test";

import { Code, createClient } from "@connectrpc/connect";
import * as node from "@connectrpc/connect-node";
import * as web from "@connectrpc/connect-web";

import { Mode, Outcome, SudokuService, Verdict } from "./gen/sudoku/v1/sudoku_pb.js";

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const EMPTY = ".".repeat(81);
const ENDLESS = { mode: Mode.COUNT, countLimit: 10n ** 18n };

function* transports() {
  const baseUrl = `http://${process.env.SERVER}`;
  for (const protocol of ["Connect", "GrpcWeb", "Grpc"]) {
    const create = `create${protocol}Transport`;
    for (const useBinaryFormat of protocol === "Grpc" ? [true] : [true, false]) {
      const name = `${protocol}, ${useBinaryFormat ? "protobuf" : "JSON"}`;
      if (protocol !== "Grpc") {
        yield [`${name}, fetch`, web[create]({ baseUrl, useBinaryFormat }), false];
      }
      for (const httpVersion of protocol === "Grpc" ? ["2"] : ["1.1", "2"]) {
        for (const sendCompression of [undefined, node.compressionGzip]) {
          const settings = { baseUrl, useBinaryFormat, httpVersion, sendCompression };
          yield [
            `${name}, HTTP/${httpVersion}${sendCompression ? ", gzip" : ""}`,
            node[create]({ ...settings, compressMinBytes: 0, idleConnectionTimeoutMs: 100 }),
            httpVersion === "2",
          ];
        }
      }
    }
  }
}

async function collect(stream, field) {
  return (await Array.fromAsync(stream)).flatMap((message) => [...message[field]]);
}

for (const useBinaryFormat of [true, false]) {
  test(`a unary call by GET, in ${useBinaryFormat ? "protobuf" : "JSON"}`, async () => {
    const methods = [];
    const settings = { baseUrl: `http://${process.env.SERVER}`, useBinaryFormat, useHttpGet: true };
    const noting = (url, init) => (methods.push(init.method), globalThis.fetch(url, init));
    for (const transport of [
      web.createConnectTransport({ ...settings, fetch: noting }),
      node.createConnectTransport({ ...settings, httpVersion: "2", sendCompression: node.compressionGzip, compressMinBytes: 0, idleConnectionTimeoutMs: 100 }),
    ]) {
      const { solution } = await createClient(SudokuService, transport).solve({ board: { cells: PUZZLE } });
      assert.equal(solution.cells, SOLUTION);
    }
    assert.deepEqual(methods, ["GET"]);
  });
}

function failure(code, reason) {
  return (error) => {
    assert.equal(error.code, code, error.message);
    const details = error.details.map((detail) => new TextDecoder().decode(detail.value));
    assert.match(details.join(), new RegExp(reason));
    return true;
  };
}

for (const [name, transport, isBidirectional] of transports()) {
  const client = createClient(SudokuService, transport);

  describe(name, () => {
    test("unary calls", async () => {
      let version;
      const onHeader = (headers) => (version = headers.get("sudokud-version"));
      const solved = await client.solve({ board: { cells: PUZZLE, id: "é" } }, { onHeader });
      assert.deepEqual([solved.solution.cells, solved.id], [SOLUTION, "é"]);
      assert.match(version, /^\d+\.\d+\.\d+/);

      assert.equal((await client.explain({ board: { cells: PUZZLE } })).outcome, Outcome.UNIQUE);
      const { steps } = await client.hint({ puzzle: { cells: PUZZLE }, toEnd: true });
      assert.equal(steps.length, PUZZLE.split(".").length - 1);
      const attempt = { puzzle: { cells: PUZZLE }, attempt: { cells: SOLUTION } };
      const { results } = await client.checkAttempts({ attempts: Array(1000).fill(attempt) });
      assert.deepEqual(results.map((it) => it.verdict), Array(1000).fill(Verdict.COMPLETE));
    });

    test("streams of results", async () => {
      const boards = [{ cells: "junk" }, ...Array(3000).fill({ cells: PUZZLE })];
      const results = await collect(client.solveBatch({ boards }), "results");
      assert.deepEqual(
        results.map((it) => [Number(it.index), it.solution?.cells]),
        boards.map((_, index) => [index, index ? SOLUTION : undefined]),
      );
      assert.deepEqual(await collect(client.solveBatch({}), "results"), []);
      const [, rated] = await collect(client.rate({ boards: boards.slice(0, 2) }), "results");
      assert.equal(rated.rating.value, 1.2);
      const made = await collect(client.generate({ seed: "a", count: 300n }), "puzzles");
      const puzzles = made.map((it) => it.puzzle);
      const minimized = await collect(client.minimize({ boards: puzzles }), "results");
      assert.deepEqual(minimized.map((it) => it.puzzle), puzzles);
      const forms = await collect(client.canonicalize({ boards: puzzles }), "results");
      assert.equal(new Set(forms.map((it) => it.canonical.cells)).size, 300);
      assert.match((await client.draw({ puzzle: puzzles[0] })).svg, /^<svg /);
      const listed = client.enumerateSolutions({ board: { cells: EMPTY }, limit: 2500n });
      assert.equal((await collect(listed, "solutions")).length, 2500);
    });

    test("failures keep their code and their details", async () => {
      await assert.rejects(
        client.solve({ board: { cells: "ü" } }),
        failure(Code.InvalidArgument, "MALFORMED_BOARD"),
      );
      await assert.rejects(
        collect(client.solveBatch({ options: { workLimit: 10n ** 18n } }), "results"),
        failure(Code.InvalidArgument, "LIMIT_TOO_HIGH"),
      );
      const endless = client.solveBatch(
        { boards: [{ cells: EMPTY }], options: ENDLESS },
        { timeoutMs: 100 },
      );
      await assert.rejects(collect(endless, "results"), { code: Code.DeadlineExceeded });
    });

    if (isBidirectional) {
      test("streams both ways, up to a failure", async () => {
        const cells = new TextEncoder().encode(PUZZLE.repeat(500));
        async function* requests() {
          yield* [{ cells }, { cells }, { cells: cells.slice(1) }];
        }
        let solutions = "";
        await assert.rejects(async () => {
          for await (const response of client.solvePacked(requests())) {
            solutions += new TextDecoder().decode(response.solutions);
          }
        }, failure(Code.InvalidArgument, "MALFORMED_REQUEST"));
        assert.equal(solutions, SOLUTION.repeat(1000));
      });
    }
  });
}
