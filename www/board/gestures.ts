// Tells drawing from zooming and panning, for mouse, touch and pen.

import type { Point, Surface } from "./surface";

/** One press, drag and release. Points are in cells from the grid's top left corner. */
export interface Stroke {
  move(to: Point): void;
  end(): void;
  /** The stroke turned out to be the start of a pinch, and must leave no trace. */
  cancel(): void;
}

export interface PointerHandlers {
  /** `secondary` is the right button, or a pen's barrel button or eraser. */
  begin(at: Point, secondary: boolean): Stroke | undefined;
  hover?(at: Point | undefined): void;
}

const MIDDLE_BUTTON = 1;
const ZOOM_PER_WHEEL_PIXEL = 0.004;
const ZOOM_KEYS: Record<string, number> = { "+": 1.4, "=": 1.4, "-": 1 / 1.4 };

interface Grip {
  clientX: number;
  clientY: number;
  spread: number;
}

function gripOf(pointers: PointerEvent[]): Grip | undefined {
  const [first, second = first] = pointers;
  if (!first || !second) return undefined;
  return {
    clientX: (first.clientX + second.clientX) / 2,
    clientY: (first.clientY + second.clientY) / 2,
    spread: Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY),
  };
}

export function listenForGestures(surface: Surface, handlers: PointerHandlers): void {
  const { element } = surface;
  const down = new Map<number, PointerEvent>();
  let stroke: Stroke | undefined;
  let dragsBoard = false;

  element.addEventListener("pointerdown", (event) => {
    const isPalm = event.pointerType === "touch" && [...down.values()][0]?.pointerType === "pen";
    if (isPalm) return;
    down.set(event.pointerId, event);
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    stroke?.cancel();
    dragsBoard = event.button === MIDDLE_BUTTON;
    const draws = down.size === 1 && !dragsBoard;
    stroke = draws ? handlers.begin(surface.toGrid(event), event.button !== 0) : undefined;
  });

  element.addEventListener("pointermove", (event) => {
    if (!down.has(event.pointerId)) {
      if (event.pointerType !== "touch") handlers.hover?.(surface.toGrid(event));
      return;
    }
    const before = gripOf([...down.values()]);
    down.set(event.pointerId, event);
    const after = gripOf([...down.values()]);
    if (stroke) {
      const samples = event.getCoalescedEvents?.() ?? [];
      for (const sample of [...samples, event]) stroke.move(surface.toGrid(sample));
    } else if (before && after && (down.size > 1 || dragsBoard)) {
      // The finger left over from a pinch comes nowhere near here: it neither draws nor pans.
      if (before.spread > 0) surface.zoomBy(after.spread / before.spread, surface.toGrid(before));
      surface.panBy(after.clientX - before.clientX, after.clientY - before.clientY);
    }
  });

  for (const [type, outcome] of [
    ["pointerup", "end"],
    ["pointercancel", "cancel"],
  ] as const) {
    element.addEventListener(type, ({ pointerId }) => {
      if (!down.delete(pointerId)) return;
      stroke?.[outcome]();
      stroke = undefined;
    });
  }

  element.addEventListener("pointerleave", () => handlers.hover?.(undefined));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener("keydown", (event) => {
    const factor = ZOOM_KEYS[event.key];
    if (factor && !event.ctrlKey && !event.metaKey) surface.zoomBy(factor);
  });
  element.addEventListener("wheel", (event) => turnWheel(surface, event), { passive: false });
}

/** A pinch on a trackpad arrives as the wheel with Ctrl held. */
function turnWheel(surface: Surface, event: WheelEvent): void {
  if (event.ctrlKey || event.metaKey) {
    surface.zoomBy(Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL), surface.toGrid(event));
  } else if (surface.isZoomed) surface.panBy(-event.deltaX, -event.deltaY);
  else return;
  event.preventDefault();
}
