// Draws what surrounds the board: the controls, the message and any failure.

import { Unreachable, server } from "./api.js";
import { DIGITS } from "./cells.js";
import { add, byId, setText } from "./dom.js";

/** @import { State } from "./main.js" */

export const levelButtons = [...byId("levels").querySelectorAll("button")];
export const digitButtons = DIGITS.map((digit) => add(byId("pad"), "button", {}, `${digit}`));

/**
 * @param {number} number
 * @param {string} noun
 */
const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/**
 * A title and a text.
 * @param {State} state
 */
function message({ game, hint, noHint, pending, failures }) {
  if (!game) return failures.size ? ["No puzzle yet", ""] : ["Setting the puzzle…", ""];
  if (game.solved) return ["Solved", "Well done. Try another level, or come back tomorrow."];
  if (hint?.explained) return [hint.name, hint.step.explanation];
  if (hint) return ["A nudge", hint.step.nudge];
  if (pending.has("hint")) return ["Thinking…", ""];
  if (game.mistakes.size) {
    const text = noHint ? "Hints go on once the crossed-out digits are gone." : "Wrong digits are crossed out.";
    return [count(game.mistakes.size, "mistake"), text];
  }
  if (noHint) return ["No hint", noHint];
  const blanks = game.digits.filter((digit) => !digit).length;
  if (!blanks) return ["Not checked yet", ""];
  return [
    `${count(blanks, "cell")} to go`,
    "Every row, column and box takes the digits 1 to 9. If you are stuck, a hint starts with a nudge.",
  ];
}

/** @param {unknown} error */
function drawFailure(error) {
  byId("failure").hidden = !error;
  let [title, text] = ["", ""];
  if (error instanceof Unreachable) {
    title = `Cannot reach the server at ${server}.`;
    text = `Check that it is running, and allows this page: sudokud serve --cors-origin ${location.origin}`;
  } else if (error) {
    title = "The call to the server failed.";
    text = error instanceof Error ? error.message : `${error}`;
  }
  setText("failure-title", title);
  setText("failure-text", text);
}

/** @param {State} state */
export function drawPanel(state) {
  const { game, hint } = state;
  const day = state.today.toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" });
  setText("edition", game ? `${day} · rated ${game.rating.toFixed(1)}` : day);
  for (const button of levelButtons) {
    button.setAttribute("aria-pressed", `${button.value === state.level}`);
  }

  digitButtons.forEach((button, n) => {
    const placed = game?.digits.filter((digit, index) => digit === n + 1 && !game.mistakes.has(index));
    button.classList.toggle("done", placed?.length === 9);
  });
  byId("pad").classList.toggle("noting", state.noting);
  byId("notes").setAttribute("aria-pressed", `${state.noting}`);
  for (const button of [...digitButtons, ...byId("tools").children]) {
    button.toggleAttribute("disabled", !game || game.solved);
  }
  setText("hint", !hint ? "Hint" : hint.explained ? "Apply" : "Show me");

  const [title, text] = message(state);
  setText("title", title);
  setText("text", text);
  byId("grid").setAttribute("aria-busy", `${state.pending.size > 0}`);
  drawFailure([...state.failures.values()].at(-1));
}
