// What the package's types must allow, and what they must refuse.

import { type Board, type Calls, Level, Outcome, createClient, createSolver } from "sudokud";

export async function use(calls: Calls = Math.random() < 0.5 ? createSolver() : createClient("http://localhost")) {
  const outcome: Outcome = (await calls.solve({ board: { cells: "" } }, { timeoutMs: 1 })).outcome;
  const board: Board = (await createSolver().read("")).board;
  for await (const { puzzles } of calls.generate({ level: Level.HARD, count: 2n })) puzzles[0].rating?.value.toFixed(1);
  for await (const { results } of calls.solveStream([{ boards: [board] }])) results[0].detail.trim();
  // @ts-expect-error There is no such field.
  await calls.solve({ board: { cels: "" } });
  // @ts-expect-error A level is no string.
  calls.generate({ level: "hard" });
  // @ts-expect-error A stream is no response.
  (await calls.rate({})).results.at(0);
  return outcome === Outcome.UNIQUE;
}
