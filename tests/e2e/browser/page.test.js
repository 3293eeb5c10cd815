// Plays examples/browser against a real server.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PAGE, Player, SERVER_WITHOUT_CORS, call, launch, todays } from "./player.js";

const browser = await launch();
after(() => browser.close());

const easy = await todays("LEVEL_EASY");
const diabolical = await todays("LEVEL_DIABOLICAL");
const [first] = easy.blanks;
const wrongDigit = `${(easy.solution[first] % 9) + 1}`;
const indexOf = ({ row, column }) => (row - 1) * 9 + column - 1;

function play(name, query, body, options) {
  test(name, async (t) => {
    const player = await Player.open(browser, query, options);
    t.after(() => player.page.close());
    await body(player, player.page);
    assert.deepEqual(player.errors, []);
  });
}

/** Holds back the calls of a method until the function that it gives is called. */
async function hold(page, method) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(`**/${method}`, (route) => promise.then(() => route.continue()));
  return resolve;
}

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
  await player.settled();
  assert.equal(await player.board(), easy.solution);
  assert.equal(await player.text("#title"), "Solved");
});

play("mistakes are marked, whether or not they clash", {}, async (player) => {
  const tries = easy.blanks.slice(1).flatMap((index) => [..."123456789"].map((digit) => ({ index, digit })));
  const attempts = tries.map(({ index, digit }) => ({
    puzzle: { cells: easy.puzzle },
    attempt: { cells: [...easy.puzzle].with(index, digit).join("") },
  }));
  const { results } = await call("CheckAttempts", { attempts });
  const quiet = tries[results.findIndex(({ verdict }) => verdict === "VERDICT_DEAD_END")];
  const clash = easy.puzzle.slice(first - (first % 9)).match(/\d/)[0];

  await player.cell(quiet.index).click();
  await player.press(quiet.digit);
  await player.cell(first).click();
  await player.press(clash, "h");
  assert.deepEqual(await player.mistakes(), [first, quiet.index]);
  assert.match(await player.cell(first).getAttribute("aria-label"), /mistake/);
  assert.equal(await player.text("#title"), "2 mistakes");

  await player.press("Backspace");
  assert.deepEqual(await player.mistakes(), [quiet.index]);
  await player.cell(quiet.index).click();
  await player.click("Erase");
  assert.equal(await player.board(), easy.puzzle);
  assert.deepEqual(await player.mistakes(), []);
});

play("a hint is a nudge, then the whole step, then a move; notes do not mislead it", {}, async (player) => {
  const [step] = (await call("Hint", { puzzle: { cells: easy.puzzle } })).steps;
  const [{ cell, digit }] = step.placements;
  await player.cell(first).click();
  await player.press("n", wrongDigit);
  assert.equal(await player.text(".mark"), wrongDigit);

  await player.click("Hint");
  await player.settled();
  assert.equal(await player.text("#text"), step.nudge);
  assert.deepEqual(await player.cellsThat(".area"), step.area.map(indexOf));
  assert.equal(await player.count(".mark.placed"), 0);

  await player.click("Show me");
  assert.equal(await player.text("#text"), step.explanation);
  assert.deepEqual(await player.cellsThat(`:has(.mark-${digit}.placed)`), [indexOf(cell)]);

  await player.click("Apply");
  await player.settled();
  assert.equal((await player.board())[indexOf(cell)], `${digit}`);
  assert.equal(await player.text("#title"), "A nudge");
});

