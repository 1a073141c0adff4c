// The bar at the top: the views, and the settings that hold for all of them.

import { LANGUAGES, t } from "../i18n";
import { button, segmented } from "../ui/controls";
import { el } from "../ui/dom";
import { openDialog, withMenu } from "../ui/overlays";
import { setSetting, settings } from "./settings";

const THEMES = ["auto", "light", "dark"];
const SHORTCUTS = {
  anywhere: ["play", "step", "undo", "redo", "paste", "zoom", "help"],
  slitherlink: ["move", "edge", "shade", "clue", "clear"],
  queens: ["move", "place"],
};

export function showShortcuts(): void {
  const groups = Object.entries(SHORTCUTS).flatMap(([group, names]) => {
    const entries = names.flatMap((name) => [
      el("dt", {}, el("kbd", {}, t(`keys.${name}`))),
      el("dd", {}, t(`keys.${name}.does`)),
    ]);
    return [el("h3", {}, t(`keys.${group}`)), el("dl", { class: "shortcuts" }, ...entries)];
  });
  openDialog(t("app.shortcuts"), ...groups);
}

function settingsMenu(close: () => void): Node[] {
  const languages = Object.entries(LANGUAGES).map(([value, { name }]) => ({ value, label: name }));
  const themes = THEMES.map((value) => ({ value, label: t(`app.theme.${value}`) }));
  const { lang } = document.documentElement;
  return [
    el("h2", {}, t("app.language")),
    segmented(t("app.language"), languages, lang, (value) => setSetting("language", value)),
    el("h2", {}, t("app.theme")),
    segmented(t("app.theme"), themes, settings.theme, (value) => setSetting("theme", value)),
    button(t("app.shortcuts"), () => {
      close();
      showShortcuts();
    }),
  ];
}

/** `addresses` has a link for each view. */
export function header(addresses: Map<string, string>, current: string): HTMLElement {
  const links = [...addresses].map(([view, href]) =>
    el("a", { href, "aria-current": view === current && "page" }, t(`view.${view}`)),
  );
  // The current view has moved on from the address that its link was given.
  links
    .find((link) => link.ariaCurrent)
    ?.addEventListener("click", (event) => event.preventDefault());
  const logo = el("img", { src: "icon.svg", alt: "", width: 26, height: 26 });
  const opener = button(t("app.settings"), () => {}, { icon: "settings", look: "bare" });
  return el(
    "header",
    { class: "masthead" },
    el("h1", {}, logo, el("span", {}, "Gridtrace")),
    el("nav", {}, ...links),
    ...withMenu(opener, settingsMenu),
  );
}
