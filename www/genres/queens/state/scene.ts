// What a chessboard shows besides what every board does, and how its squares are read.

import { COLOURED_GUESSES, MARK, depthOf, markOf, placeOf } from "../../../canvas/slots";
import type { Scene as SharedScene } from "../../../puzzle/state/scene";
import type { BoardSnapshot, Place } from "../../../wasm/gridtrace";

export interface Scene extends SharedScene {
  /** Of a run: its strategy, and the clashes among its queens. */
  strategy?: string;
  clashes?: [Place, Place][];
}

/** The setter's symbol for each piece. */
export const SYMBOLS = { empty: ".", queen: "Q", blocked: "x" };
export type Piece = keyof typeof SYMBOLS;

export function pieceAt({ slots }: BoardSnapshot, slot: number): Piece {
  const mark = markOf(slots[slot]);
  return mark === MARK.queen ? "queen" : mark === MARK.blocked ? "blocked" : "empty";
}

export const isGiven = ({ clues }: BoardSnapshot, slot: number): boolean =>
  clues[slot] !== SYMBOLS.empty;

export const queensOn = (board: BoardSnapshot): Place[] =>
  [...board.slots.keys()].flatMap((slot) =>
    pieceAt(board, slot) === "queen" ? [placeOf(board, slot)] : [],
  );

export const marksIn = ({ board, solver }: Scene): ArrayLike<number> => solver ?? board.slots;

export const clashesIn = ({ board, clashes }: Scene): [Place, Place][] => clashes ?? board.clashes;

export function isSolved({ board, solver, spotlight }: Scene): boolean {
  return solver ? spotlight?.kind === "solution" : board.shareMet === 1 && !board.complaint;
}

export function legendOf(scene: Scene): string[] {
  const { board, solver, strategy, spotlight = {} } = scene;
  const slots = Array.from(marksIn(scene));
  const guessed = solver && !isSolved(scene) ? slots : [];
  const depths = guessed.filter((slot) => markOf(slot) === MARK.queen).map((slot) => depthOf(slot));
  const oldest = strategy === "repair" ? 0 : (spotlight.depth ?? 0) - COLOURED_GUESSES;
  const blocks = [...slots.keys()].filter((slot) => markOf(slots[slot]) === MARK.blocked);
  const shown = {
    premise: !isSolved(scene) && spotlight.premises?.length,
    attack: clashesIn(scene).length || spotlight.figures?.some(({ shape }) => shape === "ray"),
    "new-queen": depths.some((depth) => depth > Math.max(0, oldest)),
    "old-queen": depths.some((depth) => depth > 0 && depth <= oldest),
    attacked: guessed.some((slot) => markOf(slot) === MARK.attacked),
    blocked: blocks.some((slot) => isGiven(board, slot)),
    cross: blocks.some((slot) => !isGiven(board, slot)),
  };
  return Object.entries(shown).flatMap(([name, isShown]) => (isShown ? [name] : []));
}
