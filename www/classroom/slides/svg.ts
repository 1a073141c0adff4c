// Records what a painter does as SVG.

import { Path2D as RecordedPath, applyPath2DToCanvasRenderingContext } from "path2d";
import { Context } from "svgcanvas";
import type { Slide } from "./slide";

const ANCHORS: Record<string, string> = { center: "middle", right: "end", end: "end" };

class Recorder extends Context {
  /** The library reads a font through a style attribute, which our security policy forbids. */
  override fillText(textContent: string, x: number, y: number): void {
    const { style } = document.createElement("span");
    style.font = this.font;
    const attributes = {
      x,
      y,
      fill: this.fillStyle as string,
      opacity: this.globalAlpha,
      transform: this.getTransform().toString(),
      "font-family": style.fontFamily,
      "font-size": style.fontSize,
      "font-weight": style.fontWeight,
      "text-anchor": ANCHORS[this.textAlign] ?? "start",
    };
    const text = document.createElementNS("http://www.w3.org/2000/svg", "text");
    for (const [name, value] of Object.entries(attributes)) text.setAttribute(name, String(value));
    this.getSvg().lastElementChild?.append(Object.assign(text, { textContent }));
  }
}
applyPath2DToCanvasRenderingContext(Recorder as never);

export function svgOf(slide: Slide): Blob {
  const recorder = new Recorder(slide);
  // The browser's own paths cannot be read back. Painting is synchronous, so nothing else sees this.
  const native = Path2D;
  Object.assign(globalThis, { Path2D: RecordedPath });
  try {
    slide.paint(recorder);
  } finally {
    Object.assign(globalThis, { Path2D: native });
  }
  recorder.getSvg().setAttribute("viewBox", `0 0 ${slide.width} ${slide.height}`);
  return new Blob([recorder.getSerializedSvg()], { type: "image/svg+xml" });
}
