// The guided lessons. Their stops are in stops.json, and their words in locales/*/lessons.json.

import { parseRoute } from "../../platform/route";
import { staged, staging } from "../../platform/staging";
import stops from "./stops.json";

export interface Stop {
  /** Its words are at `stop.LESSON.NAME`. */
  name: string;
  hash: string;
  /** Without this, a phone gives the search tree's room to the board. */
  needsTree?: boolean;
  /** Every number that the words quote. A test works each out with the solver. */
  figures: Record<string, number>;
}

export const LESSONS = stops as unknown as Record<string, Stop[]>;

/** `stop` counts from one. */
export function hashOfStop(lesson: string, stop: number): string {
  const wanted = { ...staging.peek(), lesson, stop, isAnswered: false };
  return staged(LESSONS[lesson]?.[stop - 1]?.hash ?? "", wanted);
}

/** A lesson keeps to one genre, and leads to that genre's exercises in My code. */
export function genreOfLesson(lesson: string): string {
  return parseRoute({ hash: LESSONS[lesson]?.[0]?.hash ?? "" }).view;
}
