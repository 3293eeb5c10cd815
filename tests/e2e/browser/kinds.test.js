// Every kind of puzzle, and pasted ones.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import process from "node:process";

import { play } from "./play.js";
import { call } from "./player.js";

const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const killer = (await call("Generate", { seed: "paste", layout: "LAYOUT_KILLER", variant: { size: 6 } })).puzzles[0];

/** Presses H, inside the page, until so many more digits are placed or no hint is left. Gives the title. */
const followHints = (page, placements = Infinity) =>
  page.evaluate(`(async () => {
    const title = () => document.getElementById("title").textContent;
    const digits = () => document.querySelectorAll(".digit").length;
    const goal = digits() + ${placements};
    while (digits() < goal && !/Solved|No hint|notes|mistake/.test(title())) {
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "h" }));
      while (document.querySelector("[aria-busy=true]")) await new Promise((next) => setTimeout(next));
    }
    return title();
  })()`);

play("there is a kind for each layout, and hints lead on in each kind", { level: "hard" }, async (player, page) => {
  const missing = await page.evaluate(`Promise.all([import("sudokud"), import("./kinds.js")]).then(([{ Layout }, { KINDS }]) =>
    Object.values(Layout).filter((it) => it > 0 && ![...KINDS.values()].some((kind) => kind.recipe.layout === it)))`);
  assert.deepEqual(missing, []);
  const pictures = new Set();
  const kinds = await page.locator("#kinds option:not([hidden])").evaluateAll((options) => options.map((it) => it.value));
  for (const kind of kinds) {
    await page.selectOption("#kinds", kind);
    await player.settled();
    pictures.add(await page.locator("#rules").getAttribute("src"));
    assert.equal(await followHints(page, 3), "A nudge", kind);
  }
  assert.equal(pictures.size, kinds.length);
});

play("a large board takes letters, and the arrows cross a samurai's gaps", { kind: "16x16" }, async (player, page) => {
  const blank = (await player.board()).indexOf(".");
  await player.enter(blank, "g");
  assert.equal((await player.board())[blank], "G");
  await page.selectOption("#kinds", "samurai");
  await player.settled();
  await player.enter(8, "ArrowRight", "ArrowUp");
  assert.match(await page.locator("[aria-selected=true]").getAttribute("aria-label"), /^Row 21, column 13/);
});

play("a sound puzzle is rated, played and kept", {}, async (player) => {
  await player.paste(PUZZLE.replace(/.{9}/g, "$&\n"));
  assert.match(await player.text("#text"), /sound.*rated 1\.2, easy/);
  await player.enter(2, "4");
  await player.reload();
  assert.equal(await player.board(), `534${PUZZLE.slice(3)}`);
});

play("links are opened, and so is a board with digits from 0 and an extra cell", {}, async (player, page) => {
  const link = (to) => `${execFileSync(process.env.SUDOKUD, ["convert", "--to", to, JSON.stringify(killer.puzzle)])}`;
  const clone = { kind: "CONSTRAINT_KIND_CLONE", cells: [{ row: 1, column: 1 }, { row: 5, column: 1 }] };
  const variant = { size: 4, shape: { fromZero: true, extraCells: 1 }, cells: "..../3.1./2.../..0./", constraints: [clone] };
  for (const text of [link("fpuzzles"), link("sudokupad"), JSON.stringify({ variant })]) {
    await player.paste(text);
    assert.match(await player.text("#text"), /is sound/);
    assert.equal(await followHints(page), "Solved");
  }
  // The page's last cell lies on the name that the picture gives it.
  const svg = decodeURIComponent(await page.locator("#rules").getAttribute("src"));
  const [, top, height] = svg.match(/viewBox="\S+ (\S+) \S+ (\S+)"/).map(Number);
  const [picture, cell] = await Promise.all([page.locator("#rules"), player.cell(16)].map((it) => it.boundingBox()));
  const y = picture.y + ((svg.match(/y="(\d+)">r5c1</)[1] - top) / height) * picture.height;
  assert.ok(cell.y + 0.8 * cell.height < y && y < cell.y + cell.height);
});

play("marks that a puzzle gives cannot be erased", {}, async (player) => {
  const candidates = [...PUZZLE].map((it, index) => (index === 2 ? ".2.4....." : "123456789".replace(/./g, (digit) => (".".concat(digit).includes(it) ? digit : "."))));
  await player.paste(candidates.join(""));
  await player.enter(2, "n", "2", "1", "Delete");
  assert.equal((await player.marks())[2], "24");
});

play("a typo is found, in a given and in a clue", {}, async (player) => {
  await player.paste(`531${PUZZLE.slice(3)}`);
  assert.equal(await player.text("#title"), "Not sound: it has no solution");
  assert.deepEqual([await player.text("#text"), await player.cellsThat(".area")], ["The given in r1c3 may be meant as 4.", [2]]);

  const typo = structuredClone(killer.puzzle);
  const [cage] = typo.variant.constraints;
  cage.value += 1;
  await player.paste(JSON.stringify(typo));
  assert.match(await player.text("#text"), new RegExp(`The cage at r1c1 may be meant as ${cage.value - 1}\\.`));
});

play("several solutions, and text that is no puzzle, are told apart", {}, async (player, page) => {
  await player.paste(".".repeat(27) + PUZZLE.slice(27));
  assert.equal(await player.text("#title"), "Not sound: it has several solutions");
  await player.paste(PUZZLE.slice(1));
  assert.deepEqual([await player.text("#title"), await player.text("#text")], ["That puzzle cannot be read", "expected 81 cells, found 80"]);
  await player.paste('{"variant": {"<img src=x>": 1}}');
  assert.match(await player.text("#text"), /<img src=x>/);
  assert.ok(await page.getByRole("alert").isHidden());
});
