// The controls of each mode.

import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../../i18n";
import { FAR } from "../../../player/player";
import { Transport } from "../../../player/transport";
import { type History, HistoryButtons } from "../../../shell/history";
import { Button, Segmented } from "../../../ui/controls";
import { openQueens } from "../../../wasm/gridtrace";
import { advise, drive, move, redo, undo } from "../state/commands";
import { type QueensState, TOOLS } from "../state/state";

export function historyOf(state: QueensState): History {
  return {
    canUndo: computed(() => state.past.value.length > 0),
    canRedo: computed(() => state.future.value.length > 0),
    undo: () => undo(state),
    redo: () => redo(state),
  };
}

export function Controls({ state, history }: { state: QueensState; history: History }): VNode {
  const { mode, player, tool } = state;
  const { size, path, isSolved } = state.start.value.setup;
  if (mode.value === "watch") {
    const solve = (): void => drive(state, () => player.seek(FAR, "solution"));
    return <Transport player={player} drive={(command) => drive(state, command)} solve={solve} />;
  }
  return (
    <div class="tools">
      {mode.value === "play" ? (
        <Button
          label={t("hint.button")}
          icon="hint"
          look={isSolved ? "tool" : "tool primary"}
          onClick={() => advise(state, true)}
        />
      ) : (
        <Segmented
          label={t("tool.title")}
          choices={TOOLS.map((value) => ({ value, label: t(`chess.tool.${value}`), icon: value }))}
          chosen={tool.value}
          onChange={(chosen) => (tool.value = chosen)}
        />
      )}
      <Button
        label={t("check.ask")}
        icon="check"
        look="tool"
        onClick={() => advise(state, false)}
      />
      <HistoryButtons history={history} />
      <Button
        label={t("chess.clear")}
        icon="close"
        look="tool"
        enabled={path !== String(size)}
        onClick={() => move(state, openQueens(String(size)))}
      />
    </div>
  );
}
