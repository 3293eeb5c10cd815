// What the tests share. `run` sets the environment.

import assert from "node:assert/strict";
import process from "node:process";

import { reasonOf } from "sudokud";

export const { SERVER, SERVER_WITH_TOKENS, CHROMIUM, SUDOKUD_SHARED } = process.env;

export const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const EMPTY = ".".repeat(81);
/** A count that never ends. */
export const ENDLESS = { board: { cells: EMPTY }, options: { mode: 3, countLimit: 2n ** 62n } };

/** The items of one list in each response, end to end. */
export const all = async (responses, list) => (await Array.fromAsync(responses)).flatMap((it) => [...it[list]]);

export function fails(promise, code, reason, message = /./) {
  return assert.rejects(promise, (error) => {
    assert.deepEqual([error.code, reasonOf(error)], [code, reason], error.message);
    assert.match(error.message, message);
    return true;
  });
}
