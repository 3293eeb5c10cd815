// The build for a script tag. Its exports are the global `sudokud`.

import { type Solver, type SolverOptions, solverOn } from "./solver.js";
import { webPlatform } from "./web-platform.js";

export * from "./common.js";

const ADDRESS = (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI;

export function createSolver(options: SolverOptions = {}): Solver {
  return solverOn(webPlatform, options, () => new URL("sudokud.wasm", ADDRESS));
}
