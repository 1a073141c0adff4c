// Keeps the zoom through a reload. It belongs to the tab, so it is in no backup.

import { effect } from "@preact/signals";
import { isEmbedded, route } from "../platform/browser";
import { type RecordKind, Records, type Stored } from "../platform/records";
import type { Camera, Choice } from "./camera";

const CHOICE: RecordKind<Choice> = {
  upgrades: [],
  isWhole(record): record is Stored & Choice {
    const { grid, size = 0, middle } = record as Partial<Choice>;
    return typeof grid === "string" && [size, middle?.x, middle?.y].every(Number.isFinite);
  },
};

// A lost zoom is not worth a notice.
const records = new Records(
  () => sessionStorage,
  () => {},
);

/** Gives the function that stops it. */
export function rememberZoom({ chosen }: Camera): (() => void) | undefined {
  if (isEmbedded.peek()) return undefined;
  const name = `zoom.${route.peek().view}`;
  chosen.value ??= records.read(CHOICE, name) ?? undefined;
  return effect(() => void (chosen.value && records.write(CHOICE, name, chosen.value)));
}
