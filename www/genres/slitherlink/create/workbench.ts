// What Create finds out about a setter's clues, and how it shows that.

import { computed, signal } from "@preact/signals";
import { MARK, slotOf } from "../../../canvas/slots";
import { message } from "../../../i18n/message";
import type { Sentence } from "../../../player/sentence";
import { ofCreate } from "../../../puzzle/present/sentence";
import type { Overlay } from "../../../puzzle/state/scene";
import { PuzzleState } from "../../../puzzle/state/state";
import { Finding } from "../../../puzzle/state/verdicts";
import type { Analysis, BoardSnapshot } from "../../../wasm/gridtrace";

function findings(board: BoardSnapshot, analysis: Analysis): Overlay {
  if (analysis.verdict === "none") return { wrong: analysis.clash };
  if (analysis.verdict === "unique") return { spare: analysis.removable };
  const solver = new Uint8Array(board.slots.length);
  for (const edge of analysis.lines) solver[slotOf(board, edge)] = MARK.line;
  for (const edge of analysis.crosses) solver[slotOf(board, edge)] = MARK.cross;
  return { solver, area: analysis.undecided };
}

export class Workbench {
  /** Whether the findings are drawn on the board. */
  readonly drawsFindings = signal(true);
  readonly analysed;

  constructor(private readonly state: PuzzleState) {
    const { session, verdicts, isShown, services } = state;
    const engine = services.worker("engine");
    this.analysed = new Finding(
      session.barePosition,
      () =>
        isShown.value &&
        session.isSetting.value &&
        !!verdicts.solved.value &&
        /\w/.test(session.board.value.clues),
      message("activity.analysing"),
      (position, options) => engine.run("analyse", [position], options),
    );
  }

  readonly #drawn = computed(() => (this.drawsFindings.value ? this.analysed.value : undefined));

  readonly overlay = (): Overlay | undefined =>
    this.#drawn.value && findings(this.state.session.board.value, this.#drawn.value.analysis);

  /** Words about shaded cells and marked clues hold only while those are drawn. */
  readonly sentence = (): Sentence =>
    this.#drawn.value ? ofCreate(this.state, this.#drawn.value.summary) : ofCreate(this.state);
}
