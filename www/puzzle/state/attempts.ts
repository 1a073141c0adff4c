// When one attempt at a puzzle ends and the next begins, so that each win has its own result.

import type { SavedGame } from "./saved-games";

const UNTRIED = { won: false, paused: false, seconds: 0, hints: [], mistakes: [] };

export interface Outcome {
  route: string;
  solved: boolean;
  marked: boolean;
  /** The change was the setter's, not a player's. */
  asDraft: boolean;
  /** It was no new move, but a step through the history. */
  isRevisit: boolean;
}

/** The record of a game after a change with this outcome. */
export function afterChange(record: SavedGame, outcome: Outcome): SavedGame {
  const { route, solved, marked, asDraft, isRevisit } = outcome;
  const { won, seconds, hints, mistakes, earlierWin } = record;
  if (route !== record.route) return { ...record, ...UNTRIED, earlierWin: null, grade: "" };
  if (won && (asDraft || !marked))
    return { ...record, ...UNTRIED, earlierWin: { seconds, hints, mistakes } };
  if (won || asDraft || !solved) return record;
  return { ...record, ...(isRevisit && earlierWin), won: true, earlierWin: null };
}
