// The guided lessons. Their stops are in stops.json, and their words in locales/*/lessons.json.

import { staged, staging } from "../../platform/staging";
import stops from "./stops.json";

export interface Stop {
  /** Its words are at `stop.LESSON.NAME`. */
  name: string;
  hash: string;
  /** Every number that the words quote. A test works each out with the solver. */
  figures: Record<string, number>;
}

export const LESSONS = stops as unknown as Record<string, Stop[]>;

/** `stop` counts from one. */
export function hashOfStop(lesson: string, stop: number): string {
  return staged(LESSONS[lesson]?.[stop - 1]?.hash ?? "", { ...staging.peek(), lesson, stop });
}
