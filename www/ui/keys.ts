// Keys and other events that are heard anywhere on the page.

import { useLayoutEffect, useRef } from "preact/hooks";

/** Whether a key or a paste is meant for a field or a dialog, and so not for the board. */
export function isForField({ target }: Event): boolean {
  const fields = "textarea, select, dialog, input:not([type=range], [type=checkbox], [type=radio])";
  return target instanceof Element && target.closest(fields) !== null;
}

/** Listens on the window for as long as the component is shown. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const hear = (event: WindowEventMap[Type]): unknown => latest.current(event);
    addEventListener(type, hear);
    return () => removeEventListener(type, hear);
  }, [type]);
}
