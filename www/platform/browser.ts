// The services as this browser gives them, and what is known of its window.

import { type ReadonlySignal, computed, signal } from "@preact/signals";
import { TaskWorker } from "../engine/task-worker";
import { today } from "./calendar";
import { notifyOnce } from "./notices";
import { Records, memoryStorage, nameOfKey } from "./records";
import { type Address, type Route, parseRoute } from "./route";
import type { Services } from "./services";
import { SETTINGS_NAME, loadSettings } from "./settings";

export function currentRoute(): Route {
  const memo = typeof history.state === "string" ? history.state : undefined;
  return parseRoute({ hash: location.hash, memo });
}

/** The address that was last opened. A view moves on from it by itself. */
export const route = signal(currentRoute());
const asksToEmbed = ({ query }: Route): boolean => query.get("embed") === "1";
const isFramed = self !== top && asksToEmbed(route.peek());
/** In another site's frame the app has no navigation, and stores nothing, wherever a link leads. */
export const isEmbedded = computed(() => isFramed || asksToEmbed(route.value));

const memory = memoryStorage();
export const records = new Records(
  () => (isEmbedded.peek() ? memory : localStorage),
  (fault) => notifyOnce(`storage.${fault}`),
);
export const settings = loadSettings(records);
addEventListener("storage", ({ key }) => nameOfKey(key) === SETTINGS_NAME && settings.reload());
export const services: Services = { records, settings, worker: (name) => new TaskWorker(name) };

/**
 * Whether this is the app on a Home Screen, which Apple gives storage apart from Safari's. It is
 * `undefined` in other browsers, where an installed app shares the site's storage.
 */
export const isOnHomeScreen = (navigator as { standalone?: boolean }).standalone;

/** Opens an address in the place of the present one, so that Back passes that by. */
export function redirect({ hash, memo }: Address): void {
  history.replaceState(memo ?? null, "", hash);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Asks the browser not to evict what is stored. Gives whether it has agreed. */
export async function keepStorage(): Promise<boolean> {
  // Pages served over plain http have no `navigator.storage`.
  return !isEmbedded.peek() && ((await navigator.storage?.persist?.()) ?? false);
}

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

/** Room for the board and a full column beside it. The style sheets use the same query. */
export const isWide = media("(min-width: 900px) and (min-height: 560px)");
export const isRoomy = media("(min-width: 1200px) and (min-height: 560px)");
/** Too narrow for the whole masthead. */
export const needsMenu = media("(max-width: 1049px)");
export const isPhone = media("(max-width: 599px) and (orientation: portrait)");
export const isHandheld = media("(pointer: coarse), (max-width: 599px)");
export const reducesMotion = media("(prefers-reduced-motion: reduce)");
const prefersDark = media("(prefers-color-scheme: dark)");

export const colourScheme = computed(() => {
  const theme = settings.theme.value;
  return theme === "dark" || (theme !== "light" && prefersDark.value) ? "dark" : "light";
});

export const isVisible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => (isVisible.value = !document.hidden));

/** Rises whenever another tab may have stored something. */
export const changesElsewhere = signal(0);
addEventListener("storage", () => changesElsewhere.value++);
document.addEventListener("visibilitychange", () => changesElsewhere.value++);

/** A device that has slept past midnight fires no timer that was set for then. */
const CALENDAR_CHECK_MS = 10_000;
export const localDate = signal(today());
const readDate = (): void => void (localDate.value = today());
setInterval(readDate, CALENDAR_CHECK_MS);
document.addEventListener("visibilitychange", readDate);
addEventListener("popstate", readDate);
