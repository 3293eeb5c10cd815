// Hints, with no server. The expected ones come from a server.

import assert from "node:assert/strict";

import { easy, first, indexOf, play, wrongDigit } from "./play.js";
import { call, todays } from "./player.js";

const diabolical = await todays("LEVEL_DIABOLICAL");

/** Applies hints up to the explanation of the first that eliminates. */
async function untilElimination(player) {
  while (!(await player.count(".mark.eliminated"))) await player.press("h");
}

const eliminated = (player) =>
  player.page.locator(".mark.eliminated").evaluateAll((marks) => marks.map((it) => [Number(it.parentElement.dataset.value), it.textContent]));

for (const language of ["en-GB", "de-CH", "es"]) {
  play(`a hint is a nudge, then the whole step, then a move, in ${language}`, {}, async (player, page) => {
    const [step] = (await call("Hint", { puzzle: { cells: easy.puzzle }, language })).steps;
    const [{ cell, digit }] = step.placements;
    await player.click("Hint");
    await player.settled();
    assert.equal(await player.text("#text"), step.nudge);
    assert.equal(await page.locator("#text").getAttribute("lang"), language.slice(0, 2));
    assert.deepEqual(await player.cellsThat(".area"), step.area.map(indexOf));
    assert.equal(await player.count(".mark"), 0);

    // The term and the colours are a tap away.
    await page.getByText(`What is “${step.title}”?`).click();
    assert.ok(await page.getByText(step.definition).isVisible());
    await page.getByText("What the colours mean").click();
    assert.ok(await page.getByText("Where to look").isVisible());

    await player.click("Show me");
    assert.equal(await player.text("#text"), step.explanation);
    assert.deepEqual(await player.cellsThat(":has(.placed)"), [indexOf(cell)]);
    await player.click("Apply");
    await player.settled();
    assert.equal((await player.board())[indexOf(cell)], `${digit}`);
    assert.equal(await player.text("#title"), "A nudge");
  }, { locale: language });
}

play("by touch, a double tap is one stage, and a button closes the hint", {}, async (player, page) => {
  const doubleTap = async (id) => {
    await page.locator(id).dblclick({ delay: 30 });
    await player.settled();
  };
  await doubleTap("#hint");
  assert.equal(await player.text("#title"), "A nudge");
  await doubleTap("#hint");
  assert.deepEqual([await player.count(".mark.placed"), await player.board()], [1, easy.puzzle]);
  await doubleTap("#apply");
  assert.deepEqual([await player.text("#title"), (await player.board()).split(".").length], ["A nudge", easy.blanks.length]);
  const { y, height } = await page.locator("#close").boundingBox();
  assert.ok(y + height <= 668);
  await page.locator("#close").tap();
  assert.match(await player.text("#title"), /cells to go/);
}, { hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

play("the marks of a step that eliminates stay on the board", { level: "diabolical" }, async (player) => {
  await untilElimination(player);
  const expected = await player.marks();
  for (const [index, digit] of await eliminated(player)) expected[index] = expected[index].replace(digit, "");
  await player.press("h", "Escape");
  assert.deepEqual(await player.marks(), expected);
  assert.deepEqual(expected.map((it) => it !== ""), [...(await player.board())].map((it) => it === "."));
});

play("a step that the player has made is not repeated, and an edit changes the marks on show", { level: "diabolical" }, async (player) => {
  await untilElimination(player);
  const [expected, marks] = [await player.marks(), await eliminated(player)];
  await player.press("n");
  for (const [index, digit] of marks) {
    await player.enter(index, digit);
    expected[index] = expected[index].replace(digit, "");
    assert.deepEqual(await player.marks(), expected);
  }
  await player.press("h", "h");
  assert.deepEqual(await player.marks(), expected);
  for (const mark of await eliminated(player)) assert.ok(!marks.some((it) => `${it}` === `${mark}`));
});

play("a note that has lost its true digit is mentioned, and half-made notes are no mistake", { level: "diabolical" }, async (player) => {
  await untilElimination(player);
  const index = (await player.board()).indexOf(".");
  await player.enter(index, "n", diabolical.solution[index], "h");
  assert.deepEqual([await player.text("#title"), await player.cellsThat(".area")], ["Check your notes", [index]]);

  await player.click("Easy");
  await player.settled();
  await player.enter(first, wrongDigit, "h");
  assert.deepEqual([await player.text("#title"), (await player.marks()).join("")], ["A nudge", wrongDigit]);
  assert.match(await player.text("#aside"), new RegExp(`lack the true digit in r1c${first + 1}`));
});

play("unfinished notes are not filled in silently, and an erased entry returns to a hint's marks", { level: "diabolical" }, async (player) => {
  await untilElimination(player);
  const board = await player.board();
  const entries = diabolical.blanks.filter((index) => board[index] !== ".");
  for (const entry of entries) await player.enter(entry, "Delete");
  const { candidates } = await call("Hint", { puzzle: { cells: diabolical.puzzle } });
  const allowed = [...board].map((it, index) => (it === "." ? candidates.substr(9 * index, 9).replaceAll(".", "") : ""));
  assert.deepEqual(await player.marks(), allowed);

  const blank = board.indexOf(".");
  await player.press(...Array(entries.length + 1).fill("Control+z"));
  await player.enter(blank, "n", diabolical.solution[blank], "h", "h");
  assert.match(await player.text("#aside"), /filled in/);
});

play("the keyboard keeps its place through a hint", {}, async (player, page) => {
  await page.focus("#hint");
  await player.press("Enter", "Enter", "Enter", "Enter", "Enter");
  assert.equal((await player.board()).split(".").length, easy.blanks.length - 1);
});

play("hints draw chains, and finish a diabolical puzzle", { level: "diabolical" }, async (player) => {
  let mostLinks = 0;
  const seen = new Set();
  await player.press("h");
  while ((await player.text("#title")) !== "Solved") {
    await player.press("h");
    mostLinks = Math.max(mostLinks, await player.count("#links path"));
    for (const mark of (await eliminated(player)).map(String)) {
      assert.ok(!seen.has(mark), `${mark} goes twice`);
      seen.add(mark);
    }
    await player.press("h");
  }
  assert.equal(await player.board(), diabolical.solution);
  assert.ok(mostLinks > 4);
});
