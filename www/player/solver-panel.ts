// The choice of strategy, its pseudo-code with the current line lit, and the counters.

import { setSetting, settings } from "../app/settings";
import { formatNumber, listing, t } from "../i18n";
import { checkbox, choose, segmented } from "../ui/controls";
import { type Child, el, note, panel, setText } from "../ui/dom";
import type { Player } from "./player";

export type Counter = "deductions" | "guesses" | "conflicts" | "retractions" | "solutions";

interface Options {
  /** Finds `code.PUZZLE.STRATEGY`, `strategy.PUZZLE.STRATEGY` and the like in the catalogue. */
  puzzle: string;
  strategies: string[];
  counters: Counter[];
  onChoose: (strategy: string) => void;
  extras?: Child[];
}

export class SolverPanel {
  readonly element: HTMLElement;
  readonly #puzzle: string;
  readonly #choices: HTMLElement;
  readonly #about = note();
  readonly #code = el("ol", { class: "code", "aria-label": t("solver.code") });

  constructor(player: Player, { puzzle, strategies, counters, onChoose, extras = [] }: Options) {
    this.#puzzle = puzzle;
    const choices = strategies.map((value) => ({ value, label: t(`strategy.${puzzle}.${value}`) }));
    this.#choices = segmented(t("solver.strategy"), choices, "", onChoose);
    const figures = counters.map((name) => ({ name, figure: el("dd", {}, "0") }));
    const tiles = figures.map(({ name, figure }) =>
      el("div", {}, el("dt", {}, t(`counter.${puzzle}.${name}`)), figure),
    );
    this.element = panel(
      t("solver.title"),
      this.#choices,
      this.#about,
      this.#code,
      el("dl", { class: "counters" }, ...tiles),
      checkbox(t("solver.pause"), settings.pauseAtSolutions, (on) =>
        setSetting("pauseAtSolutions", on),
      ),
      ...extras,
    );
    player.changed.on(() => {
      const { moment } = player;
      for (const { name, figure } of figures) setText(figure, formatNumber(moment[name]));
      for (const line of this.#code.querySelectorAll("li")) {
        line.ariaCurrent = line.dataset.key === moment.step?.codeLine ? "step" : null;
      }
    });
  }

  showStrategy(strategy: string): void {
    choose(this.#choices, strategy);
    setText(this.#about, t(`strategy.${this.#puzzle}.${strategy}.about`));
    const lines = listing(`code.${this.#puzzle}.${strategy}`);
    this.#code.replaceChildren(...lines.map(([key, text]) => el("li", { "data-key": key }, text)));
  }
}
