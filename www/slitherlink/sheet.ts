// The user's board, as the engine describes it.

import type { Game, Sheet as Summary } from "../wasm/gridtrace";

/** Flags above the mark in each slot, as `src/wasm/game.rs` sets them. */
export const FLAG = { inTrial: 1 << 4, implied: 1 << 5, met: 1 << 6, wrong: 1 << 7 } as const;

export interface Sheet extends Summary {
  slots: Uint32Array;
}

export function sheetOf(game: Game, playing = false, fillCrosses = false): Sheet {
  const [summary, slots] = game.sheet(playing, fillCrosses);
  return { ...summary, slots };
}

export const hasFlag = (slot = 0, flag: number): boolean => (slot & flag) !== 0;
/** The same for all the lines of one path. */
export const pathOf = (slot = 0): number => slot >>> 8;
