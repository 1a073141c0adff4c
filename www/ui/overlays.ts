// Menus and dialogs, on the browser's own popover and dialog elements.

import { t } from "../i18n";
import { button } from "./controls";
import { type Child, el, present } from "./dom";

const SCREEN_MARGIN = 8;
/** A menu that would have less height than this starts higher up. */
const LEAST_ROOM = 260;

/** Makes `opener` show a menu, which is filled afresh each time. Gives both, to be placed together. */
export function withMenu(opener: HTMLButtonElement, fill: (close: () => void) => Child[]): Node[] {
  const menu = el("div", { class: "menu stack", popover: "auto" });
  opener.popoverTargetElement = menu;
  menu.addEventListener("beforetoggle", ({ newState }) => {
    if (newState !== "open") return;
    menu.replaceChildren(...present(fill(() => menu.hidePopover())));
    const { left, bottom } = opener.getBoundingClientRect();
    const top = Math.max(SCREEN_MARGIN, Math.min(bottom + SCREEN_MARGIN, innerHeight - LEAST_ROOM));
    menu.style.setProperty("--left", `${left}px`);
    menu.style.setProperty("--top", `${top}px`);
  });
  return [opener, menu];
}

/** Shows a modal dialog, which leaves the page when it closes. */
export function openDialog(title: string, ...children: Child[]): HTMLDialogElement {
  const close = button(t("app.close"), () => dialog.close(), { icon: "close", look: "bare" });
  const heading = el("div", { class: "dialog-title" }, el("h2", {}, title), close);
  const dialog = el(
    "dialog",
    { "aria-label": title },
    el("div", { class: "stack" }, heading, ...children),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("pointerdown", ({ target }) => {
    if (target === dialog) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
