// The Rust core comes in several builds, so that a visit fetches only what it uses.

export const BINDINGS = {
  slitherlink: () => import("../wasm/gridtrace"),
  queens: () => import("../wasm/queens/gridtrace"),
  /** Slitherlink's formats, generator and workbench. */
  tools: () => import("../wasm/tools/gridtrace"),
  /** All that `slitherlink` and `tools` do with a board, on the other tilings. */
  tilings: () => import("../wasm/tilings/gridtrace"),
  /** Reading pictures and writing booklets. */
  paper: () => import("../wasm/paper/gridtrace"),
};
