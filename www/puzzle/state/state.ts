// All that a genre's view holds. Commands change it; what is shown is worked out from it.

import { computed, effect, signal } from "@preact/signals";
import { Cursor } from "../../canvas/cursor";
import type { TaskRunner } from "../../engine/protocol";
import type { Services } from "../../platform/services";
import { Job } from "../../player/job";
import { Presenter } from "../../player/presenter";
import type { Mode } from "../../shell/view";
import { type Place, readRoute } from "../../wasm/gridtrace";
import { Clock } from "./clock";
import { GameSession } from "./game-session";
import { type Genre, isSetting } from "./genre";
import { begin } from "./open-game";
import { SavedGames } from "./saved-games";
import type { Overlay } from "./scene";
import { SolverSession } from "./solver-session";
import { Supply } from "./supply";
import { Verdicts } from "./verdicts";
import { noteWin } from "./wins";

export class PuzzleState<G extends Genre = Genre> {
  readonly mode = signal<Mode>("watch");
  readonly tool;
  /** Whether the view is the one in front, and whether its tab can be seen. */
  readonly isShown = signal(false);
  readonly isSeen = signal(true);
  /** The technique that is explained beside the board. */
  readonly technique = signal<string | undefined>();
  /** When the player last solved the puzzle, for the celebration. */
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
  readonly supply: Supply | undefined;
  /** For what the user asks. The live verdict has a worker of its own. */
  readonly engine: TaskRunner<"engine">;

  /** `chooseNew` asks for the size and grade of new puzzles. A win may lead on to any of `genres`. */
  constructor(
    readonly genre: G,
    readonly services: Services,
    readonly chooseNew?: () => void,
    readonly genres: Genre[] = [genre],
  ) {
    const { records, settings, worker } = services;
    const isPlaying = computed(
      () => this.mode.value === "play" && this.isShown.value && this.isSeen.value,
    );
    this.tool = signal<string>(genre.tools[0]);
    this.session = new GameSession(
      genre,
      new SavedGames(records, genre),
      settings,
      computed(() => isSetting(genre, this.mode.value)),
      begin(genre, readRoute(genre.name, genre.blankRoute).position),
    );
    this.solver = new SolverSession(this.session, settings);
    this.presenter = new Presenter(this.solver.player);
    this.verdicts = new Verdicts(this.session, services, this.isShown);
    this.clock = new Clock(this.session, isPlaying);
    this.cursor = new Cursor(this.session.board);
    this.engine = worker("engine");
    this.supply = genre.graded && new Supply(this.engine, genre.graded);
    effect(() => noteWin(records, genre, this.session.record.value));
  }
}
