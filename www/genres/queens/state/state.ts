// All that the N-Queens view holds. Commands change it; what is shown is worked out from it.

import { batch, computed, signal } from "@preact/signals";
import { Cursor } from "../../../canvas/cursor";
import type { TaskRunner } from "../../../engine/protocol";
import type { Services } from "../../../platform/services";
import { Player } from "../../../player/player";
import { Presenter } from "../../../player/presenter";
import type { Mode } from "../../../shell/view";
import { type QueensAdvice, type QueensSetup, Run, openQueens } from "../../../wasm/gridtrace";
import { Count } from "./count";

export const STRATEGIES = ["textbook", "forward", "repair"] as const;
export type QueensStrategy = (typeof STRATEGIES)[number];
export const TOOLS = ["queen", "blocked"] as const;
export type Tool = (typeof TOOLS)[number];

/** A step number means nothing without all of these. */
export interface RunStart {
  setup: QueensSetup;
  strategy: QueensStrategy;
  seed: number;
}

/** The step is kept too, so that Undo takes back a stray click in the middle of a search. */
export interface Visit extends RunStart {
  step: number;
}

export class QueensState {
  readonly mode = signal<Mode>("watch");
  readonly tool = signal<Tool>("queen");
  readonly start = signal<RunStart>({ setup: openQueens("8"), strategy: "textbook", seed: 0 });
  /** The board in the middle of a drag. */
  readonly stroke = signal<QueensSetup | undefined>();
  readonly past = signal<Visit[]>([]);
  readonly future = signal<Visit[]>([]);
  readonly groupsGallery = signal(false);
  /** Until then, the board is a stand-in that Undo must not lead to. */
  hasOpened = false;
  /** The paths of the board that a review last showed, and of the one that it answers. */
  reviewed?: { shown: string; asked: string };

  readonly setup = computed(() => this.stroke.value ?? this.start.value.setup);
  readonly cursor = new Cursor(
    computed(() => ({ rows: this.setup.value.size, cols: this.setup.value.size })),
  );
  readonly player: Player;
  readonly presenter: Presenter<QueensAdvice>;
  readonly count: Count;
  readonly engine: TaskRunner<"engine">;

  constructor(readonly services: Services) {
    this.player = new Player(services.settings);
    this.presenter = new Presenter(this.player);
    this.count = new Count(services);
    this.engine = services.worker("engine");
    this.begin({ ...this.start.value, step: 0 });
  }

  get visit(): Visit {
    return {
      ...this.start.value,
      step: this.player.destination.value ?? this.player.moment.value.position,
    };
  }

  begin({ step, ...start }: Visit): void {
    batch(() => {
      this.presenter.clear();
      [this.start.value, this.stroke.value] = [start, undefined];
      this.player.load(() => new Run("queens", `${start.setup.path}/1`, start));
      if (step > 0) this.player.seek(step);
    });
  }
}
