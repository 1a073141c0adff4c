// The cell that the keyboard is on.

import { Emitter } from "../ui/emitter";
import type { Surface } from "./surface";

/** Rows and columns to move by. */
export const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
};

export class Cursor {
  row = 0;
  col = 0;
  /** Fires when the keyboard arrives on a cell, which a screen reader should then hear about. */
  readonly arrived = new Emitter();
  #shown = false;

  constructor(private readonly surface: Surface) {
    const { element } = surface;
    element.addEventListener("focus", () => element.matches(":focus-visible") && this.#arrive());
    element.addEventListener("blur", () => this.hide());
    element.addEventListener("pointerdown", () => this.hide());
    element.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.put(this.row + arrow[0], this.col + arrow[1]);
      this.#arrive();
    });
    surface.moved.on(() => this.put(this.row, this.col));
  }

  /** The cursor shows only to someone who is using it. */
  get shown(): boolean {
    return this.#shown;
  }

  put(row: number, col: number): void {
    const { rows, cols } = this.surface.viewport;
    this.row = Math.max(0, Math.min(rows - 1, row));
    this.col = Math.max(0, Math.min(cols - 1, col));
  }

  show(): void {
    this.#shown = true;
    this.surface.redraw();
  }

  hide(): void {
    this.#shown = false;
    this.surface.redraw();
  }

  #arrive(): void {
    this.show();
    this.surface.reveal(this.row, this.col);
    this.arrived.emit();
  }
}
