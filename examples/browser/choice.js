// Which puzzle is wanted, and its place in the page's address and the browser's history.

import { KINDS } from "./kinds.js";

/**
 * A day's puzzle, unless there is a `pasted` text.
 * @typedef {{day: string, kind: string, level: string, pasted: string}} Choice
 */

/** The local date, such as 2026-03-11. It is the seed, so everybody gets the same puzzle that day. */
export function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}

/**
 * Today's puzzle of a kind, at that level or else its hardest.
 * @param {string} kind
 * @param {string} level
 * @returns {Choice}
 */
export function daily(kind, level) {
  const levels = KINDS.get(kind)?.levels;
  if (!levels) return daily("classic", level);
  return { day: today(), kind, level: levels.includes(level) ? level : levels[levels.length - 1], pasted: "" };
}

/** The day is kept in the history and not in the address, so a reload keeps it and a bookmark does not. */
export function fromAddress() {
  const query = new URLSearchParams(location.search);
  const choice = daily(query.get("kind") ?? "classic", query.get("level") ?? "easy");
  choice.day = history.state?.day ?? choice.day;
  choice.pasted = new URLSearchParams(location.hash.slice(1)).get("puzzle") ?? "";
  history.replaceState({ day: choice.day }, "");
  return choice;
}

/** @param {Choice} choice */
export function pushAddress({ day, kind, level, pasted }) {
  const address = new URL(location.href);
  address.searchParams.set("kind", kind);
  address.searchParams.set("level", level);
  // No server is sent this part, so it may be long.
  address.hash = pasted ? `${new URLSearchParams({ puzzle: pasted })}` : "";
  history.pushState({ day }, "", address);
}

/** @param {Choice} choice */
export const keyOf = ({ day, kind, level, pasted }) => (pasted ? `pasted ${pasted}` : `${day} ${kind} ${level}`);
