// Keeps count of the hints and mistakes of a game, for the review after its win.

import { MARK, markOf } from "../../../canvas/slots";
import { BoardFlag } from "../../../wasm/gridtrace";
import { boardAt } from "../state/engine";
import { hasFlag } from "../state/snapshot";
import type { SlitherlinkState } from "../state/state";

export function noteHint(state: SlitherlinkState, reason: string | null): void {
  const { hints, won } = state.session.record.value;
  if (!won) state.session.annotate({ hints: [...hints, reason ?? ""] });
  noteMistakes(state);
}

/**
 * A wrong line or cross is a mistake once it has stood in the position `before` a move and after it,
 * or has been pointed out. So a slip that is put right at once is none, and nor is a trial.
 */
export function noteMistakes({ session, verdicts }: SlitherlinkState, before?: string): void {
  const [{ mistakes, won, draft }, solved] = [session.record.value, verdicts.solved.value];
  if (won || draft || solved?.verdict !== "unique") return;
  const [{ slots, rows, cols }, solution] = [session.board.value, solved.solutions[0]];
  const [known, fresh] = [new Set(mistakes), [] as number[]];
  for (let at = rows * cols; at < slots.length; at++) {
    const mark = markOf(slots[at]);
    if (mark === MARK.unknown || mark === markOf(solution?.[at]) || known.has(at)) continue;
    if (!hasFlag(slots[at], BoardFlag.Implied | BoardFlag.InTrial)) fresh.push(at);
  }
  if (fresh.length === 0) return;
  const earlier = before ? boardAt(before).slots : slots;
  const stood = fresh.filter((at) => markOf(earlier[at]) === markOf(slots[at]));
  if (stood.length > 0) session.annotate({ mistakes: [...mistakes, ...stood] });
}
