// Tells drawing from zooming and panning, for mouse, touch and pen.

import { isDoubleTap } from "../ui/double-taps";
import type { Camera } from "./camera";
import type { Point } from "./geometry";
import { distance } from "./topology";

/** One press, drag and release. Points are in cells from the grid's top left corner. */
export interface Stroke {
  move(to: Point): void;
  /** A finger has been down for a while. */
  hold?(): void;
  end(): void;
  /** The stroke turned out to be a pinch or a pan, and must leave no trace. */
  cancel(): void;
}

export interface Press {
  at: Point;
  /** The right button, or a pen's barrel button or eraser. */
  isSecondary: boolean;
  isTouch: boolean;
  /** How far, in cells, the pointer may slip and still have tapped. */
  slop: number;
}

export interface PointerHandlers {
  begin(press: Press): Stroke | undefined;
  hover(at: Point | undefined): void;
}

const MIDDLE_BUTTON = 1;
const ZOOM_PER_WHEEL_PIXEL = 0.004;
const TAP_SLOP = { cells: 0.3, touchPixels: 9, mousePixels: 4 };
/** A finger cannot aim at smaller cells, so there a drag pans and a tap zooms in. */
const SMALLEST_CELL_TO_TOUCH = 20;
const LONG_PRESS_MS = 450;

interface ScreenPoint {
  clientX: number;
  clientY: number;
}

function gripOf(pointers: ScreenPoint[]): (ScreenPoint & { spread: number }) | undefined {
  const [first, second = first] = pointers;
  if (!first || !second) return undefined;
  return {
    clientX: (first.clientX + second.clientX) / 2,
    clientY: (first.clientY + second.clientY) / 2,
    spread: Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY),
  };
}

/** A stroke that does not begin until it is known to be no swipe. */
function deferred(begin: () => Stroke | undefined): Stroke {
  let stroke: Stroke | undefined;
  return {
    move() {},
    hold: () => (stroke ??= begin())?.hold?.(),
    end: () => (stroke ??= begin())?.end(),
    cancel: () => stroke?.cancel(),
  };
}

