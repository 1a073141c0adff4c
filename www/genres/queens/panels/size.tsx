// Choosing N.

import type { VNode } from "preact";
import { t } from "../../../i18n";
import { message } from "../../../i18n/message";
import { isRoomy } from "../../../platform/browser";
import { PuzzleState } from "../../../puzzle/state/state";
import { StepButton } from "../../../ui/controls";
import { resize } from "../state/commands";

/** Only for the field's arrows: it is the engine that refuses a size. */
const LARGEST = 64;

export function Size({ state }: { state: PuzzleState }): VNode {
  const size = state.session.board.value.rows;
  const enter = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (!/^\d+$/.test(input.value))
      state.presenter.say(message("chess.bad-size", { limit: LARGEST }), "conflict");
    else if (Number(input.value) !== size) resize(state, input.value);
    input.valueAsNumber = state.session.board.value.rows;
  };
  const hasSteppers = isRoomy.value || state.mode.value !== "watch";
  return (
    <div class="board-size">
      <label>
        <span aria-hidden="true">N</span>
        <input
          type="number"
          inputMode="numeric"
          min={1}
          max={LARGEST}
          value={size}
          aria-label={t("chess.size")}
          onChange={enter}
        />
      </label>
      {hasSteppers && (
        <>
          <StepButton
            label={t("chess.smaller")}
            icon="minus"
            enabled={size > 1}
            onClick={() => resize(state, String(size - 1))}
          />
          <StepButton
            label={t("chess.larger")}
            icon="plus"
            enabled={size < LARGEST}
            onClick={() => resize(state, String(size + 1))}
          />
        </>
      )}
    </div>
  );
}
