// Keeps games in the browser's storage.

/** @import { Game, Position } from "./game.js" */
/** @import { Facts } from "./puzzle.js" */
/** @typedef {{facts: Facts, positions: Position[], time: number}} Stored */

const PREFIX = "sudokud game 1 ";
/** So many of the largest games fit in the 5 MB that browsers allow. */
const MAX_GAMES = 24;
const MAX_POSITIONS = 20;

/**
 * @param {string} key
 * @returns {Stored | undefined}
 */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "");
  } catch {
    // There is none, or the browser allows no storage.
    return undefined;
  }
}

/**
 * Says whether it could. Past the limit, games that were never begun go first, and then the oldest.
 * @param {string} key
 * @param {Game} game
 */
export function save(key, { puzzle, positions }) {
  try {
    const others = Object.keys(localStorage).filter((it) => it.startsWith(PREFIX) && it !== PREFIX + key);
    if (others.length >= MAX_GAMES) {
      const [least] = others.map((it) => ({ key: it, time: load(it.slice(PREFIX.length))?.time ?? 0 })).sort((a, b) => a.time - b.time);
      localStorage.removeItem(least.key);
    }
    /** @type {Stored} */
    const stored = { facts: puzzle.facts, positions: positions.slice(-MAX_POSITIONS), time: positions.length > 1 ? Date.now() : 0 };
    localStorage.setItem(PREFIX + key, JSON.stringify(stored));
    return true;
  } catch {
    return false;
  }
}
