// The page with `?server=`.

import assert from "node:assert/strict";

import { easy, first, play, wrongDigit } from "./play.js";
import { PAGE, SERVER, SERVER_WITHOUT_CORS } from "./player.js";

const query = { server: SERVER };

/** Holds back the calls of a method until the function that it gives is called. */
async function hold(page, method) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(`**/${method}`, (route) => promise.then(() => route.continue()));
  return resolve;
}

play("a late reply is not used", query, async (player, page) => {
  const releases = [await hold(page, "Generate"), await hold(page, "Hint")];
  const requested = (method) => page.waitForRequest((request) => request.url().endsWith(method));
  const dropped = (method) => page.waitForEvent("requestfailed", (request) => request.url().endsWith(method));
  await Promise.all([requested("/Generate"), player.click("Hard")]);
  await Promise.all([dropped("/Generate"), player.click("Easy")]);
  await player.settled();
  await Promise.all([requested("/Hint"), player.click("Hint")]);
  await Promise.all([dropped("/Hint"), player.enter(first, easy.solution[first])]);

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

play("a lost server moves nothing, hides no mistake, and is tried again unasked", query, async (player, page) => {
  const place = () => page.locator("#board").boundingBox();
  const before = await place();
  await page.route(`${SERVER}/**`, (route) => route.abort());
  await player.enter(first, wrongDigit);
  assert.deepEqual(await player.mistakes(), [first]);
  await player.press("Delete", "h");
  assert.match(await page.getByRole("alert").innerText(), /Cannot reach the server/);
  assert.deepEqual(await place(), before);

  await player.reload();
  await player.press("h");
  assert.equal(await player.board(), easy.puzzle);
  await page.unroute(`${SERVER}/**`);
  await page.getByText("A nudge", { exact: true }).waitFor();
  assert.ok(await page.getByRole("alert").isHidden());
});

play("a server's error is shown as text, and its picture runs no script", query, async (player, page) => {
  const headers = { "access-control-allow-origin": "*" };
  const json = { code: "internal", message: "<b>broken</b>" };
  await page.route("**/Draw", (route) => route.fulfill({ status: 500, headers, json }), { times: 1 });
  await player.click("Medium");
  await player.settled();
  assert.equal(await player.text("#failure-text"), "<b>broken</b>");

  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 900" onload="throw 1"><script>throw 2</script></svg>';
  const body = Buffer.from([10, svg.length, ...Buffer.from(svg)]);
  await page.route("**/Draw", (route) => route.fulfill({ headers, contentType: "application/proto", body }));
  await player.click("Try again");
  await player.settled();
  assert.match(await player.text("#title"), /cells to go/);
});
