// Decides what the board shows: the user's own marks, or the solver's at this step.

import type { Stage } from "../player/stage";
import { type Place, type QueensAdvice, queensClashes } from "../wasm/gridtrace";
import type { Desk } from "./desk";
import { type Scene, paintScene } from "./paint/scene";

export class Picture {
  #advice: QueensAdvice | undefined;
  #hovered: Place | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly desk: Desk,
  ) {
    const { surface, player } = stage;
    desk.changed.on(() => surface.setGrid({ rows: desk.setup.size, cols: desk.setup.size }));
    player.changed.on(() => (this.#advice = undefined));
    surface.painter = (context, viewport, palette) => {
      const scene = this.scene();
      paintScene({ ...viewport, context, palette }, scene);
      return scene.phase < 1;
    };
  }

  scene(): Scene {
    const { player, cursor } = this.stage;
    const { setup, strategy } = this.desk;
    const { step } = player.moment;
    const pointing = {
      hovered: this.#hovered,
      cursor: cursor.shown ? (["cell", cursor.row, cursor.col] satisfies Place) : undefined,
    };
    if (!step) return { ...setup, ...pointing, phase: 1, advice: this.#advice };
    return {
      ...pointing,
      marks: player.board,
      clashes: queensClashes(player.run),
      isSolved: step.kind === "solution",
      phase: player.phase,
      search: { strategy, step, own: setup.marks },
    };
  }

  showAdvice(advice: QueensAdvice): void {
    this.#advice = advice;
    this.stage.surface.redraw();
  }

  hover(square: Place | undefined): void {
    if (String(square) === String(this.#hovered)) return;
    this.#hovered = square;
    this.stage.surface.redraw();
  }
}
