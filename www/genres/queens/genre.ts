// N-Queens, as the shared state and commands see it. What is given is fixed queens and blocks.

import { message } from "../../i18n/message";
import type { Genre } from "../../puzzle/state/genre";
import { queensClashes, queensDeadEnd } from "../../wasm/gridtrace";
import type { Scene } from "./state/scene";

export const QUEENS: Genre = {
  name: "queens",
  firstRoute: "8",
  blankRoute: "8",
  examples: [],
  strategies: ["textbook", "forward", "repair"],
  tools: ["queen", "blocked"],
  unmarked: "empty",
  setsUpInWatch: true,

  isBlank: (route) => !route.includes("/"),
  rules: ({ rows }) => message("rules.queens", { size: rows }),
  shapeOf: ({ rows, cols }) => ({ width: cols, height: rows }),
  titleOf: (route) => message("chess.title", { size: parseInt(route) }),
  deadEnd: queensDeadEnd,
  stepOverlay: (run, strategy): Partial<Scene> => ({ strategy, clashes: queensClashes(run) }),
};
