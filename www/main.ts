// Starts the app, and shows the view that the address names.

import { header, showShortcuts } from "./app/header";
import { notices, notify, reportFailure } from "./app/notices";
import { workOffline } from "./app/offline";
import { type Route, currentRoute } from "./app/route";
import { loadSettings, settingChanged, settings } from "./app/settings";
import { storageFaults } from "./app/storage";
import { loadEngine } from "./engine/wasm";
import { loadLanguage, t } from "./i18n";
import { showQueens } from "./queens/view";
import { forwardImports } from "./slitherlink/import";
import { showTechniques } from "./slitherlink/techniques";
import { showSlitherlink } from "./slitherlink/view";
import { el, isForField } from "./ui/dom";
import { Latest } from "./ui/emitter";

/** Fills `root`, and lets go of everything when `lifetime` aborts. */
type View = (root: HTMLElement, route: Route, lifetime: AbortSignal) => void;

const VIEWS = new Map<string, View>([
  ["slitherlink", showSlitherlink],
  ["queens", showQueens],
  ["techniques", showTechniques],
]);

/** Where each view was left, so that its link leads back there. */
const addresses = new Map([...VIEWS.keys()].map((view) => [view, `#/${view}`]));
const lifetimes = new Latest(new AbortController().signal);

function showView(): void {
  const lifetime = lifetimes.next();
  const route = currentRoute();
  const name = VIEWS.has(route.view) ? route.view : "slitherlink";
  const root = el("main");
  const focused = ["nav", "header"].find((part) => document.activeElement?.closest(part));
  document.title = `${t(`view.${name}`)} · Gridtrace`;
  document.body.replaceChildren(header(addresses, name), notices, root);
  const heir = focused === "nav" ? "nav [aria-current]" : "header > button";
  if (focused) document.querySelector<HTMLElement>(heir)?.focus();
  VIEWS.get(name)?.(root, route, lifetime);
  if (name !== "slitherlink") forwardImports(lifetime);
}

function applyTheme(): void {
  document.documentElement.dataset.theme = settings.theme;
}

async function start(): Promise<void> {
  loadSettings();
  applyTheme();
  const engine = loadEngine();
  // A failure of the engine is reported after the catalogue has come, in the user's language.
  engine.catch(() => {});
  await loadLanguage(settings.language);
  await engine;

  storageFaults.on((fault) => notify(`storage.${fault}`));
  // Once more, now that there are words for any fault in them.
  loadSettings();
  settingChanged.on((name) => {
    if (name === "theme") applyTheme();
    if (name === "language") void loadLanguage(settings.language).then(showView);
  });
  addEventListener("hashchange", ({ oldURL }) => {
    const { hash } = new URL(oldURL);
    const view = hash.split("/")[1] ?? "";
    if (view !== "techniques" && addresses.has(view)) addresses.set(view, hash);
    showView();
  });
  addEventListener("keydown", (event) => {
    if (event.key === "F1" && !isForField(event)) {
      event.preventDefault();
      showShortcuts();
    }
  });
  showView();
  await workOffline();
}

addEventListener("error", ({ error }) => {
  if (error) reportFailure(error);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  reportFailure(event.reason);
});
void start();
