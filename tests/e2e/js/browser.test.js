// The package in Chromium: by a script tag from another origin, and through a bundler.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";

import { chromium } from "playwright-core";
import { createClient } from "sudokud";
import { build, createServer, preview } from "vite";

import { CHROMIUM, EMPTY, PUZZLE, SERVER, SOLUTION, all } from "./support.js";

const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

const loopback = { host: "127.0.0.1", port: 0, cors: true };
const [killer] = await all(createClient(SERVER).generate({ seed: "page", layout: 1 }), "puzzles");

async function serveFiles(t, outDir) {
  const server = await preview({ logLevel: "warn", build: { outDir }, preview: loopback });
  t.after(() => server.close());
  return server.resolvedUrls.local[0];
}

function writePage(folder, html) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/index.html`, `<!doctype html>${html}`);
}

/** The page must set the global `sudokud`. */
async function tryPage(t, address) {
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.goto(address);
  await page.waitForFunction("globalThis.sudokud");
  const found = await page.evaluate(async ([puzzle, empty, server]) => {
    const { createClient, createSolver, Layout, Mode } = globalThis.sudokud;
    const solver = createSolver();
    const controller = new AbortController();
    const options = { mode: Mode.COUNT, countLimit: 2n ** 62n };
    const endless = solver.solve({ board: { cells: empty }, options }, { signal: controller.signal }).catch((it) => it.code);
    const { value } = await solver.generate({ seed: "page", layout: Layout.KILLER }).next();
    // The page goes on drawing during the search.
    await new Promise(requestAnimationFrame);
    controller.abort();
    const answers = await Promise.all([solver, createClient(server)].map((it) => it.solve({ board: { cells: puzzle } })));
    return [await endless, value.puzzles[0].puzzle, ...answers.map((it) => it.solution.cells)];
  }, [PUZZLE, EMPTY, SERVER]);
  assert.deepEqual(found, [1, killer.puzzle, SOLUTION, SOLUTION]);
}

test("a script tag, from another origin", async (t) => {
  writePage("plain", `<script src="${await serveFiles(t, "node_modules/sudokud/dist")}sudokud.js"></script>`);
  await tryPage(t, await serveFiles(t, "plain"));
});

test("Vite, in a build and in its development server", async (t) => {
  writePage("app", '<script type="module">import * as all from "sudokud"; globalThis.sudokud = all;</script>');
  await build({ root: "app", logLevel: "warn" });
  await tryPage(t, await serveFiles(t, "app/dist"));

  const server = await createServer({ root: "app", logLevel: "warn", server: { ...loopback, fs: { allow: [".."] } } });
  t.after(() => server.close());
  await tryPage(t, (await server.listen()).resolvedUrls.local[0]);
});
