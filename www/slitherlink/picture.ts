// Decides what the board shows: an answer that was asked for, the solver's step, or the bare sheet.

import { settings } from "../app/settings";
import { reducedMotion } from "../board/canvas";
import { MARK, markOf } from "../board/slots";
import type { Stage } from "../player/stage";
import type { Place } from "../wasm/gridtrace";
import type { Desk } from "./desk";
import { type Easel, addCircle, dotAt, draw } from "../board/easel";
import { tintWithin } from "./paint/marks";
import { light } from "./paint/reasons";
import { type Scene, paintScene } from "./paint/scene";
import type { Watcher } from "./watcher";

export type Overlay = Omit<Scene, "sheet">;

const CELEBRATION_MS = 1400;

export class Picture {
  #answer: Overlay | undefined;
  #backdrop: Overlay | undefined;
  #hovered: Place | undefined;
  #wonAt = -Infinity;

  constructor(
    private readonly stage: Stage,
    private readonly desk: Desk,
    private readonly watcher: Watcher,
  ) {
    stage.surface.painter = (context, viewport, palette) =>
      this.#paint({ ...viewport, context, palette });
    stage.player.changed.on(() => {
      this.#answer = undefined;
      if (stage.player.isFollowable) this.#bringIntoView();
    });
    desk.won.on(() => (this.#wonAt = performance.now()));
    desk.drawn.on(() => {
      stage.surface.setGrid(desk.sheet);
      stage.surface.redraw();
    });
  }

  get scene(): Scene {
    const { player } = this.stage;
    const { step } = player.moment;
    const sheet = this.watcher.cleanSheet ?? this.desk.sheet;
    const watched = step && { sheet, solver: player.board, spotlight: step, phase: player.phase };
    const overlay = this.#answer ?? watched ?? this.#backdrop;
    return { sheet: this.desk.sheet, colourPaths: settings.colourPaths, ...overlay };
  }

  /** Shows an answer until the next move or step. */
  show(answer: Overlay | undefined): void {
    this.stage.player.pause();
    this.#answer = answer;
    this.#bringIntoView();
    this.stage.surface.redraw();
  }

  /** Sets what is shown when there is neither an answer nor a step. */
  setBackdrop(backdrop: Overlay | undefined): void {
    this.#backdrop = backdrop;
    this.stage.surface.redraw();
  }

  hover(place: Place | undefined): void {
    if (String(place) === String(this.#hovered)) return;
    this.#hovered = place;
    this.stage.surface.redraw();
  }

  /** On a zoomed board, pans to what the sentence speaks of. */
  #bringIntoView(): void {
    const { spotlight, area, wrong } = this.#answer ?? { spotlight: this.stage.player.moment.step };
    const place =
      spotlight?.changes?.[0]?.at ?? spotlight?.premises?.[0] ?? area?.[0] ?? wrong?.[0];
    if (place) this.stage.surface.reveal(place[1], place[2]);
  }

  #paint(easel: Easel): boolean {
    const { scene } = this;
    const celebrated = reducedMotion.matches
      ? 1
      : (performance.now() - this.#wonAt) / CELEBRATION_MS;
    if (this.#hovered) light(easel, [this.#hovered], easel.palette.soft, 0.14);
    if (celebrated < 1 && scene.sheet.solved) this.#paintRipple(easel, celebrated);
    paintScene(easel, scene);
    if (this.stage.cursor.shown) this.#paintCursor(easel);
    return celebrated < 1 || (scene.phase ?? 1) < 1;
  }

  /** A wave of colour that spreads through the inside of the loop. */
  #paintRipple(easel: Easel, progress: number): void {
    const { context, rows, cols, size, palette } = easel;
    const wave = new Path2D();
    addCircle(wave, dotAt(easel, rows / 2, cols / 2), Math.hypot(rows, cols) * size * progress);
    context.save();
    context.clip(wave);
    tintWithin(
      easel,
      (slot) => markOf(this.desk.sheet.slots[slot]) === MARK.line,
      palette.good,
      0.7 * (1 - progress),
    );
    context.restore();
  }

  #paintCursor(easel: Easel): void {
    const { row, col } = this.stage.cursor;
    const [{ x, y }, side] = [dotAt(easel, row + 0.14, col + 0.14), easel.size * 0.72];
    const frame = new Path2D();
    frame.roundRect(x, y, side, side, side * 0.16);
    draw(easel, frame, { colour: easel.palette.accent, width: 2 });
  }
}
