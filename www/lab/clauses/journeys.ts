// The ways from a step to where a clause is learned or used.

import { batch } from "@preact/signals";
import { message } from "../../i18n/message";
import type { Lab } from "../lab";
import { FAR, type Journey } from "../../player/player";
import type { LearningView, Run } from "../../wasm/gridtrace";

/** The lines of pseudo-code at which a clause can force a mark or be broken. */
const USES = ["assert", "clause", "conflict", "learn"];

export type LearningOf = (run: Run) => LearningView | undefined;

/** Ends at the first step on one of these lines that is wanted. */
function until(
  learningOf: LearningOf,
  lines: string[],
  isWanted: (view: LearningView) => boolean,
): Journey {
  const breaks = { kinds: [], lines, below: 0 };
  return (run, target, milliseconds) => {
    for (const deadline = performance.now() + milliseconds; performance.now() < deadline;) {
      const arrival = run.travelUntil(target, breaks, milliseconds);
      const view = arrival === "stopped" && learningOf(run);
      if (!view || isWanted(view)) return arrival;
    }
    return "interrupted";
  };
}

/** Runs from the start to the conflict that gave this clause. */
export function goToLesson(lab: Lab, learningOf: LearningOf, number: number): void {
  batch(() => {
    lab.bench.player.seek(0);
    lab.bench.player.seek(
      FAR,
      until(learningOf, ["learn"], ({ learned }) => learned === number),
    );
  });
}

export function goToNextLesson(lab: Lab): void {
  lab.runToNext(lab.until({ lines: ["learn"] }), message("clauses.none-learned"));
}

/** Without a number, any clause that was learned earlier will do. */
export function goToNextUse(lab: Lab, learningOf: LearningOf, number: number | undefined): void {
  if (!number) return lab.runToNext(lab.until({ lines: ["clause"] }), message("clauses.none-used"));
  const journey = until(learningOf, USES, ({ fired }) => fired?.number === number);
  lab.runToNext(journey, message("clauses.not-used", { number }));
}
