// What only the engine does, and what only a client does.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import process from "node:process";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { Code, createClient, createSolver } from "sudokud";

import { EMPTY, ENDLESS, PUZZLE, SERVER_WITH_TOKENS, SOLUTION, all, fails } from "./support.js";

const board = { cells: PUZZLE };

async function untilIdle() {
  for (let tries = 0; tries < 200; tries++) {
    const before = process.cpuUsage();
    await setTimeout(100);
    if (process.cpuUsage(before).user < 10_000) return;
  }
  assert.fail("the work went on");
}

test("a call that is cancelled, left or not read takes no more time", async () => {
  const solver = createSolver();
  await fails(solver.solve(ENDLESS, { timeoutMs: 300 }), Code.DeadlineExceeded);
  const request = { board: { cells: EMPTY }, limit: 2n ** 62n };
  for await (const response of solver.enumerateSolutions(request)) if (response) break;
  await solver.enumerateSolutions(request).next();
  await untilIdle();
});

test("closing fails the calls that are under way, and later ones", async () => {
  const solver = createSolver();
  const endless = solver.solve(ENDLESS);
  await solver.solve({ board });
  solver.close();
  await fails(endless, Code.Canceled, undefined, /closed/);
  await fails(solver.read(PUZZLE), Code.Canceled, undefined, /closed/);
  await untilIdle();
});

test("a program waits for its calls, then ends by itself, and has seeds of its own", () => {
  const body = "createSolver().generate({}).next().then((it) => console.log(it.value.seed))";
  const seeds = [
    ["module", `import { createSolver } from "sudokud"; ${body}`],
    ["commonjs", `const { createSolver } = require("sudokud"); ${body}`],
  ].map(([type, source]) => `${execFileSync(process.execPath, [`--input-type=${type}`, "-e", source], { timeout: 60_000 })}`);
  assert.match(seeds.join(""), /^([0-9a-f]{16}\n){2}$/);
  assert.notEqual(seeds[0], seeds[1]);
});

test("an engine that could not be loaded is loaded at a later call", async () => {
  const wasm = `${mkdtempSync(`${tmpdir()}/`)}/moved.wasm`;
  const solver = createSolver({ wasm });
  await fails(solver.solve({ board }), Code.Unavailable, undefined, /cannot load the engine from .*moved\.wasm/);
  copyFileSync(new URL(import.meta.resolve("sudokud/sudokud.wasm")), wasm);
  assert.equal((await solver.solve({ board })).solution.cells, SOLUTION);
});

test("a worker that fails takes its calls with it, and not the program", async () => {
  const emptyModule = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
  await fails(createSolver({ wasm: emptyModule }).solve({ board }), Code.Internal, undefined, /worker failed/);
});

test("a reading says what a screen needs", async () => {
  const solver = createSolver();
  const { board, digits, cells, groups } = await solver.read("1 . | 3 .\n3 . | . 2\n----+----\n. 1 | 4 .\n4 . | . 1\n");
  assert.deepEqual([board.variant.cells, digits, groups.length], ["1.3.3..2.14.4..1", [1, 2, 3, 4], 12]);
  assert.deepEqual(cells.slice(3, 5), [{ row: 1, column: 4, digits }, { row: 2, column: 1, digits: [3] }]);
  await fails(solver.read(PUZZLE.slice(1)), Code.InvalidArgument, "MALFORMED_BOARD", /found 80/);
  await fails(solver.read("hello"), Code.InvalidArgument, "MALFORMED_BOARD", /no puzzle/);
});

test("a client sends its token in every kind of call", async () => {
  const client = createClient(SERVER_WITH_TOKENS, { token: "s3cret\n" });
  assert.equal((await client.solve({ board })).solution.cells, SOLUTION);
  assert.equal((await all(client.solveStream([{ boards: [board] }]), "results")).length, 1);
  await fails(createClient(SERVER_WITH_TOKENS).solve({ board }), Code.Unauthenticated, "TOKEN_MISSING");
  await fails(createClient(SERVER_WITH_TOKENS, { token: "other" }).rate({}).next(), Code.Unauthenticated, "TOKEN_REFUSED");
});

test("a server that breaks off, or is gone, is unavailable", async () => {
  const server = createServer((request, response) => {
    response.writeHead(200, { "content-type": request.headers["content-type"] }).write("\0", () => response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const client = createClient(`http://127.0.0.1:${server.address().port}`);
  await fails(client.solve({ board }), Code.Unavailable);
  await fails(client.rate({}).next(), Code.Unavailable);
  await once(server.close(), "close");
  await fails(client.solve({ board }), Code.Unavailable);
});

test("a token goes to another host only with TLS or leave", () => {
  // A client connects only when it is called.
  for (const host of ["sudoku.invalid", "localhost.invalid", "127.0.0.1.invalid", "localhost@sudoku.invalid"]) {
    assert.throws(() => createClient(`http://${host}`, { token: "s3cret" }), /plain text/);
    createClient(`https://${host}`, { token: "s3cret" });
    createClient(`http://${host}`, { token: "s3cret", allowPlaintextToken: true });
  }
  assert.throws(() => createClient("http://[::1]", { token: "s3cret 2" }), /^TypeError: token must[^3]*$/);
  assert.throws(() => createClient("localhost:50051"), /starts with http/);
});
