// A double tap on a button is one press. Its second tap would act on whatever the first put there.

/** A second tap begins this soon after the first, and this near it. */
const DOUBLE = { milliseconds: 400, touchPixels: 24, mousePixels: 5 };

const pressable = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest("button, a[href]") : null;

export function isDoubleTap(first: MouseEvent | undefined, second: PointerEvent): boolean {
  if (!first || second.timeStamp - first.timeStamp > DOUBLE.milliseconds) return false;
  const gap = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return gap <= (second.pointerType === "mouse" ? DOUBLE.mousePixels : DOUBLE.touchPixels);
}

/** Holds for the whole page, but for a `Button` that `repeats`. */
export function ignoreDoubleTaps(): void {
  let first: MouseEvent | undefined;
  let second: PointerEvent | undefined;
  const press = (event: PointerEvent): void => {
    second = isDoubleTap(first, event) ? event : undefined;
    // A board and a dialog's backdrop do not wait for the click.
    if (second && !pressable(event)) event.stopPropagation();
  };
  const click = (event: MouseEvent): void => {
    // A key's click has a count of 0. Only a mouse can be relied on to count higher than 1.
    const isIgnored = second && event.detail > (second.pointerType === "mouse" ? 1 : 0);
    const isGuarded = event.detail > 0 && pressable(event)?.matches(":not([data-repeats])");
    [first, second] = [isGuarded && !isIgnored ? event : undefined, undefined];
    if (!isIgnored) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("pointerdown", press, { capture: true });
  addEventListener("click", click, { capture: true });
}
