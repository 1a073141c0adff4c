// Choosing N.

import type { VNode } from "preact";
import { t } from "../../../i18n";
import { message } from "../../../i18n/message";
import { isWide } from "../../../platform/browser";
import { Button } from "../../../ui/controls";
import { openQueens } from "../../../wasm/gridtrace";
import { tryBoard } from "../state/commands";
import type { QueensState } from "../state/state";

/** Only for the field's arrows: it is the engine that refuses a size. */
const LARGEST = 64;

export function Size({ state }: { state: QueensState }): VNode {
  const { size } = state.start.value.setup;
  const resize = (text: string): void => {
    if (text === String(size)) return;
    const fault = /^\d+$/.test(text)
      ? tryBoard(state, () => openQueens(text))
      : message("chess.bad-size", { limit: LARGEST });
    if (fault) state.presenter.say(fault, "conflict");
  };
  const enter = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    resize(input.value);
    input.valueAsNumber = state.setup.value.size;
  };
  const hasSteppers = isWide.value || state.mode.value !== "watch";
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
          <Button
            label={t("chess.smaller")}
            icon="minus"
            repeats
            look="bare"
            enabled={size > 1}
            onClick={() => resize(String(size - 1))}
          />
          <Button
            label={t("chess.larger")}
            icon="plus"
            repeats
            look="bare"
            enabled={size < LARGEST}
            onClick={() => resize(String(size + 1))}
          />
        </>
      )}
    </div>
  );
}
