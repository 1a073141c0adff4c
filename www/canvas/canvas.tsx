// A canvas that stays crisp at any size and pixel ratio. It paints at most once a frame, whenever a
// signal that its painter read has changed.

import { effect, untracked } from "@preact/signals";
import type { JSX, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Extent } from "./camera";
import { type Palette, palette } from "./palette";

/** In CSS pixels, as is everything that is painted. */
export interface Blank extends Extent {
  context: CanvasRenderingContext2D;
  palette: Palette;
}

/** Gives true while it is animating and wants another frame. */
export type Painter = (blank: Blank) => boolean | void;

interface Props extends JSX.HTMLAttributes<HTMLCanvasElement> {
  paint: Painter;
  onExtent?: (extent: Extent) => void;
  element?: RefObject<HTMLCanvasElement>;
}

function paintOn(element: HTMLCanvasElement, { width, height }: Extent, paint: Painter): boolean {
  const pixels = (length: number): number => Math.round(length * devicePixelRatio);
  if (element.width !== pixels(width) || element.height !== pixels(height))
    Object.assign(element, { width: pixels(width), height: pixels(height) });
  const context = element.getContext("2d");
  if (!context || width === 0 || height === 0) return false;
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  return paint({ context, palette: palette.value, width, height }) === true;
}

export function Canvas({ paint, onExtent, element, ...attributes }: Props): VNode {
  const own = useRef<HTMLCanvasElement>(null);
  const canvas = element ?? own;
  const latest = useRef({ paint, onExtent, redraw: (): void => {} });
  Object.assign(latest.current, { paint, onExtent });

  useLayoutEffect(() => {
    const target = canvas.current as HTMLCanvasElement;
    let [frame, extent, forget] = [0, { width: 0, height: 0 }, (): void => {}];
    const redraw = (): void => void (frame ||= requestAnimationFrame(paintNow));
    const paintNow = (): void => {
      cancelAnimationFrame(frame);
      frame = 0;
      forget();
      // The first run paints and so subscribes. A later one only asks for the next frame.
      let hasPainted = false;
      forget = effect(() => {
        if (hasPainted || paintOn(target, extent, latest.current.paint)) redraw();
        hasPainted = true;
      });
    };
    const measure = (): void => {
      const { width, height } = target.getBoundingClientRect();
      extent = { width, height };
      untracked(() => latest.current.onExtent?.(extent));
      paintNow();
    };
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    // Moving to a screen with another pixel ratio resizes the window but not the element.
    addEventListener("resize", redraw);
    latest.current.redraw = redraw;
    measure();
    return () => {
      observer.disconnect();
      removeEventListener("resize", redraw);
      forget();
      cancelAnimationFrame(frame);
    };
  }, [canvas]);
  useLayoutEffect(() => latest.current.redraw(), [paint]);

  return <canvas ref={canvas} {...attributes} />;
}
