// What a press draws, with Undo and Redo beside it.

import type { VNode } from "preact";
import { t } from "../../i18n";
import { type History, HistoryButtons } from "../../shell/history";
import { Segmented } from "../../ui/controls";
import type { IconName } from "../../ui/icon";
import { redo, undo } from "../commands/moves";
import type { PageState } from "./page";

export function historyOf(state: PageState): History {
  const { canUndo, canRedo } = state.session;
  return { canUndo, canRedo, undo: () => undo(state), redo: () => redo(state) };
}

interface Props {
  state: PageState;
  offered?: readonly IconName[];
}

export function Tools({ state, offered = state.genre.tools }: Props): VNode {
  return (
    <div class="tools">
      <Segmented
        label={t("tool.title")}
        choices={offered.map((value) => ({ value, label: t(`tool.${value}`), icon: value }))}
        chosen={state.tool.value}
        onChange={(tool) => (state.tool.value = tool)}
      />
      <HistoryButtons history={historyOf(state)} />
    </div>
  );
}
