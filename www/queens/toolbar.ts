// The bar over the board: what a press puts down, undo and redo, and the aids.

import { t } from "../i18n";
import { button, menuItem, segmented } from "../ui/controls";
import { type Child, el } from "../ui/dom";
import { withMenu } from "../ui/overlays";
import { openQueens } from "../wasm/gridtrace";
import { advise } from "./advice";
import type { Workspace } from "./desk";
import { type Tool, listenForInput } from "./input";
import { listenForPaste, showExport, showImport } from "./text";

const TOOLS: Tool[] = ["queen", "blocked"];

export function toolbar(workspace: Workspace): Child[] {
  const { desk, stage } = workspace;
  let tool: Tool = "queen";
  listenForInput(workspace, () => tool);
  listenForPaste(workspace);
  const choices = TOOLS.map((value) => ({ value, label: t(`chess.tool.${value}`), icon: value }));
  const [history, enableHistory] = stage.historyButtons(desk);
  desk.changed.on(() => enableHistory(desk.canUndo, desk.canRedo));

  const more = button(t("chess.more"), () => {}, { icon: "more", look: "bare" });
  const menu = (close: () => void): Child[] => [
    menuItem(t("chess.clear"), close, () => desk.commit(openQueens(String(desk.setup.size)))),
    menuItem(t("import.title"), close, () => showImport(workspace)),
    menuItem(t("export.title"), close, () => showExport(workspace)),
  ];
  return [
    segmented(t("chess.tool"), choices, tool, (chosen) => (tool = chosen)),
    ...history,
    el("span", { class: "gap" }),
    button(t("chess.hint"), () => advise(workspace, true), { icon: "hint", look: "quiet" }),
    ...withMenu(more, menu),
  ];
}
