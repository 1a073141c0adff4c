// How the page is put before a class. These settings belong to no view, and ride on any address.

import { computed, signal } from "@preact/signals";
import { isEmbedded, route } from "./browser";
import { type Route, withQuery } from "./route";

export interface Staging {
  present: boolean;
  /** The name of a guided lesson, or nothing. */
  lesson: string;
  /** Counted from one. Zero asks for the lesson's beginning. */
  stop: number;
  /** The stop's answer has been asked for. */
  isAnswered: boolean;
}

export function stagingOf({ query }: Route): Staging {
  const lesson = /^[a-z-]*$/.exec(query.get("lesson") ?? "")?.[0] ?? "";
  return {
    present: query.get("present") === "1",
    lesson,
    stop: Number(query.get("stop")) >>> 0,
    isAnswered: query.get("answer") === "1",
  };
}

export const staging = signal(stagingOf(route.peek()));

/** Whether a bar of the classroom's stands in for the masthead. */
export const isStaged = computed(
  () => isEmbedded.value || staging.value.present || staging.value.lesson !== "",
);

/** A view's address, with these settings. */
export function staged(
  hash: string,
  { present, lesson, stop, isAnswered } = staging.value,
): string {
  const [embed, isPresenting] = [Number(isEmbedded.value), Number(present)];
  const place = lesson ? { lesson, stop, answer: Number(isAnswered) } : {};
  return withQuery(hash, { ...place, present: isPresenting, embed });
}
