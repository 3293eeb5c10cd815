// The build for bundlers and import maps.

import { type Solver, type SolverOptions, solverOn } from "./solver.js";
import { webPlatform } from "./web-platform.js";

export * from "./common.js";

/** Makes the calls in a worker of its own, which starts at the first one. */
export function createSolver(options: SolverOptions = {}): Solver {
  // Bundlers look for exactly this form, and copy the file.
  return solverOn(webPlatform, options, () => new URL("./sudokud.wasm", import.meta.url));
}
