// A long sentence shrinks, rather than take room from anything else. Fonts differ, so it is measured.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SIZES = ["1em", "0.9em", "0.8em"];

function fit(words: HTMLElement): void {
  const fits = SIZES.some((size) => {
    words.style.fontSize = size;
    return words.scrollHeight <= words.clientHeight + 1;
  });
  // Words that still have to scroll must be within reach of the keyboard.
  if (fits) words.removeAttribute("tabindex");
  else words.tabIndex = 0;
}

/** Gives the paragraph's ref. Words that pass too fast to be read are not worth a layout. */
export function useFit(text: string, isRead: boolean): RefObject<HTMLParagraphElement> {
  const paragraph = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const words = paragraph.current;
    if (!words || !isRead) return undefined;
    fit(words);
    // A frame later, since an observer may not resize what it observes.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => fit(words)));
    observer.observe(words);
    return () => observer.disconnect();
  }, [text, isRead]);
  return paragraph;
}
