// All that the Slitherlink view holds. Commands change it; what is shown is worked out from it.

import { computed, signal } from "@preact/signals";
import { Cursor } from "../../../canvas/cursor";
import type { TaskRunner } from "../../../engine/protocol";
import type { Services } from "../../../platform/services";
import { Job } from "../../../player/job";
import { Presenter } from "../../../player/presenter";
import type { Mode } from "../../../shell/view";
import { type Place } from "../../../wasm/gridtrace";
import type { Overlay } from "../scene/scene";
import { Clock } from "./clock";
import { blankGame } from "./engine";
import { GameSession } from "./game-session";
import { begin } from "./open-game";
import { SavedGames } from "./saved-games";
import { SolverSession } from "./solver-session";
import { Supply } from "./supply";
import { Verdicts } from "./verdicts";

export const TOOLS = ["line", "cross", "shade"] as const;
export type Tool = (typeof TOOLS)[number];

export class SlitherlinkState {
  readonly mode = signal<Mode>("watch");
  readonly tool = signal<Tool>("line");
  /** Whether the view is the one in front, and whether its tab can be seen. */
  readonly isShown = signal(false);
  readonly isSeen = signal(true);
  /** Whether Create draws its findings on the board. */
  readonly drawsFindings = signal(true);
  /** The technique that is explained beside the board. */
  readonly technique = signal<string | undefined>();
  /** When the player last closed the loop, for the celebration. */
  readonly wonAt = signal(-Infinity);
  /** Hints keep near it. */
  lastMove: Place | undefined;
  /** Until then, the game is a stand-in. */
  hasOpened = false;

  readonly session: GameSession;
  readonly solver: SolverSession;
  readonly presenter: Presenter<Overlay>;
  readonly verdicts: Verdicts;
  readonly clock: Clock;
  readonly cursor: Cursor;

  /** A new puzzle goes on being made while the user does other things. */
  readonly making = new Job();
  readonly supply: Supply;
  /** For what the user asks. The live verdict has workers of its own. */
  readonly tools: TaskRunner<"engine">;

  constructor(readonly services: Services) {
    const { records, settings, worker } = services;
    const isCreating = computed(() => this.mode.value === "create");
    const isPlaying = computed(
      () => this.mode.value === "play" && this.isShown.value && this.isSeen.value,
    );
    this.session = new GameSession(
      new SavedGames(records),
      settings,
      isCreating,
      begin(blankGame(1, 1)),
    );
    this.solver = new SolverSession(this.session, settings);
    this.presenter = new Presenter(this.solver.player);
    this.verdicts = new Verdicts(this.session, services, this.isShown, isCreating);
    this.clock = new Clock(this.session, isPlaying);
    this.cursor = new Cursor(this.session.board);
    this.tools = worker("engine");
    this.supply = new Supply(this.tools);
  }
}
