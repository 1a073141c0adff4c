// What is asked of a new Star Battle. Its `kind` is its number of stars, unless that is one.

import { oneOf } from "../../../platform/route";
import type { Graded, Order, Shape } from "../../../puzzle/state/genre";
import { GRADES } from "../../../puzzle/state/supply";

export const shapeWith = (side: number, stars: number): Shape => ({
  width: side,
  height: side,
  kind: stars > 1 ? `${stars}-stars` : undefined,
});

export const starsOfKind = (kind = "1"): number => parseInt(kind);

export const orderOf: Graded["orderOf"] = ({ newStarsSide, newStars, newStarsGrade }) => ({
  ...shapeWith(newStarsSide.value, newStars.value),
  grade: oneOf(GRADES, newStarsGrade.value) ?? "medium",
});

export const remember: Graded["remember"] = (settings, { width, kind, grade }) => {
  settings.set("newStarsSide", width);
  settings.set("newStars", starsOfKind(kind));
  settings.set("newStarsGrade", grade);
};

export const PRESETS: Order[] = [
  { ...shapeWith(6, 1), grade: "easy" },
  { ...shapeWith(8, 1), grade: "medium" },
  { ...shapeWith(9, 1), grade: "hard" },
  { ...shapeWith(10, 2), grade: "hard" },
];

export const generate: Graded["generate"] = (engine, { width, kind, grade }, seed, options) =>
  engine.run("generateStars", [width, starsOfKind(kind), grade, seed], options);
