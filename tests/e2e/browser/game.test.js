// Entries, notes, undo and storage, with no server.

import assert from "node:assert/strict";

import { easy, first, play, wrongDigit } from "./play.js";
import { todays } from "./player.js";

play("today's puzzle is played to the end, by mouse and then by keyboard", {}, async (player) => {
  assert.equal(await player.board(), easy.puzzle);
  const byMouse = easy.blanks.slice(0, 12);
  for (const index of byMouse) {
    await player.cell(index).click();
    await player.click(easy.solution[index]);
  }
  // The way passes over givens, which must ignore a digit.
  for (let index = byMouse.at(-1) + 1; index < 81; index++) {
    const keys = index % 9 ? ["ArrowRight"] : ["ArrowRight", "ArrowDown"];
    keys.push(easy.blanks.includes(index) ? easy.solution[index] : "1");
    for (const key of keys) await player.page.keyboard.press(key);
  }
  assert.equal(await player.board(), easy.solution);
  assert.equal(await player.text("#title"), "Solved");
});

play("a mistake is marked until it is erased", {}, async (player) => {
  await player.enter(first, wrongDigit, "h");
  assert.deepEqual(await player.mistakes(), [first]);
  assert.match(await player.cell(first).getAttribute("aria-label"), /mistake/);
  assert.equal(await player.text("#title"), "1 mistake");
  await player.click("Erase");
  assert.deepEqual([await player.board(), await player.mistakes()], [easy.puzzle, []]);
});

play("a game outlives a reload, another level and going back, and so does its undo", {}, async (player, page) => {
  await player.enter(easy.blanks[1], "n", "4", "7", "n");
  await player.enter(first, easy.solution[first]);
  const shown = async () => [await player.board(), await player.marks()];
  const progress = await shown();
  await player.press(wrongDigit);
  await player.reload();
  await player.press("Control+z");
  assert.deepEqual(await shown(), progress);

  await player.click("Hard");
  await player.settled();
  assert.equal(await player.board(), (await todays("LEVEL_HARD")).puzzle);
  await page.goBack();
  await player.settled();
  assert.deepEqual(await shown(), progress);
  await page.goto("about:blank");
  await page.goBack();
  await player.settled();
  assert.deepEqual(await shown(), progress);

  for (let moves = 0; moves < 3; moves++) await player.click("Undo");
  assert.deepEqual(await shown(), [easy.puzzle, Array(81).fill("")]);
  assert.ok(await page.locator("#undo").isDisabled());
});

play("the notes that an entry removed come back when no entry rules them out", {}, async (player) => {
  const [, second, third] = easy.blanks;
  assert.ok(third < 9, "they are in one row");
  const digit = easy.solution[first];
  const note = async () => (await player.marks())[second];
  await player.enter(second, "n", digit, "n");
  await player.enter(first, digit);
  assert.equal(await note(), "");
  await player.enter(third, digit);
  await player.enter(first, "Delete");
  assert.equal(await note(), "");
  await player.enter(third, "Delete");
  assert.equal(await note(), digit);
});

play("after a night, today's puzzle is offered, and yesterday's is not taken away", {}, async (player, page) => {
  assert.ok(await page.locator("#today").isHidden());
  await page.clock.fastForward("20:00:00");
  await page.locator("#today").waitFor();
  await player.reload();
  assert.equal(await player.board(), easy.puzzle);
  await player.click("Play today’s puzzle");
  await player.settled();
  assert.equal(await player.board(), (await todays("LEVEL_EASY", "2026-03-12")).puzzle);
});

play("a browser that cannot save says so, and plays on", {}, async (player, page) => {
  await page.evaluate("Storage.prototype.setItem = () => { throw new Error('full'); }; 0");
  await player.enter(first, easy.solution[first]);
  assert.match(await player.text("#text"), /cannot save/);
});

play("once it has opened, it opens with no network", {}, async (player, page) => {
  await page.evaluate("navigator.serviceWorker.ready.then(() => 0)");
  await page.context().route("**", (route) => route.abort());
  await page.context().setOffline(true);
  await page.goto(`${page.url()}level=medium`);
  await player.settled();
  await player.press("h");
  assert.equal(await player.text("#title"), "A nudge");
}, { serviceWorkers: "allow", hasRealClock: true });

const phone = { viewport: { width: 320, height: 640 }, colorScheme: "dark" };
for (const kind of ["classic", "samurai"]) {
  play(`a ${kind} fits a phone`, { kind }, async (player, page) => {
    await player.press("h", "h");
    assert.equal(await page.locator("html").evaluate((html) => html.scrollWidth), 320);
  }, phone);
}
