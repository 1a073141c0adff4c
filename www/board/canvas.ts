// A canvas that stays crisp at any size, pixel ratio and theme, and paints at most once a frame.

import { settingChanged } from "../app/settings";
import { type Palette, readPalette } from "./palette";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class LiveCanvas {
  /** In CSS pixels, as is everything that is painted. */
  width = 0;
  height = 0;
  palette: Palette = readPalette();
  #frame = 0;

  /** `paint` gives true while it is animating and wants another frame. */
  constructor(
    readonly element: HTMLCanvasElement,
    private readonly paint: (context: CanvasRenderingContext2D) => boolean | void,
    signal: AbortSignal,
    private readonly onResize?: () => void,
  ) {
    const observer = new ResizeObserver(() => {
      this.measure();
      this.#paintNow();
    });
    observer.observe(element);
    const recolour = (): void => {
      this.palette = readPalette();
      this.redraw();
    };
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", recolour, { signal });
    // Moving to a screen with another pixel ratio resizes the window but not the element.
    addEventListener("resize", () => this.redraw(), { signal });
    settingChanged.on((name) => name === "theme" && recolour(), signal);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      cancelAnimationFrame(this.#frame);
      this.#frame = -1;
    });
  }

  measure(): void {
    const { width, height } = this.element.getBoundingClientRect();
    if (width === this.width && height === this.height) return;
    [this.width, this.height] = [width, height];
    this.onResize?.();
  }

  redraw(): void {
    this.#frame ||= requestAnimationFrame(() => this.#paintNow());
  }

  #paintNow(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { element } = this;
    const width = Math.round(this.width * devicePixelRatio);
    const height = Math.round(this.height * devicePixelRatio);
    if (element.width !== width || element.height !== height)
      Object.assign(element, { width, height });
    const context = element.getContext("2d");
    if (!context || width === 0 || height === 0) return;
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    if (this.paint(context)) this.redraw();
  }
}