class Gestures {
  /** Fingers anywhere on the page count, since one of a pinch may miss the board. */
  readonly #down = new Map<number, PointerEvent>();
  #stroke: (Stroke & { press: Press; canDrag: boolean }) | undefined;
  #movesBoard = false;
  #longPress: ReturnType<typeof setTimeout> | undefined;
  #zoomingTap: PointerEvent | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly camera: Camera,
    private readonly handlers: PointerHandlers,
  ) {}

  press(event: PointerEvent): void {
    const [isOnBoard, isTouch] = [event.target === this.element, event.pointerType === "touch"];
    const isPalm = isTouch && [...this.#down.values()][0]?.pointerType === "pen";
    if (isPalm || !(isOnBoard || isTouch)) return;
    if (event.isPrimary) this.#down.clear();
    this.#down.set(event.pointerId, event);
    const wasOnBoard = this.#stroke !== undefined || this.#movesBoard;
    this.#finish("cancel");
    const pans = event.button === MIDDLE_BUTTON;
    this.#movesBoard = this.#down.size > 1 ? isOnBoard || wasOnBoard : isOnBoard && pans;
    if (!isOnBoard) return;
    if (event.isTrusted) this.element.setPointerCapture(event.pointerId);
    if (!this.#movesBoard && !isDoubleTap(this.#zoomingTap, event)) this.#begin(event, isTouch);
  }

  #begin(event: PointerEvent, isTouch: boolean): void {
    const { camera, handlers } = this;
    camera.hold();
    const { size } = camera.viewport.value;
    const pixels = isTouch ? TAP_SLOP.touchPixels : TAP_SLOP.mousePixels;
    const slop = Math.max(TAP_SLOP.cells, pixels / size);
    const press = { at: this.#toGrid(event), isSecondary: event.button !== 0, isTouch, slop };
    const isTiny = isTouch && size < SMALLEST_CELL_TO_TOUCH;
    const canDrag = !isTiny && !camera.isPanning.value && !(isTouch && this.#scrollsPage);
    const zoomIn = (): undefined => {
      this.#zoomingTap = event;
      camera.zoomInOn(press.at);
    };
    const stroke = canDrag
      ? handlers.begin(press)
      : isTiny
        ? { ...deferred(zoomIn), hold: undefined }
        : deferred(() => handlers.begin(press));
    this.#stroke = stroke && { ...stroke, press, canDrag };
    if (isTouch) this.#longPress = setTimeout(() => stroke?.hold?.(), LONG_PRESS_MS);
  }

  move(event: PointerEvent): void {
    if (!this.#down.has(event.pointerId)) {
      if (event.target === this.element && event.pointerType !== "touch")
        this.handlers.hover(this.#toGrid(event));
      return;
    }
    const before = gripOf([...this.#down.values()]);
    this.#down.set(event.pointerId, event);
    const after = gripOf([...this.#down.values()]);
    if (this.#stroke?.canDrag === false && this.#hasLeft(this.#stroke.press, event)) {
      this.#finish("cancel");
      this.#movesBoard = true;
    }
    if (this.#stroke) {
      const samples = event.getCoalescedEvents?.() ?? [];
      for (const sample of [...samples, event]) this.#stroke.move(this.#toGrid(sample));
    } else if (this.#movesBoard && before && after) {
      if (before.spread > 0) this.camera.zoomBy(after.spread / before.spread, this.#toGrid(before));
      this.camera.panBy(after.clientX - before.clientX, after.clientY - before.clientY);
    }
  }

  release({ pointerId }: PointerEvent, outcome: "end" | "cancel"): void {
    if (!this.#down.delete(pointerId)) return;
    // The finger left over from a pinch neither draws nor pans.
    this.#movesBoard = false;
    this.#finish(outcome);
  }

  /** A pinch on a trackpad arrives as the wheel with Ctrl held. */
  turnWheel(event: WheelEvent): void {
    const { camera } = this;
    if (event.ctrlKey || event.metaKey)
      camera.zoomBy(Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL), this.#toGrid(event));
    else if (camera.isZoomed.value) camera.panBy(-event.deltaX, -event.deltaY);
    else return;
    event.preventDefault();
  }

  /** Chromium takes a quick stroke for a fling, though nothing scrolls, and spends the next tap on it. */
  claimSwipe(event: TouchEvent): void {
    if (event.cancelable && (event.touches.length > 1 || !this.#scrollsPage))
      event.preventDefault();
  }

  /** The style sheet says where a swipe belongs to the page. */
  get #scrollsPage(): boolean {
    return getComputedStyle(this.element).touchAction !== "none";
  }

  #hasLeft({ at, slop }: Press, event: PointerEvent): boolean {
    return distance(at, this.#toGrid(event)) > slop;
  }

  #finish(outcome: "end" | "cancel"): void {
    const stroke = this.#stroke;
    clearTimeout(this.#longPress);
    this.#stroke = undefined;
    stroke?.[outcome]();
  }

  #toGrid({ clientX, clientY }: ScreenPoint): Point {
    const { left, top } = this.element.getBoundingClientRect();
    const { x, y, size } = this.camera.viewport.value;
    return { x: (clientX - left - x) / size, y: (clientY - top - y) / size };
  }
}

/** Gives the function that stops listening. */
export function listenForGestures(
  element: HTMLElement,
  camera: Camera,
  handlers: PointerHandlers,
): () => void {
  const [gestures, listening] = [new Gestures(element, camera, handlers), new AbortController()];
  const options = { signal: listening.signal, passive: false };
  addEventListener("pointerdown", (event) => gestures.press(event), options);
  addEventListener("pointermove", (event) => gestures.move(event), options);
  addEventListener("pointerup", (event) => gestures.release(event, "end"), options);
  addEventListener("pointercancel", (event) => gestures.release(event, "cancel"), options);
  element.addEventListener("pointerleave", () => handlers.hover(undefined), options);
  element.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  element.addEventListener("touchmove", (event) => gestures.claimSwipe(event), options);
  element.addEventListener("wheel", (event) => gestures.turnWheel(event), options);
  return () => listening.abort();
}
