// node benchmark.js CORPUS...: the time for each board of files of classic boards, or of JSON lines
// with a `board`. It is the median of five runs after one to warm up, from the request to the last response.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import process from "node:process";

import { BoardSchema, Outcome, createSolver, fromJson } from "sudokud";

const RUNS = 5;
const BOARDS_IN_REQUEST = 8192;

const solver = createSolver();

/**
 * @param {string[]} lines
 * @returns {() => Promise<number>} It solves them all, and gives the number that have a solution.
 */
function prepare(lines) {
  const isSolved = (/** @type {number} */ outcome) => outcome === Outcome.UNIQUE || outcome === Outcome.MULTIPLE;
  /**
   * @template T
   * @param {AsyncIterable<T>} responses
   * @param {(response: T) => ArrayLike<number> & Iterable<number>} outcomesOf
   */
  async function count(responses, outcomesOf) {
    let solved = 0;
    for await (const response of responses) for (const outcome of outcomesOf(response)) solved += Number(isSolved(outcome));
    return solved;
  }
  if (lines[0].startsWith("{")) {
    const boards = lines.map((line) => fromJson(BoardSchema, JSON.parse(line).board));
    return () => count(solver.solveBatch({ boards }), (it) => it.results.map((result) => result.outcome));
  }
  const requests = Array.from({ length: Math.ceil(lines.length / BOARDS_IN_REQUEST) }, (_, n) => ({
    cells: new TextEncoder().encode(lines.slice(n * BOARDS_IN_REQUEST, (n + 1) * BOARDS_IN_REQUEST).join("")),
  }));
  return () => count(solver.solvePacked(requests), (it) => it.outcomes);
}

console.log("| Corpus | Solved | µs a board |\n|---|--:|--:|");
for (const path of process.argv.slice(2)) {
  const lines = readFileSync(path, "utf8").trim().split("\n");
  const run = prepare(lines);
  const solved = await run();
  const times = [];
  for (let n = 0; n < RUNS; n++) {
    const start = performance.now();
    await run();
    times.push(performance.now() - start);
  }
  const median = times.sort((a, b) => a - b)[RUNS >> 1];
  console.log(`| ${basename(path)} | ${solved} of ${lines.length} | ${((median * 1000) / lines.length).toFixed(2)} |`);
}
