// Keeps the chosen strategy ready to run on the board as it stands, and the address in step with it.

import { type Route, hashFor, showHash } from "../app/route";
import { setSetting, settings } from "../app/settings";
import { t } from "../i18n";
import type { Player } from "../player/player";
import { SolverPanel } from "../player/solver-panel";
import { checkbox } from "../ui/controls";
import { Game, watchSlitherlink } from "../wasm/gridtrace";
import type { Desk } from "./desk";
import { type Sheet, sheetOf } from "./sheet";

const HUMAN = "human";
const STRATEGIES = [HUMAN, "textbook"];

export class Watcher {
  readonly panel: SolverPanel;
  /** Stands in for the user's sheet while the solver ignores their marks. */
  cleanSheet: Sheet | undefined;
  #strategy: string;
  #position = "";
  /** The run that the last change to the board cut short, which undoing that change brings back. */
  #interrupted = { position: "", step: 0 };

  constructor(
    private readonly player: Player,
    private readonly desk: Desk,
    { query }: Route,
  ) {
    this.#strategy = STRATEGIES.find((name) => name === query.get("strategy")) ?? HUMAN;
    this.panel = new SolverPanel(player, {
      puzzle: "slitherlink",
      strategies: STRATEGIES,
      counters: ["deductions", "guesses", "conflicts", "solutions"],
      onChoose: (strategy) => this.choose(strategy),
      extras: [
        checkbox(t("solver.fold"), settings.foldTrivial, (on) => setSetting("foldTrivial", on)),
      ],
    });
    desk.changed.on(() => this.#followBoard());
    player.changed.on(() => this.#showAddress());
  }

  choose(strategy: string): void {
    this.#load(strategy);
  }

  /** Goes to the start of the what-if behind a hint. */
  showChain(): void {
    this.#load(HUMAN);
    this.player.seek(1);
  }

  /** A grade counts its steps from the clean board. The user's marks come back at step 0. */
  showGradedStep(step: number): void {
    this.#load(HUMAN, this.desk.sheet.marked || settings.fillCrosses);
    this.player.seek(step);
    document.getElementById("board")?.scrollIntoView({ block: "nearest" });
  }

  gradedStepHash(step: number): string {
    return hashFor("slitherlink", this.desk.game.route(), { strategy: HUMAN, step });
  }

  #followBoard(): void {
    const earlier = this.#interrupted;
    const latest = {
      position: this.#position,
      step: this.cleanSheet ? 0 : this.player.moment.position,
    };
    this.#load(this.#strategy);
    this.#interrupted = latest;
    if (earlier.step > 0 && earlier.position === this.#position) this.player.seek(earlier.step);
  }

  #load(strategy: string, ignoresMarks = false): void {
    const position = ignoresMarks ? this.desk.game.barePosition() : this.desk.position;
    [this.#position, this.#interrupted] = [position, { position: "", step: 0 }];
    [this.#strategy, this.cleanSheet] = [strategy, undefined];
    this.panel.showStrategy(strategy);
    this.player.load(() => watchSlitherlink(position, strategy));
    if (ignoresMarks) this.cleanSheet = sheetOf(new Game(position));
  }

  #showAddress(): void {
    const { player, desk } = this;
    const step = player.destination;
    if (step === undefined) return;
    if (this.cleanSheet && step === 0) return this.#load(this.#strategy);
    const query = { strategy: (step > 0 || this.#strategy !== HUMAN) && this.#strategy, step };
    showHash(hashFor("slitherlink", desk.game.route(), query), desk.record.id);
  }
}
