// What the settings ask of a new Slitherlink.

import { oneOf } from "../../../platform/route";
import type { Settings } from "../../../platform/settings";
import type { Graded, Order } from "../../../puzzle/state/genre";
import { GRADES } from "../../../puzzle/state/supply";
import type { Symmetry } from "../../../wasm/gridtrace";

export const SYMMETRIES = ["none", "rotate", "mirror", "quarter"] as const satisfies Symmetry[];

export function symmetryOf({ newSymmetric, newSymmetry }: Settings): Symmetry {
  return newSymmetric.value ? (oneOf(SYMMETRIES, newSymmetry.value) ?? "rotate") : "none";
}

export function orderOf(settings: Settings): Order {
  const { newWidth, newHeight, newGrade, newTiling } = settings;
  const kind = newTiling.value === "square" ? undefined : newTiling.value;
  // Stored settings may hold anything.
  const grade = oneOf(GRADES, newGrade.value) ?? "medium";
  return {
    width: newWidth.value,
    height: newHeight.value,
    grade,
    symmetry: symmetryOf(settings),
    kind,
  };
}

export const remember: Graded["remember"] = (settings, { width, height, grade, kind }) => {
  settings.set("newTiling", kind ?? "square");
  settings.set("newWidth", width);
  settings.set("newHeight", height);
  settings.set("newGrade", grade);
};

export const PRESETS: Order[] = [
  { width: 5, height: 5, grade: "easy" },
  { width: 7, height: 7, grade: "medium" },
  { width: 10, height: 10, grade: "hard" },
  { width: 10, height: 10, grade: "expert" },
];

export const generate: Graded["generate"] = (engine, order, seed, options) => {
  const { width, height, grade, kind } = order;
  const symmetry = (!kind && oneOf(SYMMETRIES, order.symmetry ?? "")) || "none";
  return engine.run("generateSlitherlink", [width, height, grade, symmetry, seed, kind], options);
};
