// Opens the page on a fixed day, and works it as a player would. `run` sets the environment.

import process from "node:process";

import { chromium } from "playwright-core";

export const { PAGE, SERVER, SERVER_WITHOUT_CORS, CHROMIUM } = process.env;

// In Auckland it is already the next day, so a page that used UTC would get another puzzle.
const NOW = new Date("2026-03-10T20:00:00Z");
const TODAY = "2026-03-11";

export const launch = () => chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });

/** Calls the server past the page. The reply must be one message. */
export async function call(method, request) {
  const response = await fetch(`${SERVER}/sudoku.v1.SudokuService/${method}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(request),
  });
  return response.json();
}

/** The puzzle that the page should show, with the indexes of its blanks. */
export async function todays(level, seed = TODAY) {
  const { puzzles } = await call("Generate", { seed, level, symmetry: "SYMMETRY_ROTATE_180" });
  const { puzzle, solution } = puzzles[0];
  const blanks = [...puzzle.cells].flatMap((character, index) => (character === "." ? [index] : []));
  return { puzzle: puzzle.cells, solution: solution.cells, blanks };
}

export class Player {
  errors = [];

  static async open(browser, query = {}, { hasRealClock, ...options } = {}) {
    const viewport = { width: 1120, height: 800 };
    const page = await browser.newPage({ timezoneId: "Pacific/Auckland", viewport, serviceWorkers: "block", ...options });
    const player = new Player(page);
    page.setDefaultTimeout(60_000);
    if (!hasRealClock) await page.clock.install({ time: NOW });
    await page.goto(`${PAGE}/?${new URLSearchParams(query)}`);
    await player.settled();
    return player;
  }

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(error));
  }

  /** Waits until the page has no call under way. */
  settled = () => this.page.locator("#grid[aria-busy=false]").waitFor();
  cell = (index) => this.page.locator("[role=gridcell]").nth(index);
  text = (selector) => this.page.locator(selector).textContent();
  count = (selector) => this.page.locator(selector).count();
  click = (name) => this.page.getByRole("button", { name, exact: true }).click();

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settled();
    }
  }

  async enter(index, ...keys) {
    await this.cell(index).click();
    await this.press(...keys);
  }

  async paste(text) {
    await this.click("Paste a puzzle");
    await this.page.locator("#pasted").fill(text);
    await this.click("Open");
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  /** The marks on show in each cell, such as "139". */
  marks() {
    return this.page
      .locator("[role=gridcell]")
      .evaluateAll((cells) => cells.map((cell) => (cell.querySelector(".digit") ? "" : cell.textContent)));
  }

  /** The digits on show, with "." for a blank. */
  board() {
    return this.page
      .locator("[role=gridcell]")
      .evaluateAll((cells) => cells.map((cell) => cell.querySelector(".digit")?.textContent ?? ".").join(""));
  }

  /** The indexes of the cells that match a selector. */
  cellsThat(selector) {
    return this.page
      .locator("[role=gridcell]")
      .evaluateAll((cells, wanted) => cells.flatMap((cell, n) => (cell.matches(wanted) ? [n] : [])), selector);
  }

  mistakes = () => this.cellsThat("[aria-invalid=true]");
}
