// Turns clicks and keys into moves and calls, and redraws after each.

import * as api from "./api.js";
import { columnOf, rowOf } from "./cells.js";
import { byId } from "./dom.js";
import { cells, drawBoard } from "./draw-board.js";
import { drawHint } from "./draw-hint.js";
import { digitButtons, drawPanel, levelButtons } from "./draw-panel.js";
import { Game } from "./game.js";
import { Hint } from "./hint.js";

/** @typedef {"puzzle" | "check" | "hint"} Call */
/** @typedef {typeof state} State */

const state = {
  today: new Date(),
  level: "easy",
  game: /** @type {Game | undefined} */ (undefined),
  selected: 40,
  noting: false,
  hint: /** @type {Hint | undefined} */ (undefined),
  /** Why the server gave no step. */
  noHint: "",
  pending: /** @type {Map<Call, AbortController>} */ (new Map()),
  failures: /** @type {Map<Call, unknown>} */ (new Map()),
};

/** @type {Map<string, Game>} A level keeps its progress while another is played. */
const games = new Map();

function draw() {
  drawBoard(state.game, state.selected, state.hint);
  drawHint(state.hint?.explained ? state.hint.step : undefined);
  drawPanel(state);
}

/** @param {Call} call */
function cancel(call) {
  state.pending.get(call)?.abort();
  state.pending.delete(call);
}

/**
 * Makes a call in place of any of its kind. The reply to a cancelled call is never used.
 * @template Reply
 * @param {Call} call
 * @param {(signal: AbortSignal) => Promise<Reply>} send
 * @param {(reply: Reply) => void} use
 */
async function ask(call, send, use) {
  cancel(call);
  const controller = new AbortController();
  state.pending.set(call, controller);
  draw();
  try {
    const reply = await send(controller.signal);
    if (controller.signal.aborted) return;
    use(reply);
    state.failures.delete(call);
    // The server is back: catch up on the entries that it missed.
    if (state.failures.has("check")) check();
  } catch (error) {
    if (controller.signal.aborted) return;
    state.failures.set(call, error);
  }
  state.pending.delete(call);
  draw();
}

function closeHint() {
  cancel("hint");
  state.failures.delete("hint");
  state.hint = undefined;
  state.noHint = "";
}

/** @param {string} level */
function play(level) {
  closeHint();
  cancel("puzzle");
  cancel("check");
  state.failures.clear();
  state.level = level;
  state.game = games.get(level);
  if (state.game) return check();

  const { today } = state;
  const date = [today.getFullYear(), today.getMonth() + 1, today.getDate()];
  const seed = date.map((part) => `${part}`.padStart(2, "0")).join("-");
  ask("puzzle", (signal) => api.generate(seed, level, signal), (puzzle) => {
    state.game = new Game(puzzle);
    games.set(level, state.game);
  });
}

function check() {
  const { game } = state;
  if (!game) return;
  ask("check", (signal) => api.check(game.puzzle, game.attemptsToCheck(), signal), (grades) => game.grade(grades));
}

/** One press each: the nudge, the explanation, and the step applied with the next one's nudge. */
function advanceHint() {
  const { game, hint } = state;
  if (!game || game.solved || state.pending.has("hint")) return;
  if (hint && !hint.explained) {
    hint.explained = true;
    return draw();
  }
  if (hint) {
    game.apply(hint.step);
    state.hint = hint.next();
    if (hint.step.placements) check();
    if (state.hint || !game.digits.includes(0)) return draw();
  }
  ask("hint", (signal) => api.hint(game.puzzle, game.attempt(), signal), (reply) => {
    if (reply.steps && reply.candidates) state.hint = new Hint(reply.steps, reply.candidates);
    else state.noHint = reply.detail ?? "There is nothing left to do.";
  });
}

/** @param {number} digit 0 erases. */
function write(digit) {
  const { game, selected } = state;
  if (!game?.isEditable(selected)) return;
  const before = game.digits[selected];
  if (!digit) game.erase(selected);
  else if (state.noting) game.toggleNote(selected, digit);
  else game.enter(selected, digit);

  const changed = game.digits[selected] !== before;
  // A nudge outlives new notes, but a full hint would hide them.
  if (changed || state.hint?.explained) closeHint();
  if (changed) check();
  else draw();
}

/** @param {number} index */
function select(index) {
  state.selected = index;
  draw();
  cells[index].focus();
}

/**
 * @param {number} down
 * @param {number} right
 */
function move(down, right) {
  const row = (rowOf(state.selected) + down + 9) % 9;
  select(row * 9 + ((columnOf(state.selected) + right + 9) % 9));
}

function toggleNoting() {
  state.noting = !state.noting;
  draw();
}

function retry() {
  if (!state.game) play(state.level);
  else if (state.failures.has("hint")) advanceHint();
  else check();
}

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  arrowup: () => move(-1, 0),
  arrowdown: () => move(1, 0),
  arrowleft: () => move(0, -1),
  arrowright: () => move(0, 1),
  backspace: () => write(0),
  delete: () => write(0),
  n: toggleNoting,
  h: advanceHint,
  escape: () => {
    closeHint();
    draw();
  },
};

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const action = /^\d$/.test(event.key) ? () => write(Number(event.key)) : KEYS[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
});

cells.forEach((cell, index) => cell.addEventListener("click", () => select(index)));
digitButtons.forEach((button, n) => button.addEventListener("click", () => write(n + 1)));
for (const button of levelButtons) {
  button.addEventListener("click", () => {
    const address = new URL(location.href);
    address.searchParams.set("level", button.value);
    history.replaceState(null, "", address);
    play(button.value);
  });
}
byId("notes").addEventListener("click", toggleNoting);
byId("erase").addEventListener("click", () => write(0));
byId("hint").addEventListener("click", advanceHint);
byId("retry").addEventListener("click", retry);

const wanted = new URLSearchParams(location.search).get("level");
play(levelButtons.find((button) => button.value === wanted)?.value ?? state.level);
