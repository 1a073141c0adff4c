// A board as the engine gives it, and its slots.

import { MARK, markOf, slotOf } from "../../canvas/slots";
import { BoardFlag, type BoardSnapshot, Game, type Place } from "../../wasm/gridtrace";
import type { Genre } from "./genre";

export const hasFlag = (slot: number | undefined, flag: BoardFlag): boolean =>
  ((slot ?? 0) & flag) !== 0;
/** The user's own mark, which a cross that was filled in for them is not. */
export function ownMark(board: BoardSnapshot, place: Place): MARK {
  const slot = board.slots[slotOf(board, place)];
  return hasFlag(slot, BoardFlag.Implied) ? MARK.unknown : markOf(slot);
}

/** A position as it is, with no setting's help. */
export function boardAt(genre: Genre, position: string): BoardSnapshot {
  const game = gameAt(genre, position);
  const board = game.snapshot(false, false);
  game.free();
  return board;
}

export const gameAt = ({ name }: Genre, position: string): Game => new Game(name, position);

/** Whether a slot holds a mark that can be right or wrong. Shading is only a note. */
export const isClaim = (slot = 0): boolean =>
  ![MARK.unknown, MARK.empty, MARK.inside, MARK.outside].includes(markOf(slot));
