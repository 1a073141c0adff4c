// What is asked of a new Star Battle. Its `kind` is its number of stars, unless that is one.

import { oneOf } from "../../../platform/route";
import type { Graded, Shape } from "../../../puzzle/state/genre";
import { GRADES } from "../../../puzzle/state/supply";

export const shapeWith = (side: number, stars: number): Shape => ({
  width: side,
  height: side,
  kind: stars > 1 ? `${stars}-stars` : undefined,
});

export const starsOfKind = (kind = "1"): number => parseInt(kind);

export const orderOf: Graded["orderOf"] = ({ newStarsSide, newStars, newGrade }) => ({
  ...shapeWith(newStarsSide.value, newStars.value),
  grade: oneOf(GRADES, newGrade.value) ?? "medium",
});

export const generate: Graded["generate"] = (engine, { width, kind, grade }, seed, options) =>
  engine.run("generateStars", [width, starsOfKind(kind), grade, seed], options);
