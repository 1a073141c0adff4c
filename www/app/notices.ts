// Banners about the app itself, rather than the board: storage, updates, failures.

import { knows, t } from "../i18n";
import { button } from "../ui/controls";
import { el } from "../ui/dom";

export const notices = el("div", { class: "notices", role: "alert" });
const shown = new Set<string>();

/** Shows the catalogue's text for `key`, once a visit. */
export function notify(key: string, ...actions: HTMLElement[]): void {
  if (shown.has(key)) return;
  shown.add(key);
  const dismiss = button(t("app.dismiss"), () => notice.remove(), { icon: "close", look: "bare" });
  const notice = el("div", { class: "notice" }, el("p", {}, t(key)), ...actions, dismiss);
  notices.append(notice);
}

function startAfresh(): void {
  history.replaceState(null, "", "#/slitherlink/7/7/");
  location.reload();
}

/** For a fault of ours, such as a panic in the engine or a file that would not load. */
export function reportFailure(error: unknown): void {
  if (error instanceof DOMException && error.name === "AbortError") return;
  console.error(error);
  if (!notices.isConnected) document.body.prepend(notices);
  if (knows("app.failed")) {
    shown.delete("app.failed");
    notices.replaceChildren();
    const reload = button(t("app.reload"), () => location.reload());
    notify("app.failed", reload, button(t("app.blank-board"), startAfresh));
  } else {
    // The catalogue itself did not load.
    const reload = button("Reload · 重新加载", () => location.reload());
    notices.replaceChildren(
      el("div", { class: "notice" }, el("p", {}, "Gridtrace could not load."), reload),
    );
  }
}
