// The engine in WebAssembly, which has 32 bits and other vectors, gives the server's replies.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { ConstraintKind, Layout, Level, Symmetry, Technique, createClient, createSolver } from "sudokud";

import { SERVER, SUDOKUD_SHARED, all } from "./support.js";

const [solver, client] = [createSolver(), createClient(SERVER)];

async function same(ask) {
  const [local, remote] = await Promise.all([ask(solver), ask(client)]);
  assert.deepEqual(local, remote);
  return local;
}

/** Which other solution is found may differ between backends. */
async function askAll(board) {
  await same(async (it) => ({ ...(await it.solve({ board })), otherSolution: undefined }));
  await same((it) => it.explain({ board, trueCandidatesOnly: true }));
  await same((it) => all(it.rate({ boards: [board], workLimit: 20_000n }), "results"));
  await same((it) => all(it.canonicalize({ boards: [board] }), "results"));
  const { steps, candidates } = await same((it) => it.hint({ puzzle: board, toEnd: true, workLimit: 20_000n, language: "es" }));
  await same((it) => it.draw({ puzzle: board, ...(steps.length && { attempt: { candidates }, step: steps[0] }) }));
}

const layouts = Object.values(Layout).filter((it) => it > 0);
const recipes = [
  { count: 200n },
  { count: 20n, level: Level.HARD, symmetry: Symmetry.ROTATE_180 },
  { count: 5n, level: Level.DIABOLICAL, version: 2 },
  { level: Level.EXTREME },
  { technique: Technique.X_WING },
  { firstIndex: 2n ** 40n, maxTechnique: Technique.NAKED_PAIR },
  ...layouts.flatMap((layout) => [{ layout }, { layout, count: 2n, level: Level.HARD, version: 2 }]),
  ...[4, 6, 12, 16].map((size) => ({ variant: { size }, ...(size > 9 && { level: Level.MEDIUM }) })),
  { variant: { constraints: [{ kind: ConstraintKind.ANTI_KNIGHT }, { kind: ConstraintKind.DIAGONALS }] } },
  { variant: { grids: [{ row: 1, column: 1 }, { row: 7, column: 7 }] }, level: Level.HARD, version: 2 },
];

test("a seed gives the same puzzles, and those the same answers", async () => {
  for (const recipe of recipes) {
    const puzzles = await same((it) => all(it.generate({ ...recipe, seed: "same" }), "puzzles"));
    await askAll(puzzles[0].puzzle);
  }
});

const examples = `${SUDOKUD_SHARED}/rules/iss_examples.jsonl`;
const skip = !existsSync(examples) && "SKIPPED: SUDOKUD_SHARED does not name the public data";

test("so do the examples of Interactive Sudoku Solver, which have every kind of rule", { skip }, async () => {
  const lines = readFileSync(examples, "utf8").trim().split("\n");
  const unsupported = (error) => assert.match(error.message, /^\[invalid_argument\]/);
  const readings = await Promise.all(lines.map((line) => solver.read(JSON.parse(line).iss).catch(unsupported)));
  const [boards, options] = [readings.flatMap((it) => it?.board ?? []), { workLimit: 2000n }];
  const results = await same(async (it) => {
    const found = await all(it.solveBatch({ boards, options }), "results");
    return found.map(({ outcome, solution }) => ({ outcome, solution }));
  });
  assert.ok(results.filter((it) => it.solution).length > lines.length / 2);
  for (const puzzle of boards) await same((it) => it.draw({ puzzle }));
});
