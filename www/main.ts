// Starts the app, or says why it cannot.

import { effect } from "@preact/signals";
import { h, render } from "preact";
import { App } from "./app/app";
import { loadChosenLanguage } from "./app/language";
import { startNavigating } from "./app/navigation";
import { workOffline } from "./app/offline";
import { GENRES } from "./genres";
import { message } from "./i18n/message";
import { isEmbedded, settings } from "./platform/browser";
import { RELOAD, notify } from "./platform/notices";
import { hashFor } from "./platform/route";
import { ignoreDoubleTaps } from "./ui/double-taps";

/** A module that only names the type `v128`, which the engine uses. */
// prettier-ignore
const SIMD_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

function isBrowserRecentEnough(): boolean {
  return (
    typeof WebAssembly === "object" &&
    WebAssembly.validate(SIMD_PROBE) &&
    CSS.supports("color", "light-dark(red, red)") &&
    typeof document.body.showPopover === "function"
  );
}

/** These messages are in index.html, in both languages, since no catalogue can be relied on. */
function explain(id: "too-old" | "not-loaded"): void {
  document.getElementById(id)?.classList.add("shown");
}

function startAfresh(): void {
  history.replaceState(null, "", hashFor(GENRES[0].name, GENRES[0].blankRoute));
  location.reload();
}

/** For a fault of ours, such as a panic in the engine. */
function reportFailure(error: unknown): void {
  if (error instanceof DOMException && error.name === "AbortError") return;
  console.error(error);
  notify("app.failed", RELOAD, { label: message("app.blank-board"), run: startAfresh });
}

async function start(): Promise<void> {
  addEventListener("error", ({ error }) => void (error && reportFailure(error)));
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    reportFailure(event.reason);
  });
  effect(() => void (document.documentElement.dataset.theme = settings.theme.value));
  const [words, view] = [loadChosenLanguage(), startNavigating()];
  // A canvas is not painted again when a font arrives.
  const fonts = Promise.allSettled([...document.fonts].map((font) => font.load()));
  try {
    await Promise.all([words, fonts]);
  } catch {
    return explain("not-loaded");
  }
  ignoreDoubleTaps();
  render(h(App, {}), document.getElementById("app") as HTMLElement);
  await view;
  if (!isEmbedded.value) await workOffline();
}

if (isBrowserRecentEnough()) void start();
else explain("too-old");
