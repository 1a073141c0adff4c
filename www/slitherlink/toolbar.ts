// The bar over the board: what a press draws, undo and redo, and the player's or the setter's aids.

import { setSetting, settings } from "../app/settings";
import { t } from "../i18n";
import { button, checkbox, menuItem, segmented } from "../ui/controls";
import { type Child, el } from "../ui/dom";
import { withMenu } from "../ui/overlays";
import { checkSoFar } from "./checking";
import { cluesFromLoop, sizeMenu } from "./editing";
import { hintButton } from "./hints";
import { listenForInput } from "./input";
import { TOOLS, type Tool } from "./strokes";
import type { Workspace } from "./workspace";

function clearMarks({ desk }: Workspace): void {
  desk.commit((game) => game.replace(game.barePosition()));
}

function playerMenu(workspace: Workspace, close: () => void): Child[] {
  const { desk } = workspace;
  const option = (name: "fillCrosses" | "colourPaths"): HTMLElement =>
    checkbox(t(`play.${name}`), settings[name], (on) => setSetting(name, on));
  return [
    menuItem(t("check.ask"), close, () => checkSoFar(workspace)),
    !desk.sheet.inTrial &&
      menuItem(t("trial.begin"), close, () => desk.update((game) => game.beginTrial())),
    menuItem(t("play.clear"), close, () => clearMarks(workspace)),
    el("hr"),
    option("fillCrosses"),
    option("colourPaths"),
  ];
}

function trialBar({ desk }: Workspace): HTMLElement {
  const end = (keep: boolean) => (): void => {
    desk.update((game) => game.endTrial(keep));
    document.getElementById("board")?.focus({ preventScroll: true });
  };
  const buttons = [button(t("trial.keep"), end(true)), button(t("trial.discard"), end(false))];
  return el(
    "div",
    { class: "trial", role: "group", "aria-label": t("trial.name") },
    el("span", {}, t("trial.name")),
    ...buttons,
  );
}

export function toolbar(workspace: Workspace): Child[] {
  const { desk, stage } = workspace;
  let tool: Tool = "line";
  listenForInput(workspace, () => tool);
  const choices = TOOLS.map((value) => ({ value, label: t(`tool.${value}`), icon: value }));
  const [history, enableHistory] = stage.historyButtons(desk);

  const more = button(t("play.more"), () => {}, { icon: "more", look: "bare" });
  const forPlayers = el(
    "div",
    { class: "row" },
    hintButton(workspace),
    ...withMenu(more, (close) => playerMenu(workspace, close)),
  );
  const size = button(t("size.title"), () => {}, { icon: "fit", look: "quiet" });
  const forSetters = el(
    "div",
    { class: "row for-setters" },
    ...withMenu(size, () => sizeMenu(workspace)),
  );
  const fromLoop = button(t("edit.from-loop"), () => cluesFromLoop(workspace), {
    icon: "loop",
    look: "quiet",
  });
  const mode = button(t("edit.toggle"), () => desk.setEditing(!desk.editing), {
    icon: "pencil",
    look: "compact",
  });
  const trial = trialBar(workspace);
  forSetters.append(fromLoop);

  desk.changed.on(() => {
    enableHistory(desk.canUndo, desk.canRedo);
    [forPlayers.hidden, forSetters.hidden, trial.hidden] = [
      desk.editing,
      !desk.editing,
      !desk.sheet.inTrial,
    ];
    mode.ariaPressed = String(desk.editing);
  });
  return [
    segmented(t("tool.title"), choices, tool, (chosen) => (tool = chosen)),
    ...history,
    el("span", { class: "gap" }),
    forPlayers,
    forSetters,
    mode,
    trial,
  ];
}
