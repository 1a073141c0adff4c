// What Create finds out about a setter's regions, and the change that it offers.

import { slotOf } from "../../../canvas/slots";
import { message } from "../../../i18n/message";
import { type Sentence, sentence } from "../../../player/sentence";
import { move } from "../../../puzzle/commands/moves";
import { ofCreate } from "../../../puzzle/present/sentence";
import type { Overlay } from "../../../puzzle/state/scene";
import type { PuzzleState } from "../../../puzzle/state/state";
import { Finding } from "../../../puzzle/state/verdicts";

export class Workbench {
  readonly doubts;

  constructor(private readonly state: PuzzleState) {
    const { genre, session, verdicts, isShown, services } = state;
    const engine = services.worker("engine");
    this.doubts = new Finding(
      session.barePosition,
      () =>
        isShown.value &&
        session.isSetting.value &&
        (verdicts.solved.value?.verdict ?? "unique") !== "unique" &&
        !genre.isBlank(session.route.value),
      message("activity.analysing"),
      (position, options) => engine.run("analyseStars", [position], options),
    );
  }

  readonly overlay = (): Overlay | undefined => {
    const { cells, changes = [] } = this.doubts.value ?? {};
    return { area: cells, spare: changes.map(([cell]) => cell) };
  };

  readonly sentence = (): Sentence => {
    const [{ genre, session }, found] = [this.state, this.doubts.value];
    if (genre.isBlank(session.route.value)) return sentence(message("paint.blank"));
    return found?.advice ? ofCreate(this.state, found.advice) : ofCreate(this.state);
  };

  readonly mend = (): void => {
    const [board, changes] = [this.state.session.board.value, this.doubts.value?.changes];
    move(this.state, (game) =>
      changes?.forEach(([cell, region]) => game.setClue(slotOf(board, cell), region)),
    );
  };
}
