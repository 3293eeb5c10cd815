// What the page says of a game and of a failure, each as a title and a text.

import { Code, ConnectError, reasonOf } from "sudokud";

import { KINDS } from "./kinds.js";
import { server } from "./service.js";

/** @import { App } from "./app.js" */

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
  if (game.isSolved) return ["Solved", "Well done. Try another level or kind, or come back tomorrow."];
  if (hint?.explained) return [hint.name, hint.step.explanation];
  if (hint) return ["A nudge", hint.step.nudge];
  if (tasks.has("hint")) return [tasks.failure ? "No hint yet" : "Thinking…", ""];
  if (game.mistakes.length) return [count(game.mistakes.length, "mistake"), noHint?.text ?? "Wrong digits are crossed out."];
  if (noHint) return [noHint.cells.length ? "Check your notes" : "No hint", noHint.text];
  const sentences = choice.pasted
    ? ["This puzzle is sound: it has exactly one solution.", facts.rating ? `It is ${facts.rating}.` : "It is being rated."]
    : ["No digit repeats in a row, a column or a box.", KINDS.get(choice.kind)?.rule];
  sentences.push("If you are stuck, a hint starts with a nudge.");
  if (!app.isSaved) sentences.push("This browser cannot save the game, so a reload will lose it.");
  return [`${count(game.now.digits.filter((digit) => digit === null).length, "cell")} to go`, sentences.filter(Boolean).join(" ")];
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
