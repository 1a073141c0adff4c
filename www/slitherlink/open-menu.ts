// The menu of boards to start from: a blank one, the examples, and recent games.

import { formatDuration, t } from "../i18n";
import { button, menuItem } from "../ui/controls";
import { type Child, el, note } from "../ui/dom";
import { openDialog, withMenu } from "../ui/overlays";
import { Game } from "../wasm/gridtrace";
import type { Desk } from "./desk";
import { sizeForm } from "./editing";
import { EXAMPLES, type Example, openExample } from "./examples";
import { begin, resume } from "./opening";
import { type SavedGame, deleteGame, savedGames } from "./saved-games";
import type { Workspace } from "./workspace";

const RECENT_IN_MENU = 3;

function gameItem(desk: Desk, saved: SavedGame, close: () => void): HTMLElement {
  const size = saved.route.split("/", 2).join("×");
  const when = new Date(saved.savedAt).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const state = saved.editing ? "draft" : saved.solved ? "solved" : "going";
  const detail = t(`recent.${state}`, { when, time: formatDuration(saved.seconds) });
  const reopen = (): void => {
    const open = resume(saved);
    if (open) desk.open(open);
  };
  return menuItem(`${size} ${saved.title}`.trim(), close, reopen, detail);
}

function showAllGames(desk: Desk): void {
  const entries = savedGames().map((saved) => {
    const remove = (): void => {
      if (!confirm(t("recent.confirm"))) return;
      deleteGame(saved.id);
      entry.remove();
    };
    const deleter =
      saved.id !== desk.record.id &&
      button(t("recent.delete"), remove, { icon: "close", look: "bare" });
    const entry = el(
      "li",
      {},
      gameItem(desk, saved, () => dialog.close()),
      deleter,
    );
    return entry;
  });
  const dialog = openDialog(
    t("recent.title"),
    note(t("recent.about")),
    el("ul", { class: "games" }, ...entries),
  );
}

function menu({ desk, stage, watcher }: Workspace, close: () => void): Child[] {
  const blank = sizeForm(t("open.create"), (width, height) => {
    close();
    desk.open(begin(Game.blank(width, height)));
    stage.surface.element.focus({ preventScroll: true });
  });
  blank.show(desk.sheet.cols, desk.sheet.rows);
  const examples = (Object.keys(EXAMPLES) as Example[]).map((name) =>
    menuItem(t(`example.${name}`), close, () => {
      desk.open(openExample(name));
      const { strategy } = EXAMPLES[name];
      if (strategy) watcher.choose(strategy);
    }),
  );
  const others = savedGames().filter(({ id }) => id !== desk.record.id);
  const recent = [
    el("h2", {}, t("recent.title")),
    ...others.slice(0, RECENT_IN_MENU).map((saved) => gameItem(desk, saved, close)),
    menuItem(t("recent.all"), close, () => showAllGames(desk)),
  ];
  return [
    el("h2", {}, t("open.blank")),
    blank.element,
    el("h2", {}, t("open.examples")),
    ...examples,
    ...(others.length > 0 ? recent : []),
  ];
}

export function openCommand(workspace: Workspace): Node[] {
  return withMenu(
    button(t("open.title"), () => {}),
    (close) => menu(workspace, close),
  );
}
