// What the page says of a game and of a failure, each as a title and a text.

import { Code, ConnectError, reasonOf } from "sudokud";

import { KINDS } from "./kinds.js";
import { symbolOf } from "./puzzle.js";
import { server } from "./service.js";

/** @import { App } from "./app.js" */

const MAX_NAMED = 3;

/**
 * @param {number} number
 * @param {string} noun
 */
const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/**
 * Why the puzzle that was asked for cannot be had, if trying again would not help.
 * @param {App} app
 */
export function refusal({ game, choice, tasks: { failure } }) {
  if (game || !(failure instanceof ConnectError)) return undefined;
  if (choice.pasted && failure.code === Code.InvalidArgument) return ["That puzzle cannot be read", failure.rawMessage];
  if (reasonOf(failure) === "WORK_LIMIT_REACHED") return ["None at this level today", "Such puzzles are rare. Try another level."];
  return undefined;
}

/** @param {App} app */
export function progress(app) {
  const { game, choice, hint, noHint, tasks } = app;
  const loading = choice.pasted ? "Checking the puzzle…" : "Setting the puzzle…";
  if (!game) return refusal(app) ?? [tasks.failure ? "No puzzle yet" : loading, ""];
  const { diagnosis, facts } = game.puzzle;
  if (diagnosis) return [diagnosis.title, diagnosis.text];
  if (!game.puzzle.givens.includes(null)) return ["A full grid", "It has no blank, and breaks no rule."];
  if (game.isSolved) return ["Solved", "Well done. Try another level or kind, or come back tomorrow."];
  if (hint?.explained) return [hint.name, hint.step.explanation];
  if (hint) return ["A nudge", hint.step.nudge];
  if (tasks.has("hint")) return [tasks.failure ? "No hint yet" : "Thinking…", ""];
  if (game.mistakes.length) return [count(game.mistakes.length, "mistake"), noHint?.text ?? "Wrong digits are crossed out."];
  if (noHint) return [noHint.cells.length ? "Check your notes" : "No hint", noHint.text];
  const sentences = choice.pasted
    ? ["This puzzle is sound: it has exactly one solution.", facts.rating ? `It is ${facts.rating}.` : "It is being rated."]
    : [`No digit repeats in a row, a column or a ${game.puzzle.board.variant?.regions ? "region" : "box"}.`, KINDS.get(choice.kind)?.rule];
  if (game.puzzle.givenMarks.some((marks) => marks.length)) sentences.push("The small digits that it starts with are clues.");
  sentences.push("If you are stuck, a hint starts with a nudge.");
  if (!app.isSaved) sentences.push("This browser cannot save the game, so a reload will lose it.");
  return [`${count(game.now.digits.filter((digit) => digit === null).length, "cell")} to go`, sentences.filter(Boolean).join(" ")];
}

/**
 * What the player should know beside that.
 * @param {App} app
 */
export function aside({ game, choice, hint }) {
  if (!game) return "";
  const { cells, digits } = game.puzzle;
  if (hint?.hasFilledNotes) return "Your notes were unfinished, so they have been filled in. Undo brings them back.";
  const doubtful = hint ? game.doubtfulNotes.map((index) => `r${cells[index].row}c${cells[index].column}`) : [];
  if (doubtful.length) {
    const more = doubtful.length > MAX_NAMED ? ` and ${doubtful.length - MAX_NAMED} more` : "";
    return `Your notes lack the true digit in ${doubtful.slice(0, MAX_NAMED).join(", ")}${more}. This hint takes them as unfinished.`;
  }
  const isRelabelled = choice.pasted && digits.length > 9 && !hint;
  return isRelabelled ? `Here the digits are ${digits.map(symbolOf).join("")}, in that order, whichever symbols your text has.` : "";
}

/** @param {unknown} error */
export function failure(error) {
  // A browser does not say whether a server is down or refuses this origin.
  if (server && error instanceof ConnectError && error.code === Code.Unavailable && !reasonOf(error)) {
    const advice = `Check that it is running, and allows this page: sudokud serve --cors-origin ${location.origin}`;
    return [`Cannot reach the server at ${server}. Trying again…`, advice];
  }
  const text = error instanceof ConnectError ? error.rawMessage : `${error}`;
  return [server ? "The call to the server failed." : "The engine failed.", text];
}
