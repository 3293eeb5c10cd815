// Turns clicks, keys and the browser's events into the app's actions, and redraws after each.

import { App } from "./app.js";
import { daily, fromAddress, pushAddress } from "./choice.js";
import { byId } from "./dom.js";
import { drawBoard } from "./draw-board.js";
import { drawLinks } from "./draw-links.js";
import { drawPanel } from "./draw-panel.js";
import { keepForOffline } from "./offline.js";
import { symbolOf } from "./puzzle.js";

/** @import { Choice } from "./choice.js" */

const DAY_CHECK_MS = 60_000;

const app = new App(fromAddress(), draw);
const dialog = /** @type {HTMLDialogElement} */ (byId("paste-dialog"));
const pasted = /** @type {HTMLTextAreaElement} */ (byId("pasted"));
const kinds = /** @type {HTMLSelectElement} */ (byId("kinds"));

function draw() {
  drawLinks(drawBoard(app), app.hint?.explained ? app.hint.step.links : []);
  drawPanel(app);
  if (app.game) keepForOffline();
}

/** @param {Choice} choice */
function choose(choice) {
  pushAddress(choice);
  app.play(choice);
}

/** @param {string} text */
function open(text) {
  if (text.trim()) choose({ ...app.choice, pasted: text });
}

function focusSelected() {
  byId("grid").querySelectorAll("[role=gridcell]").forEach((cell, index) => {
    if (index === app.selected && cell instanceof HTMLElement) cell.focus();
  });
}

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  ARROWUP: () => app.move(-1, 0),
  ARROWDOWN: () => app.move(1, 0),
  ARROWLEFT: () => app.move(0, -1),
  ARROWRIGHT: () => app.move(0, 1),
  BACKSPACE: () => app.write(null),
  DELETE: () => app.write(null),
  0: () => app.write(null),
  N: () => (app.noting = !app.noting),
  H: () => (app.hint?.explained ? app.applyHint() : app.showHint()),
  ESCAPE: () => app.closeHint(),
};

/** @param {KeyboardEvent} event */
function actionOf(event) {
  const key = event.key.toUpperCase();
  if (dialog.open || event.target === kinds || event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) return key === "Z" && !event.shiftKey ? () => app.undo() : undefined;
  const digit = app.game?.puzzle.digits.find((it) => symbolOf(it) === key);
  if (digit !== undefined) return () => app.write(digit);
  return key === "H" && event.repeat ? undefined : KEYS[key];
}

document.addEventListener("keydown", (event) => {
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
  draw();
  if (event.key.startsWith("Arrow")) focusSelected();
});

/**
 * By the id of an element, or of the group that it is in. Each gets that element's `data-value`.
 * @type {Record<string, (value: string) => void>}
 */
const CLICKS = {
  grid: (index) => (app.selected = Number(index)),
  pad: (digit) => app.write(Number(digit)),
  levels: (level) => choose(daily(app.choice.kind, level)),
  today: () => choose(daily(app.choice.kind, app.choice.level)),
  notes: () => (app.noting = !app.noting),
  erase: () => app.write(null),
  undo: () => app.undo(),
  hint: () => app.showHint(),
  apply: () => app.applyHint(),
  close: () => app.closeHint(),
  retry: () => app.tasks.retry(),
  paste: () => {
    pasted.value = app.choice.pasted;
    dialog.showModal();
  },
  open: () => open(pasted.value),
};

for (const [id, action] of Object.entries(CLICKS)) {
  byId(id).addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target).closest("button, [data-value]");
    const isOfHint = ["hint", "apply", "close"].includes(id);
    // The second tap of a double one would skip a stage unread.
    if (!target || (isOfHint && event.detail > 1)) return;
    action(target.getAttribute("data-value") ?? "");
    draw();
    // The button may now be disabled, and a keyboard would lose its place.
    if (isOfHint) byId(app.hint?.explained ? "apply" : "hint").focus({ preventScroll: true });
  });
}
// With a keyboard each arrow is a choice. After one by pointer, the keys are for the game.
let isByPointer = false;
kinds.addEventListener("pointerdown", () => (isByPointer = true));
kinds.addEventListener("blur", () => (isByPointer = false));
kinds.addEventListener("change", () => {
  choose(daily(kinds.value, app.choice.level));
  if (isByPointer) kinds.blur();
});
document.addEventListener("paste", (event) => dialog.open || open(event.clipboardData?.getData("text") ?? ""));
addEventListener("popstate", () => app.play(fromAddress()));
addEventListener("online", () => app.tasks.retry());
// A new day is offered when the panel is drawn.
document.addEventListener("visibilitychange", () => drawPanel(app));
setInterval(() => drawPanel(app), DAY_CHECK_MS);

app.play(app.choice);
