// Which day the Today page shows, and the making of a day's puzzle.

import { computed, signal } from "@preact/signals";
import { reasonOf } from "../engine/refusal";
import { type Message, message } from "../i18n/message";
import type { Taught } from "../learn/taught";
import { today } from "../platform/calendar";
import { type Address, type Route, hashFor } from "../platform/route";
import type { Services } from "../platform/services";
import { Job } from "../player/job";
import { learnHash } from "../puzzle/state/course";
import { type SavedGame, SavedGames } from "../puzzle/state/saved-games";
import { faultOfDay, prepareDaily } from "./daily";

export const TODAY = "today";

export type Page =
  /** With no day it shows today, whenever that is. */
  | { name: "calendar"; day?: string; fault?: Message }
  | { name: "making"; day: string; taught: Taught };

export class TodayState {
  readonly page = signal<Page>({ name: "calendar" });
  readonly address = computed((): Address => {
    const page = this.page.value;
    if (page.name === "making") return { hash: learnHash(page.taught.genre, "daily", page.day) };
    return { hash: page.day ? hashFor(TODAY, page.day) : `#/${TODAY}` };
  });
  readonly preparing = new Job();
  readonly #engine;

  /** `play` leaves for that game. */
  constructor(
    private readonly services: Services,
    private readonly play: (taught: Taught, game: SavedGame) => void,
  ) {
    this.#engine = services.worker("engine");
  }

  show(day?: string, fault?: Message): void {
    this.preparing.cancel();
    this.page.value = { name: "calendar", day: day === today() ? undefined : day, fault };
  }

  /** `#/today` is the page, and `#/daily` the puzzle of `taught`. Either may name a day. */
  async open({ view, path }: Route, taught: Taught): Promise<void> {
    const day = path.replace(/\/$/, "") || today();
    const fault = faultOfDay(day);
    if (fault || view === TODAY) return this.show(fault ? undefined : day, fault);
    this.page.value = { name: "making", day, taught };
    const games = new SavedGames(this.services.records, taught.genre);
    try {
      const game = await this.preparing.run(message("activity.generating"), (options) =>
        prepareDaily(taught, games, this.#engine, day, options),
      );
      this.play(taught, game);
    } catch (error) {
      if ((error as Error).name !== "AbortError") this.show(day, reasonOf(error));
    }
  }
}
