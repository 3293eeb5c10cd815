// Calls sudokud with plain JSON. A reply leaves out every field that is zero or empty.

/**
 * @typedef {{row: number, column: number}} Cell
 * @typedef {{cell: Cell, digit: number}} Placement
 * @typedef {{source: Placement, target: Placement, kind: string, branch?: number}} Link
 * @typedef {{cells: string, candidates?: string}} Board
 * @typedef {{puzzle: Board, rating: {value: number}}} Puzzle
 * @typedef {{verdict: string, cells?: Cell[]}} Grade
 * @typedef {{verdict?: string, steps?: Step[], candidates?: string, detail?: string}} HintReply
 *
 * @typedef {object} Step
 * @property {string} technique
 * @property {string} title
 * @property {string} nudge
 * @property {string} explanation
 * @property {Placement[]} [placements]
 * @property {Placement[]} [eliminations]
 * @property {Placement[]} [pattern]
 * @property {Cell[]} [area]
 * @property {Link[]} [links]
 */

const TIMEOUT_MS = 30_000;

export const server = new URLSearchParams(location.search).get("server") || "http://localhost:50051";

/** No reply came. A browser does not say whether the server is down or refuses this origin. */
export class Unreachable extends Error {}

/**
 * Gives the reply's messages: one for a unary method, and one a line for a stream.
 * @param {string} method
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {Promise<any[]>}
 */
async function call(method, request, signal) {
  const base = (server.includes("://") ? server : `http://${server}`).replace(/\/+$/, "");
  let response, body;
  try {
    response = await fetch(`${base}/sudoku.v1.SudokuService/${method}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(request),
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    body = await response.text();
  } catch (cause) {
    throw new Unreachable("no reply", { cause });
  }

  if (!response.headers.get("content-type")?.includes("json")) {
    throw new Error(`HTTP status ${response.status}, and no JSON`);
  }
  const messages = body.split("\n").filter(Boolean).map((line) => JSON.parse(line));
  // A stream that fails after its first line has status 200, and ends with the error.
  const failure = response.ok ? messages.at(-1)?.error : (messages[0] ?? {});
  if (failure) throw new Error(failure.message ?? `HTTP status ${response.status}`);
  return messages;
}

/**
 * The same seed and level give the same puzzle on every server.
 * @param {string} seed
 * @param {string} level Such as "easy".
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle>}
 */
export async function generate(seed, level, signal) {
  const request = { seed, level: `LEVEL_${level.toUpperCase()}`, symmetry: "SYMMETRY_ROTATE_180" };
  const messages = await call("Generate", request, signal);
  return messages.flatMap((message) => message.puzzles ?? [])[0];
}

/**
 * @param {Board} puzzle
 * @param {Board[]} attempts
 * @param {AbortSignal} signal
 * @returns {Promise<Grade[]>}
 */
export async function check(puzzle, attempts, signal) {
  const request = { attempts: attempts.map((attempt) => ({ puzzle, attempt })) };
  const [reply] = await call("CheckAttempts", request, signal);
  return reply.results;
}

/**
 * @param {Board} puzzle
 * @param {Board} attempt
 * @param {AbortSignal} signal
 * @returns {Promise<HintReply>}
 */
export async function hint(puzzle, attempt, signal) {
  const [reply] = await call("Hint", { puzzle, attempt }, signal);
  return reply;
}
