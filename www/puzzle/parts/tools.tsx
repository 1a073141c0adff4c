// What a press draws, with Undo and Redo beside it.

import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button, Segmented } from "../../ui/controls";
import type { IconName } from "../../ui/icon";
import { isForField, useWindowEvent } from "../../ui/keys";
import { redo, undo } from "../commands/moves";
import type { PuzzleState } from "../state/state";
import type { PageState } from "./page";

export function useHistoryKeys(state: PuzzleState): void {
  useWindowEvent("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || isForField(event) || !["y", "z"].includes(key)) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)(state);
  });
}

interface Props {
  state: PageState;
  offered?: readonly IconName[];
}

export function HistoryButtons({ state }: Props): VNode {
  return (
    <>
      {(["undo", "redo"] as const).map((way) => (
        <Button
          key={way}
          label={t(`history.${way}`)}
          icon={way}
          repeats
          look="tool"
          enabled={state.session[way === "undo" ? "canUndo" : "canRedo"].value}
          onClick={() => ({ undo, redo })[way](state)}
        />
      ))}
    </>
  );
}

export function Tools({ state, offered = state.genre.tools }: Props): VNode {
  return (
    <div class="tools">
      <Segmented
        label={t("tool.title")}
        choices={offered.map((value) => ({
          value,
          label: t(`tool.${value}`),
          icon: state.genre.iconOf?.(value, state.session.board.value) ?? value,
        }))}
        chosen={state.tool.value}
        onChange={(tool) => (state.tool.value = tool)}
      />
      <HistoryButtons state={state} />
    </div>
  );
}
