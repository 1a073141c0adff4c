// The tutorial's boards. The engine reads each drawing, finds the move and judges the learner's marks.

import type { Course } from "../../../puzzle/state/genre";

export const LESSONS: Course["lessons"] = [
  {
    name: "numbers",
    drawing: `
+   +   +
  3   3
+   +   +`,
  },
  {
    name: "loop",
    drawing: `
+---+---+---+
| 2       3 |
+   +   +   +
|     2   1
+   +   +   +
| 3   1   0
+---+   +   +`,
  },
  {
    name: "zero",
    technique: "clue-full",
    drawing: `
+   +   +   +
      3
+   +   +   +
      0
+   +   +   +
      3
+   +   +   +`,
  },
  {
    name: "three",
    technique: "clue-needs-all",
    drawing: `
+   +   +   +
      3
+   + x +   +
    x 0 x
+   + x +   +
      3
+   +   +   +`,
  },
  {
    name: "full-dot",
    technique: "vertex-full",
    drawing: `
+   +---+   +
    | 3 |
+   + x +   +
    x 0 x
+   + x +   +
    | 3 |
+   +---+   +`,
  },
  {
    name: "one-way",
    technique: "vertex-one-way",
    drawing: `
+ x +---+ x +
    | 3 |
+   + x +   +
    x 0 x
+   + x +   +
    | 3 |
+ x +---+ x +`,
  },
  {
    name: "dead-end",
    technique: "vertex-no-way",
    drawing: `
+ x +---+ x +
    | 3 |
+---+ x +---+
    x 0 x
+---+ x +---+
    | 3 |
+ x +---+ x +`,
  },
  {
    name: "early-loop",
    technique: "early-loop",
    drawing: `
+---+   +   +
|     2
+---+   +   +
  2       2
+   +   +   +
  0       3 |
+   +   +---+`,
  },
  {
    name: "corner",
    technique: "corner-three",
    drawing: `
+   +   +   +
  3       2
+   +   +   +
  1       2
+   +   +   +
      1
+   +   +   +`,
  },
  {
    name: "alone",
    drawing: `
+   +   +   +   +
  3       1   3
+   +   +   +   +
  2       2
+   +   +   +   +
      2   0   3
+   +   +   +   +
      2
+   +   +   +   +`,
  },
];
