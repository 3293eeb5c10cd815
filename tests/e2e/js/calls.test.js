// One suite for the engine and for a server.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { Code, ConstraintKind, Level, Mode, Outcome, Technique, Verdict, createClient, createSolver } from "sudokud";

import { EMPTY, ENDLESS, PUZZLE, SERVER, SOLUTION, all, fails } from "./support.js";

const board = { cells: PUZZLE };

for (const [name, calls] of Object.entries({ engine: createSolver(), server: createClient(SERVER) })) {
  describe(name, () => {
    test("it solves, explains, grades, hints and draws", async () => {
      assert.equal((await calls.solve({ board })).solution.cells, SOLUTION);
      const { corrections } = await calls.explain({ board: { cells: `531${PUZZLE.slice(3)}` } });
      assert.deepEqual(corrections.map((it) => [it.cell.column, it.digits]), [[3, [4]]]);
      const attempts = [{ puzzle: board, text: `<answer>${SOLUTION}</answer>` }, { puzzle: board, attempt: board }];
      const { results } = await calls.checkAttempts({ attempts });
      assert.deepEqual(results.map((it) => it.verdict), [Verdict.COMPLETE, Verdict.ON_TRACK]);
      assert.deepEqual((await calls.checkAttempts({})).results, []);
      const [step] = (await calls.hint({ puzzle: board, language: "de-AT" })).steps;
      assert.equal(step.explanation, "In Block 2 passt eine 8 nur in r1c6.");
      assert.match((await calls.draw({ puzzle: board, step })).svg, /^<svg /);
    });

    test("it rates, minimizes, canonicalizes and enumerates", async () => {
      const [{ rating }] = await all(calls.rate({ boards: [board] }), "results");
      assert.deepEqual([rating.value, rating.level, rating.hardest], [1.2, Level.EASY, Technique.HIDDEN_SINGLE]);
      const [{ puzzle }] = await all(calls.minimize({ boards: [board] }), "results");
      assert.equal(puzzle.cells, ".3..7.......19.....98....6.8...6....4..8.3..17...2.....6....28....4.9..5....8..7.");
      const turned = { cells: [...PUZZLE].reverse().join("") };
      const [one, other] = await all(calls.canonicalize({ boards: [board, turned] }), "results");
      assert.deepEqual(one.canonical, other.canonical);
      const solutions = await all(calls.enumerateSolutions({ board: { cells: EMPTY }, limit: 2500n }), "solutions");
      assert.equal(new Set(solutions.map((it) => it.cells)).size, 2500);
    });

    test("a bad board spoils only its own result, and indices run on through a stream", async () => {
      const boards = [board, { cells: "12" }, ...Array(3000).fill(board)];
      const results = await all(calls.solveStream([{ boards }, {}, { boards }]), "results");
      assert.deepEqual(results.map((it) => Number(it.index)), [...Array(6004).keys()]);
      assert.deepEqual(results.filter((it) => it.outcome !== Outcome.UNIQUE).map((it) => it.index), [1n, 3003n]);
      assert.equal((await all(calls.solveBatch({ boards }), "results"))[1].detail, "expected 81 cells, found 2");

      async function* requests() {
        for (const mode of [Mode.CHECK_UNIQUE, Mode.COUNT]) yield { cells: Buffer.from(PUZZLE + EMPTY), options: { mode } };
      }
      const responses = await Array.fromAsync(calls.solvePacked(requests()));
      assert.deepEqual(responses.map((it) => [it.firstIndex, ...it.outcomes]), [[0n, 1, 2], [2n, 1, 2]]);
    });

    test("a failure has a code and a reason", async () => {
      await fails(calls.solve({ board: { cells: "12" } }), Code.InvalidArgument, "MALFORMED_BOARD", /found 2/);
      await fails(calls.generate({ maxGivens: 18, workLimit: 100n }).next(), Code.ResourceExhausted, "WORK_LIMIT_REACHED");
    });

    test("nothing in a request is passed over in silence", async () => {
      const cage = { kind: ConstraintKind.CAGE, cells: [{ row: 1, column: 1 }], value: 5 };
      const looped = { kind: ConstraintKind.OR };
      looped.constraints = [looped];
      for (const [variant, message] of [
        [{ constraint: [cage] }, /request\.board\.variant\.constraint: a Variant has no such field/],
        [{ constraints: cage }, /constraints: expected an array/],
        [{ constraints: [cage, null] }, /constraints\[1\]: expected an object/],
        [{ constraints: [{ ...cage, kind: "cage" }] }, /kind: expected a number such as ConstraintKind\./],
        [{ constraints: [{ ...cage, value: 5.5 }] }, /value: expected a whole number/],
        [{ constraints: [{ ...cage, cells: [[1, 1]] }] }, /cells\[0\]: expected an object, a Cell/],
        [{ cells: 5 }, /cells: expected a string/],
        [{ constraints: [looped] }, /too deeply/],
      ]) {
        await fails(calls.solve({ board: { variant } }), Code.InvalidArgument, "MALFORMED_REQUEST", message);
      }
      await fails(calls.solve(PUZZLE), Code.InvalidArgument, "MALFORMED_REQUEST", /request: expected an object/);
      assert.equal((await all(calls.generate({ count: 2 }), "puzzles")).length, 2);
    });

    test("a message may be spread and changed", async () => {
      const [{ puzzle }] = await all(calls.generate({ seed: "a", variant: { size: 4 } }), "puzzles");
      const constraints = [{ kind: ConstraintKind.CAGE, cells: [{ row: 1, column: 1 }], value: 3 }];
      const answer = await calls.solve({ board: { ...puzzle, id: undefined, variant: { ...puzzle.variant, cells: undefined, constraints } } });
      assert.deepEqual([answer.id, answer.solution.cells.slice(0, 4)], ["", "3124"]);
    });

    test("an option that would have no effect is refused", async () => {
      for (const options of [{ timeout: 1 }, AbortSignal.timeout(1), 100]) await assert.rejects(calls.solve({ board }, options), /no option/);
      await assert.rejects(calls.solvePacked({}).next(), /many requests/);
    });

    test("a deadline holds while a stream waits for a request", async () => {
      async function* stalling() {
        yield { boards: [board] };
        await new Promise(() => {});
      }
      await fails(all(calls.solveStream(stalling(), { timeoutMs: 200 }), "results"), Code.DeadlineExceeded);
    });

    test("an endless call keeps no other waiting, and can be ended in three ways", async () => {
      const controller = new AbortController();
      const endless = calls.solve(ENDLESS, { signal: controller.signal });
      assert.equal((await calls.solve({ board })).outcome, Outcome.UNIQUE);
      controller.abort();
      await fails(endless, Code.Canceled);
      await fails(calls.solve({ board }, { signal: controller.signal }), Code.Canceled);
      await fails(calls.solve(ENDLESS, { timeoutMs: 50 }), Code.DeadlineExceeded);
      const limited = await calls.solve({ ...ENDLESS, options: { ...ENDLESS.options, timeLimitMs: 50 } });
      assert.match(limited.detail, /the time limit/);
    });
  });
}
