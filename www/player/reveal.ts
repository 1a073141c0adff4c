// Keeping the current line of a listing in view.

/** Scrolls `box` alone. `scrollIntoView` would also move a page that has this one in a frame. */
export function reveal(line: Element | null | undefined, box: Element | null | undefined): void {
  if (!line || !box) return;
  const [inner, outer] = [line.getBoundingClientRect(), box.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom)
    box.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
}