play("hints draw chains, and finish a diabolical puzzle", { level: "diabolical" }, async (player, page) => {
  let request, steps = [], mostLinks = 0;
  const eliminated = new Set();
  page.on("request", (it) => {
    if (it.url().endsWith("/Hint") && it.method() === "POST") request = it.postDataJSON();
  });
  await player.press("h");
  while ((await player.text("#title")) !== "Solved") {
    if (!steps.length) ({ steps } = await call("Hint", request));
    // Closing the hint makes the page ask anew, so it must have remembered the eliminations.
    if (steps[0].links) {
      await player.press("Escape", "h");
      ({ steps } = await call("Hint", request));
    }
    const { explanation, links = [], eliminations = [] } = steps.shift();
    mostLinks = Math.max(mostLinks, links.length);
    for (const mark of eliminations.map((it) => JSON.stringify(it))) {
      assert.ok(!eliminated.has(mark), `${mark} goes twice`);
      eliminated.add(mark);
    }
    await player.page.keyboard.press("h");
    assert.equal(await player.text("#text"), explanation);
    if (eliminations.length) {
      assert.equal(await player.count(".mark.eliminated"), eliminations.length);
      for (const kind of ["strong", "weak"]) {
        const wanted = links.filter((link) => link.kind === `LINK_KIND_${kind.toUpperCase()}`);
        assert.equal(await player.count(`#links .${kind} path`), wanted.length);
      }
    }
    await player.press("h");
  }
  assert.equal(await player.board(), diabolical.solution);
  assert.ok(mostLinks > 4);
});

play("each level has its puzzle, and keeps its progress", {}, async (player) => {
  await player.cell(first).click();
  await player.press(easy.solution[first]);
  const progress = await player.board();
  await player.click("Diabolical");
  await player.settled();
  assert.equal(await player.board(), diabolical.puzzle);
  await player.click("Easy");
  assert.equal(await player.board(), progress);
});

play("a late reply is not used", {}, async (player, page) => {
  const releases = [await hold(page, "Generate"), await hold(page, "Hint")];
  let dropped = page.waitForEvent("requestfailed", (request) => request.url().endsWith("/Generate"));
  await player.click("Hard");
  await player.click("Easy");
  await dropped;

  dropped = page.waitForEvent("requestfailed", (request) => request.url().endsWith("/Hint"));
  await player.click("Hint");
  await player.cell(first).click();
  await player.press(easy.solution[first]);
  await dropped;

  for (const release of releases) release();
  await player.press("Delete");
  assert.equal(await player.board(), easy.puzzle);
  assert.equal(await player.text("#title"), `${easy.blanks.length} cells to go`);
});

play("a server that refuses this origin is reported", { server: SERVER_WITHOUT_CORS }, async (player, page) => {
  const alert = await page.getByRole("alert").innerText();
  assert.ok(alert.includes(`Cannot reach the server at ${SERVER_WITHOUT_CORS}`), alert);
  assert.ok(alert.includes(`--cors-origin ${PAGE}`), alert);
});

play("a server lost in mid-game is reported, and the game goes on after a retry", {}, async (player, page) => {
  await page.context().setOffline(true);
  await player.cell(first).click();
  await player.press(wrongDigit);
  assert.match(await page.getByRole("alert").innerText(), /Cannot reach the server/);

  await page.context().setOffline(false);
  await player.click("Try again");
  await player.settled();
  assert.ok(await page.getByRole("alert").isHidden());
  assert.deepEqual(await player.mistakes(), [first]);
});

play("an error at the end of a stream is shown as text", {}, async (player, page) => {
  const body = '{"seed": "x"}\n{"error": {"code": "unavailable", "message": "<b>busy</b>"}}\n';
  await page.route("**/Generate", (route) => route.fulfill({ contentType: "application/x-ndjson", body }), { times: 1 });
  await player.click("Diabolical");
  await player.settled();
  assert.equal(await player.text("#failure-text"), "<b>busy</b>");
  await player.click("Try again");
  await player.settled();
  assert.equal(await player.board(), diabolical.puzzle);
});

const phone = { viewport: { width: 320, height: 640 }, colorScheme: "dark" };
play("the page fits a phone", {}, async (player, page) => {
  await player.press("h", "h");
  assert.equal(await page.locator("html").evaluate((html) => html.scrollWidth), 320);
}, phone);
