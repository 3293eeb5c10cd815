// A test with a page of its own, and what many tests need.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Player, launch, todays } from "./player.js";

const browser = await launch();
after(() => browser.close());

export const easy = await todays("LEVEL_EASY");
export const [first] = easy.blanks;
export const wrongDigit = `${(easy.solution[first] % 9) + 1}`;
export const indexOf = ({ row, column }) => (row - 1) * 9 + column - 1;

export function play(name, query, body, options) {
  test(name, async (t) => {
    const player = await Player.open(browser, query, options);
    t.after(() => player.page.close());
    await body(player, player.page);
    assert.deepEqual(player.errors, []);
  });
}
