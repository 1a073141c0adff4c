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
}

export function stagingOf({ query }: Route): Staging {
  const lesson = /^[a-z-]*$/.exec(query.get("lesson") ?? "")?.[0] ?? "";
  return { present: query.get("present") === "1", lesson, stop: Number(query.get("stop")) >>> 0 };
}

export const staging = signal(stagingOf(route.peek()));

/** Whether a bar of the classroom's stands in for the masthead. */
export const isStaged = computed(
  () => isEmbedded.value || staging.value.present || staging.value.lesson !== "",
);

/** A view's address, with these settings. */
export function staged(hash: string, { present, lesson, stop } = staging.value): string {
  const [embed, isPresenting] = [Number(isEmbedded.value), Number(present)];
  return withQuery(hash, { lesson, stop: lesson && stop, present: isPresenting, embed });
}
