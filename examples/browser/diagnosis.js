// Says why a pasted puzzle is not sound, and where the likely typo is.

import { ConstraintKind, Outcome } from "sudokud";

import { calls, until } from "./service.js";

/** @import { Board, Cell, ExplainResponse } from "sudokud" */
/** @typedef {{title: string, text: string, cells: (Cell | undefined)[]}} Diagnosis */
/** @typedef {{name: string, fixes: string[], cells: (Cell | undefined)[]}} Suspect */

const TIME_LIMIT_MS = 10_000;
const MAX_SUSPECTS = 4;

/** @param {Cell | undefined} cell */
const nameOf = (cell) => `r${cell?.row}c${cell?.column}`;

/**
 * @param {Board} board
 * @param {AbortSignal} signal
 * @returns {Promise<Diagnosis>}
 */
export async function diagnose(board, signal) {
  const found = await calls().explain({ board, timeLimitMs: TIME_LIMIT_MS }, until(signal));
  if (found.outcome === Outcome.UNSOLVABLE || found.outcome === Outcome.CONFLICT) return withoutSolution(board, found);
  if (found.outcome !== Outcome.MULTIPLE) {
    return { title: "Too hard to check", text: "The search ended before it knew whether there is exactly one solution.", cells: [] };
  }
  const cells = found.suggestedGivens.map((given) => given.cell);
  const advice = cells.length ? ` With a given in each of the ${cells.length} shaded cells it could have one.` : "";
  return {
    title: "Not sound: it has several solutions",
    text: `A given or a rule may be missing.${cells.length === 1 ? ` A given in ${nameOf(cells[0])} would do.` : advice}`,
    cells,
  };
}

/**
 * @param {Board} board
 * @param {ExplainResponse} found
 * @returns {Diagnosis}
 */
function withoutSolution(board, found) {
  const title = "Not sound: it has no solution";
  const constraints = board.variant?.constraints ?? [];
  /** @type {Suspect[]} */
  const suspects = [
    ...found.corrections.map(({ cell, digits }) => ({
      name: `The given in ${nameOf(cell)}`,
      fixes: digits.map((digit) => digit.toString(36).toUpperCase()),
      cells: [cell],
    })),
    ...found.constraintCorrections.map(({ constraint, values }) => {
      const { kind, cells } = constraints[constraint];
      const name = ConstraintKind[kind].toLowerCase().replaceAll("_", " ");
      return { name: cells.length ? `The ${name} at ${nameOf(cells[0])}` : `The rule “${name}”`, fixes: values.map(String), cells };
    }),
  ];
  if (!suspects.length) {
    const cells = [...found.contradiction, ...found.contradictingConstraints.flatMap((index) => constraints[index].cells)];
    const cause = found.isPartial ? "No single typo was found in time." : "No single typo explains it.";
    return { title, text: `${cause} The shaded cells cannot all be right.`, cells };
  }
  // One that another value makes sound is far likelier than one that only stands in the way.
  const mendable = suspects.filter((suspect) => suspect.fixes.length);
  const likely = mendable.length ? mendable : suspects;
  const lines = likely.slice(0, MAX_SUSPECTS).map(({ name, fixes }) =>
    fixes.length ? `${name} may be meant as ${fixes.join(" or ")}.` : `${name} may be wrong.`,
  );
  if (likely.length > MAX_SUSPECTS) lines.push(`So may ${likely.length - MAX_SUSPECTS} more, which are shaded too.`);
  return { title, text: lines.join("\n"), cells: likely.flatMap((suspect) => suspect.cells) };
}
