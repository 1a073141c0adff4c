// The board that both puzzles are played on: its canvas, its pointers and its keys.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Camera } from "./camera";
import { Canvas } from "./canvas";
import type { Cursor } from "./cursor";
import { ARROWS } from "./geometry";
import { type PointerHandlers, listenForGestures } from "./gestures";
import type { PaintContext } from "./pens";
import { rememberZoom } from "./remember";

const ZOOM_KEYS: Record<string, number> = { "+": 1.4, "=": 1.4, "-": 1 / 1.4 };

/** What a puzzle makes of its board. */
export interface BoardView extends PointerHandlers {
  camera: Camera;
  cursor: Cursor;
  /** Gives true while it is animating. */
  paint(canvas: PaintContext): boolean | void;
  /** The whole board, very small. */
  paintOverview(canvas: PaintContext): void;
  /** Gives false if the key means nothing here. */
  pressKey(event: KeyboardEvent): boolean;
  /** What a screen reader hears of the cell under the cursor. */
  describeCell(): string;
}

export function Board({ view, label }: { view: BoardView; label: string }): VNode {
  const { camera, cursor } = view;
  const element = useRef<HTMLCanvasElement>(null);
  const announcement = useSignal("");
  useLayoutEffect(() => listenForGestures(element.current as HTMLElement, camera, view), [view]);
  useLayoutEffect(() => rememberZoom(camera), [camera]);

  const arrive = (): void => {
    cursor.isShown.value = true;
    camera.reveal(cursor.cell.value);
    announcement.value = view.describeCell();
  };
  const pressKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, zoom] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (zoom) return camera.zoomBy(zoom);
    if (arrow && !event.shiftKey) cursor.move(arrow);
    else if (!view.pressKey(event)) return;
    event.preventDefault();
    arrive();
  };
  const hide = (): void => void (cursor.isShown.value = false);
  const { x, y, size } = camera.viewport.value;
  return (
    <div class="board">
      <Canvas
        id="board"
        element={element}
        tabIndex={0}
        role="application"
        aria-label={label}
        class={camera.isPanning.value ? "panning" : undefined}
        data-grid={`${x} ${y} ${size}`}
        paint={(blank) => view.paint({ ...blank, ...camera.viewport.value })}
        onExtent={(extent) => (camera.extent.value = extent)}
        onKeyDown={pressKey}
        onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && arrive()}
        onBlur={hide}
        onPointerDown={hide}
      />
      <p class="unseen" aria-live="polite">
        {announcement}
      </p>
    </div>
  );
}
