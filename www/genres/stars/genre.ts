// Star Battle, as the shared state and commands see it. What is given is each cell's region.

import { message } from "../../i18n/message";
import type { Genre } from "../../puzzle/state/genre";
import { type Grade, type Pointer, blankStars, lessons } from "../../wasm/gridtrace";
import { GENRE, REGIONS } from "./state/board";
import { EXAMPLES } from "./state/examples";
import { toned } from "./state/legend";
import { LESSONS } from "./state/lessons";
import { PRESETS, generate, orderOf, remember, shapeWith } from "./state/orders";
import { SERIES } from "./state/series";

const WEEK: [side: number, stars: number, grade: Grade][] = [
  [6, 1, "easy"],
  [7, 1, "medium"],
  [8, 1, "medium"],
  [8, 1, "hard"],
  [9, 1, "hard"],
  [10, 2, "hard"],
  [9, 1, "expert"],
];

const isStripe = (row: string, at: number): boolean => row === REGIONS[at]?.repeat(row.length);

export const STARS: Genre = {
  name: GENRE,
  firstRoute: EXAMPLES[0].route,
  blankRoute: "1/AAAAA-BBBBB-CCCCC-DDDDD-EEEEE",
  examples: EXAMPLES,
  strategies: ["human", "textbook", "learning"],
  tools: ["cross", "star"],
  unmarked: "unknown",
  fullHints: "hintStars",
  hintsSkipObvious: true,
  graded: {
    orderOf,
    remember,
    presets: PRESETS,
    generate,
    bookletSizes: ["6/6", "8/8", "9/9", "2-stars/10/10", "3-stars/14/14"],
    course: {
      lessons: LESSONS,
      series: SERIES,
      week: WEEK.map(([side, stars, grade]) => ({ ...shapeWith(side, stars), grade })),
      techniques: () => lessons(GENRE, blankStars(1, 1)),
    },
  },

  isBlank: (route) => route.split(/[/-]/).slice(1).every(isStripe),
  rules: ({ quota: stars }) => message(stars > 1 ? "rules.stars" : "rules.stars.one", { stars }),
  shapeOf: ({ rows, quota }) => shapeWith(rows, quota),
  titleOf: (route) =>
    EXAMPLES.some((example) => example.route === route)
      ? undefined
      : message("star-board.title", { stars: parseInt(route) }),
  whereToLook({ look, beats }) {
    const { key, at } = (look.args[0]?.[1] ?? {}) as Partial<Pointer>;
    const cell = String(at && ["cell", at[0] >> 1, at[1] >> 1]);
    const units = key === "place.cell" ? [] : beats.flatMap((it) => toned(it.figures, "subject"));
    return units.find((cells) => cells.map(String).includes(cell));
  },
};
