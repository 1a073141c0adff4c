// The Rust core comes in two builds.

import * as engine from "../wasm/gridtrace";

export const BINDINGS = {
  /** Every genre's rules, solvers and formats. */
  engine: () => Promise.resolve(engine),
  /** Reading pictures and writing booklets, fetched when one is first wanted. */
  paper: () => import("../wasm/paper/gridtrace"),
};
