// Keeps the browser's address in step with the view, without opening it.

import type { Address } from "../platform/route";

/** Safari throws at a page that rewrites its address often, so a burst of changes writes twice. */
const REST_MS = 400;

let waiting: Address | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
/** The address as it was last left, which tells whether the user has gone elsewhere since. */
let written = location.hash;

function write({ hash, memo }: Address, how: "replaceState" | "pushState"): void {
  if (location.hash !== written) return;
  if (how === "replaceState" && hash === written && history.state === (memo ?? null)) return;
  try {
    history[how](memo ?? null, "", hash);
    written = location.hash;
  } catch {
    // The browser has had too many. The next rest writes it.
  }
}

export function flushAddress(): void {
  if (waiting) write(waiting, "replaceState");
  waiting = undefined;
}

/** The user has opened another address: what was waiting belongs to the one before. */
export function forgetAddress(): void {
  clearTimeout(timer);
  [waiting, timer, written] = [undefined, undefined, location.hash];
}

const pathOf = (hash: string): string | undefined => hash.split("?")[0];

/** Writes at once after a rest, or if the puzzle has changed, since a reload may come at once. */
export function showAddress(address: Address): void {
  waiting = address;
  if (timer === undefined || pathOf(address.hash) !== pathOf(written))
    write(address, "replaceState");
  clearTimeout(timer);
  timer = setTimeout(() => {
    flushAddress();
    timer = undefined;
  }, REST_MS);
}

/** Keeps the address so far in the browser's history, so that its Back button returns there. */
export function pushAddress(address: Address): void {
  flushAddress();
  write(address, "pushState");
}
