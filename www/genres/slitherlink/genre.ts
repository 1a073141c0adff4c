// Slitherlink, as the shared state and commands see it.

import { message } from "../../i18n/message";
import type { Course, Genre } from "../../puzzle/state/genre";
import { type Grade, carryLinesOn, drawImpliedLoop, faultOfAnswer } from "../../wasm/gridtrace";
import type { Scene } from "./scene/scene";
import { GENRE, TILED, lessonsOn } from "./state/engine";
import { EXAMPLES, FIRST } from "./state/examples";
import { faultOf } from "./state/faults";
import { LESSONS } from "./state/lessons";
import { PRESETS, generate, orderOf, remember } from "./state/orders";
import { SERIES } from "./state/series";
import { keyOn, shapeOf } from "./state/snapshot";

const WEEK: [side: number, grade: Grade][] = [
  [5, "easy"],
  [7, "easy"],
  [7, "medium"],
  [8, "medium"],
  [8, "hard"],
  [10, "hard"],
  [10, "expert"],
];

const course: Course = {
  isUnnamed: true,
  lessons: LESSONS,
  series: SERIES,
  week: WEEK.map(([side, grade]) => ({ width: side, height: side, grade })),
  techniques: lessonsOn,
  otherKind: "honeycomb",
  asks: { "loop-closed": message("practise.close") },
};

export const SLITHERLINK: Genre = {
  name: GENRE,
  firstRoute: FIRST.route,
  blankRoute: "7/7/",
  examples: EXAMPLES,
  strategies: ["human", "textbook"],
  tools: ["line", "cross", "shade"],
  unmarked: "unknown",
  storedUnder: { tiled: TILED, game: /^/ },
  graded: {
    orderOf,
    remember,
    presets: PRESETS,
    generate,
    bookletSizes: ["5/5", "7/7", "10/10", "15/15"],
    course,
  },

  isBlank: (route) => route.endsWith("/"),
  rules: (board) => message(keyOn(board, "rules.slitherlink")),
  shapeOf,
  titleOf: (route) =>
    TILED.test(route) ? message(`tilings.${route.split(/[./]/)[0]}`) : undefined,
  faultOf,
  faultOfAnswer,
  finishMove(game, { carryLines, fillCrosses }, isByHand) {
    if (isByHand && carryLines.value) carryLinesOn(game, fillCrosses.value);
    drawImpliedLoop(game, fillCrosses.value);
  },
  gameOverlay: ({ colourPaths, faintEdges }, mode): Partial<Scene> => ({
    colourPaths: colourPaths.value,
    faintEdges: faintEdges.value && mode === "play",
  }),
};
