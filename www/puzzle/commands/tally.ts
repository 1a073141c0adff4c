// Keeps count of the hints and mistakes of a game, for the review after its win.

import { markOf } from "../../canvas/slots";
import { BoardFlag } from "../../wasm/gridtrace";
import { boardAt, hasFlag, isClaim } from "../state/snapshot";
import type { PuzzleState } from "../state/state";

export function noteHint(state: PuzzleState, reason: string | null): void {
  const { hints, won } = state.session.record.value;
  if (!won) state.session.annotate({ hints: [...hints, reason ?? ""] });
  noteMistakes(state);
}

/**
 * A wrong mark is a mistake once it has stood in the position `before` a move and after it,
 * or has been pointed out. So a slip that is put right at once is none, and nor is a trial.
 */
export function noteMistakes({ session, verdicts }: PuzzleState, before?: string): void {
  const [{ mistakes, won, draft }, solved] = [session.record.value, verdicts.solved.value];
  if (won || draft || solved?.verdict !== "unique") return;
  const [{ slots }, solution] = [session.board.value, solved.solutions[0]];
  const [known, fresh] = [new Set(mistakes), [] as number[]];
  for (let at = 0; at < slots.length; at++) {
    const mark = markOf(slots[at]);
    if (!isClaim(mark) || mark === markOf(solution?.[at]) || known.has(at)) continue;
    if (!hasFlag(slots[at], BoardFlag.Implied | BoardFlag.InTrial)) fresh.push(at);
  }
  if (fresh.length === 0) return;
  const earlier = before ? boardAt(session.genre, before).slots : slots;
  const stood = fresh.filter((at) => markOf(earlier[at]) === markOf(slots[at]));
  if (stood.length > 0) session.annotate({ mistakes: [...mistakes, ...stood] });
}
