// How things move as a phase runs from 0 to 1.

import { clamp } from "./geometry";

/** How far the part of a phase between `from` and `to` has come. */
export const during = (phase: number, from: number, to: number): number =>
  clamp((phase - from) / (to - from), 0, 1);

/** Quick at first, and gentle at the end. */
export const eased = (phase: number): number => 1 - (1 - phase) ** 3;

/** Up to 1 and down again. */
export const pulse = (phase: number): number => Math.sin(Math.PI * clamp(phase, 0, 1));

/** A pulse that passes down the rows of a board. */
export const wave = (phase: number, row: number, rows: number): number =>
  pulse(3 * phase - (2 * row) / rows);
