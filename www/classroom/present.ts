// Present: the whole screen, and type that can be read from the back of a room.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { typeScale } from "../canvas/palette";
import { staging } from "../platform/staging";

/** The board's own numbers grow as the style sheet's type does. */
const LARGE_TYPE = 1.4;

export const isFullScreen = signal(false);
document.addEventListener("fullscreenchange", () => {
  isFullScreen.value = document.fullscreenElement !== null;
  // Escape leaves the full screen, and no key event tells of it.
  if (!isFullScreen.value) setPresenting(false);
});

/** A browser may refuse, as in a frame or on an iPhone. The large type is of use all the same. */
export function fillScreen(): void {
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function setPresenting(present: boolean): void {
  staging.value = { ...staging.value, present };
  if (present) fillScreen();
}

/** Keeps the document in step with the setting. */
export function usePresentation(isOn: boolean): void {
  useLayoutEffect(() => {
    if (!isOn) return;
    document.documentElement.classList.add("presenting");
    typeScale.value = LARGE_TYPE;
    return () => {
      document.documentElement.classList.remove("presenting");
      typeScale.value = 1;
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isOn]);
}
