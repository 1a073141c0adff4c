// Which page of Learn is open, and the commands that open one.

import { computed, signal } from "@preact/signals";
import type { TaskOptions } from "../engine/protocol";
import { reasonOf } from "../engine/refusal";
import { type Message, message } from "../i18n/message";
import { type Address, type Route } from "../platform/route";
import type { Services } from "../platform/services";
import { Job } from "../player/job";
import { type Progress, addProgress, readProgress } from "../progress/progress";
import type { GenrePage } from "../puzzle/parts/page";
import { learnHash, progressPrefix } from "../puzzle/state/course";
import type { Genre, TutorialLesson } from "../puzzle/state/genre";
import { randomSeed } from "../puzzle/state/supply";
import { Coach } from "./exercise/coach";
import type { Taught } from "./taught";

export type Page =
  | { name: "home"; technique?: string; fault?: Message }
  | { name: "tutorial"; lesson: TutorialLesson }
  | { name: "practise"; technique: string; seed: number };

const LONGEST_QUOTE = 40;

function hashOf(genre: Genre, page: Page): string {
  if (page.name === "tutorial") return learnHash(genre, page.name, page.lesson.name);
  if (page.name === "practise")
    return learnHash(genre, page.name, page.technique, { seed: page.seed });
  return learnHash(genre, "techniques", page.technique);
}

export class LearnState<G extends Genre = GenrePage> {
  readonly page = signal<Page>({ name: "home" });
  /** Each exercise has a memo, and so an entry of its own in the browser's history. */
  readonly address = computed((): Address => {
    const [{ name }, hash] = [this.page.value, hashOf(this.taught.genre, this.page.value)];
    return { hash, memo: name === "tutorial" || name === "practise" ? hash : undefined };
  });
  readonly techniques;
  readonly progress;
  /** Makes the page's board. */
  readonly preparing = new Job();

  constructor(
    readonly taught: Taught<G>,
    private readonly services: Services,
    readonly coach = new Coach(taught, services.worker),
  ) {
    this.techniques = taught.course.techniques();
    this.progress = signal(readProgress(services.records, progressPrefix(taught.genre)));
  }

  /** Between two exercises the earlier board stays up, unless the wait is long enough to notice. */
  readonly isPosed = computed(() => this.coach.exercise.value && !this.preparing.progress.value);

  /** The first lesson that is still to do. */
  readonly nextLesson = computed(() =>
    this.taught.course.lessons.find(({ name }) => !this.progress.value.lessons.includes(name)),
  );

  /** Takes up what another tab or a backup has added. */
  catchUp(): void {
    this.progress.value = readProgress(this.services.records, progressPrefix(this.taught.genre));
  }

  async open({ view, path, query }: Route): Promise<void> {
    this.catchUp();
    this.coach.exercise.value = undefined;
    const name = path.replace(/\/$/, "");
    const unknown = (key: string): void =>
      this.goHome(message(key, { name: name.slice(0, LONGEST_QUOTE) }));
    if (view === "tutorial") {
      const lesson = name
        ? this.taught.course.lessons.find((each) => each.name === name)
        : this.nextLesson.value;
      return name && !lesson ? unknown("learn.no-lesson") : this.teach(lesson);
    }
    if (!name) return this.goHome();
    if (!this.techniques.some((each) => each.name === name)) return unknown("learn.no-technique");
    if (view === "practise") return this.practise(name, Number(query.get("seed")) >>> 0);
    this.goHome();
    this.page.value = { name: "home", technique: name };
  }

  goHome(fault?: Message): void {
    this.preparing.cancel();
    this.page.value = { name: "home", fault };
  }

  teach(lesson = this.taught.course.lessons[0]): Promise<void> {
    const [{ name, drawing, technique }, { genre, engine }] = [lesson, this.coach.state];
    const words = (part: string): Message => message(`tutorial.${name}.${part}`);
    return this.#prepare({ name: "tutorial", lesson }, async (options) =>
      this.coach.begin({
        ...(await engine.run("pose", [genre.name, drawing, technique], options)),
        about: words("about"),
        ask: words("ask"),
        praise: words("done"),
        isGuided: true,
        onDone: () => this.#note({ lessons: [name] }),
      }),
    );
  }

  practise(technique: string, wanted = 0): Promise<void> {
    const seed = wanted || randomSeed() || 1;
    const { genre, engine } = this.coach.state;
    return this.#prepare({ name: "practise", technique, seed }, async (options) =>
      this.coach.begin({
        ask: this.taught.course.asks?.[technique] ?? message("practise.ask"),
        ...(await engine.run("practise", [genre.name, technique, seed], options)),
        about: message(`technique.${technique}.about`),
        praise: message("practise.found"),
        praiseIfShown: message("practise.shown"),
        isGuided: false,
        onDone: () => this.#note({ practised: [`${technique}/${seed}`] }),
      }),
    );
  }

  async #prepare(page: Page, work: (options: TaskOptions) => Promise<void>): Promise<void> {
    this.page.value = page;
    try {
      await this.preparing.run(message("activity.generating"), work);
    } catch (error) {
      if ((error as Error).name !== "AbortError") this.goHome(reasonOf(error));
    }
  }

  #note(more: Partial<Progress>): void {
    addProgress(this.services.records, more, progressPrefix(this.taught.genre));
    this.catchUp();
  }
}
