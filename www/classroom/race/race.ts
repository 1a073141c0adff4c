// One race: its lanes on the lab's board, its player, and what is said of it.

import { computed, effect, signal, untracked } from "@preact/signals";
import { reasonOf } from "../../engine/refusal";
import { type Message, message } from "../../i18n/message";
import type { Lab } from "../../lab/lab";
import { settings } from "../../platform/browser";
import type { Settings } from "../../platform/settings";
import { Player } from "../../player/player";
import { Presenter } from "../../player/presenter";
import { sentence } from "../../player/sentence";
import type { Run } from "../../wasm/gridtrace";
import { Heat, type Standing } from "./heat";
import type { Entrant, Picture, Track } from "./track";

/** Races are long, so they have a speed of their own, at first some thirty steps a second. */
const speed = signal(30);
/** A step of a race is one step of each lane, whatever is set for a single run. */
const SETTINGS: Settings = {
  ...settings,
  speed,
  foldTrivial: signal(false),
  set: (_, position) => void (speed.value = Number(position)),
};

export class Race {
  readonly player = new Player(SETTINGS);
  readonly presenter = new Presenter(this.player);
  /** Why a lane cannot run on this board. */
  readonly refusals = new Map<Entrant, Message>();
  readonly runners: Entrant[];
  readonly #heat: Heat<Picture>;

  constructor(
    private readonly lab: Lab,
    track: Track,
    lanes: Entrant[],
  ) {
    const runs = lanes.flatMap((entrant) => {
      try {
        return lab.bench.run(lab.bench.position.peek(), entrant.variant);
      } catch (error) {
        this.refusals.set(entrant, reasonOf(error));
        return [];
      }
    });
    this.runners = lanes.filter((entrant) => !this.refusals.has(entrant));
    this.#heat = new Heat(runs, (run, moment, lane) =>
      track.picture(run, moment, (this.runners[lane] as Entrant).variant),
    );
    this.player.load(() => this.#heat as unknown as Run);
  }

  get canRun(): boolean {
    return this.runners.length > 0;
  }

  standingOf(entrant: Entrant): Standing<Picture> | undefined {
    return this.#heat.standings.value[this.runners.indexOf(entrant)];
  }

  /** The lanes that have finished, in the order in which they did. */
  readonly results = computed(() => {
    const finished = this.#heat.standings.value
      .map((standing, index) => ({ ...standing, name: (this.runners[index] as Entrant).name }))
      .filter(({ result }) => result)
      .sort((a, b) => a.moment.position - b.moment.position)
      .map(({ name, result, moment }) =>
        message(`race.${result}`, { name, steps: moment.position }),
      );
    const { position: step, atEnd } = this.player.moment.value;
    if (finished.length > 0) return sentence(finished, atEnd ? "solution" : "plain");
    return sentence(message(step > 0 ? "race.running" : "race.ready", { step }));
  });

  /** A refusal by the view, as of a size in the heading, goes first. */
  readonly sentence = computed(() => {
    const answer = this.lab.bench.presenter.answer.value;
    return answer?.sentence.tone === "conflict" && !answer.overlay
      ? answer.sentence
      : this.results.value;
  });

  drive(command: (player: Player) => void): void {
    this.lab.bench.presenter.run(() => command(this.player));
  }

  /** Ties the race's step to the address, until the function that it gives ends the race. */
  start(): () => void {
    const { lab, player } = this;
    let written = 0;
    const stops = [
      effect(() => {
        const lap = Number(lab.get("lap"));
        const step = Number.isSafeInteger(lap) && lap > 0 ? lap : 0;
        if (step !== written && this.canRun) untracked(() => player.seek((written = step)));
      }),
      effect(() => {
        written = player.bookmark.value;
        untracked(() => lab.set({ lap: written > 0 ? String(written) : "" }));
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      player.pause();
      this.#heat.free();
    };
  }
}
