// A part of a painting that seldom changes, kept as pixels for each canvas that shows it.

import type { PaintContext } from "./pens";

export class Layer {
  readonly #kept = new WeakMap<HTMLCanvasElement, { picture: HTMLCanvasElement; of: unknown[] }>();

  /** Calls `afresh` only if the view has changed, or the `content` that stands for what it paints. */
  paint(canvas: PaintContext, content: string, afresh: (canvas: PaintContext) => void): void {
    const element = canvas.context.canvas;
    // A drawing that is being recorded has no pixels to keep.
    if (!(element instanceof HTMLCanvasElement)) return afresh(canvas);
    const [{ palette, patch, rows, cols, x, y, size }, { width, height }] = [canvas, element];
    const of = [content, palette, patch, rows, cols, x, y, size, width, height];
    const kept = this.#kept.get(element);
    const picture = kept?.picture ?? document.createElement("canvas");
    const context = picture.getContext("2d");
    if (context && of.some((part, index) => part !== kept?.of[index])) {
      Object.assign(picture, { width, height });
      context.setTransform(canvas.context.getTransform());
      afresh({ ...canvas, context });
      this.#kept.set(element, { picture, of });
    }
    canvas.context.save();
    canvas.context.resetTransform();
    canvas.context.drawImage(picture, 0, 0);
    canvas.context.restore();
  }
}
