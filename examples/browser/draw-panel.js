// Draws what surrounds the board: the choices, the controls, the message and any failure.

import { today } from "./choice.js";
import { add, byId, setText } from "./dom.js";
import { KINDS, LEVELS } from "./kinds.js";
import * as messages from "./messages.js";
import { symbolOf } from "./puzzle.js";

/** @import { App } from "./app.js" */

const kinds = /** @type {HTMLSelectElement} */ (byId("kinds"));
add(kinds, "option", { value: "", hidden: "" }, "Pasted");
for (const [value, { name }] of KINDS) add(kinds, "option", { value }, name);
const levelButtons = LEVELS.map((level) => add(byId("levels"), "button", { "data-value": level }, level[0].toUpperCase() + level.slice(1)));

/** @param {App} app */
function drawChoices({ choice, game }) {
  const day = new Date(`${choice.day}T12:00`).toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" });
  setText("edition", [choice.pasted ? "Your puzzle" : day, game?.puzzle.facts.rating].filter(Boolean).join(" · "));
  const kind = choice.pasted ? "" : choice.kind;
  if (kinds.value !== kind) kinds.value = kind;
  levelButtons.forEach((button, n) => {
    button.setAttribute("aria-pressed", `${!choice.pasted && LEVELS[n] === choice.level}`);
    button.toggleAttribute("disabled", !KINDS.get(choice.kind)?.levels.includes(LEVELS[n]));
  });
  byId("today").hidden = !choice.pasted && choice.day === today();
}

/** @param {App} app */
function drawControls({ game, hint, noting }) {
  const pad = byId("pad");
  const digits = game?.puzzle.digits;
  if (digits && pad.textContent !== digits.map(symbolOf).join("")) {
    pad.replaceChildren();
    pad.style.setProperty("--columns", `${Math.ceil(Math.sqrt(digits.length))}`);
    for (const digit of digits) add(pad, "button", { "data-value": `${digit}` }, symbolOf(digit));
  }
  digits?.forEach((digit, n) => {
    const isDone = game?.puzzle.solution.every((right, index) => right !== digit || game.now.digits[index] === digit);
    pad.children[n].classList.toggle("done", isDone);
  });
  pad.classList.toggle("noting", noting);
  byId("notes").setAttribute("aria-pressed", `${noting}`);
  for (const button of [...pad.children, byId("notes"), byId("erase")]) button.toggleAttribute("disabled", !game?.isPlayable);
  byId("undo").toggleAttribute("disabled", !game || game.positions.length < 2);
  // Apply is another button in another place, so that no second tap can reach it.
  byId("hint").toggleAttribute("disabled", !game?.isPlayable || Boolean(hint?.explained));
  byId("apply").toggleAttribute("disabled", !hint?.explained);
  setText("hint", hint ? "Show me" : "Hint");
}

/** @param {App} app */
function drawCard(app) {
  const { hint, noHint, tasks } = app;
  const [title, text] = messages.progress(app);
  // On a phone the card is below the screen.
  const isNews = text !== byId("text").textContent && (hint || noHint || app.game?.puzzle.diagnosis || messages.refusal(app));
  setText("aside", messages.aside(app));
  setText("title", title);
  setText("text", text);
  setText("term-name", hint?.step.title ?? "");
  setText("definition", hint?.step.definition ?? "");
  for (const id of ["text", "term-name", "definition"]) byId(id).lang = hint?.language ?? "en";
  byId("title").lang = hint?.explained ? hint.language : "en";
  byId("hint-actions").hidden = !hint && !noHint && !tasks.has("hint");
  byId("term").hidden = !hint?.step.definition;
  byId("legend").hidden = !hint;
  if (isNews) byId(hint || noHint ? "hint-actions" : "message").scrollIntoView({ block: "nearest" });
}

/** @param {App} app */
export function drawPanel(app) {
  drawChoices(app);
  drawControls(app);
  drawCard(app);
  const error = messages.refusal(app) ? undefined : app.tasks.failure;
  const [title, text] = error ? messages.failure(error) : ["", ""];
  byId("failure").hidden = !error;
  setText("failure-title", title);
  setText("failure-text", text);
  byId("grid").setAttribute("aria-busy", `${app.tasks.isBusy}`);
}
