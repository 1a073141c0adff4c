// Keeps each path's number, and so its colour, from one move to the next.

import { type ReadonlySignal, computed } from "@preact/signals";
import { BoardFlag, type BoardSnapshot } from "../../../wasm/gridtrace";
import { pathOf } from "../state/snapshot";
import type { Scene } from "./scene";

/** A path takes the number of the earlier one that it has most lines of, or else the lowest free. */
function renumberPaths(board: BoardSnapshot, before?: BoardSnapshot): BoardSnapshot {
  const overlaps = new Map<string, { path: number; earlier: number; lines: number }>();
  board.slots.forEach((slot, at) => {
    const [path, earlier] = [pathOf(slot), pathOf(before?.slots[at])];
    if (!path || !earlier) return;
    const key = `${path} ${earlier}`;
    overlaps.set(key, { path, earlier, lines: (overlaps.get(key)?.lines ?? 0) + 1 });
  });
  const [numbers, taken] = [new Map([[0, 0]]), new Set([0])];
  const give = (path: number, number: number): number => {
    numbers.set(path, number);
    taken.add(number);
    return number;
  };
  for (const { path, earlier } of [...overlaps.values()].sort((a, b) => b.lines - a.lines))
    if (!numbers.has(path) && !taken.has(earlier)) give(path, earlier);
  let free = 1;
  const slots = board.slots.map((slot) => {
    while (taken.has(free)) free++;
    const number = numbers.get(pathOf(slot)) ?? give(pathOf(slot), free);
    return (slot % BoardFlag.FirstPath) + number * BoardFlag.FirstPath;
  });
  return { ...board, slots };
}

/** A stroke may yet be taken back, so it is always compared with the board before it. */
export function withSteadyColours(
  scene: ReadonlySignal<Scene>,
  isStroking: ReadonlySignal<boolean>,
): ReadonlySignal<Scene> {
  let settled: BoardSnapshot | undefined;
  return computed(() => {
    if (!scene.value.colourPaths) return scene.value;
    const board = renumberPaths(scene.value.board, settled);
    if (!isStroking.value) settled = board;
    return { ...scene.value, board };
  });
}
