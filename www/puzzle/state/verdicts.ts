// What is known about the clues alone. It is worked out in the background, again after every edit.

import { type ReadonlySignal, computed, effect, signal, untracked } from "@preact/signals";
import type { TaskOptions } from "../../engine/protocol";
import { isRefusal } from "../../engine/refusal";
import { type Message, message } from "../../i18n/message";
import type { Services } from "../../platform/services";
import { Job } from "../../player/job";
import type { Solved } from "../../wasm/gridtrace";
import type { GameSession } from "./game-session";

/** Nobody asked for this work, so it shows itself later than other work does. */
const PATIENCE_MS = 1000;

/** A result is kept with the clues that it is about, so it can never be taken for other clues'. */
export class Finding<Result> {
  readonly job = new Job(PATIENCE_MS);
  readonly #question: ReadonlySignal<string | undefined>;
  readonly #latest = signal<{ about: string; result?: Result } | undefined>();

  constructor(
    private readonly position: ReadonlySignal<string>,
    isWanted: () => boolean,
    private readonly label: Message,
    private readonly work: (position: string, options: TaskOptions) => Promise<Result>,
  ) {
    this.#question = computed(() => (isWanted() ? position.value : undefined));
    effect(() => {
      const isAsked = this.#question.value !== undefined;
      untracked(() => (isAsked && !this.value ? this.find() : this.job.cancel()));
    });
  }

  get value(): Result | undefined {
    return this.#latest.value?.about === this.position.value
      ? this.#latest.value.result
      : undefined;
  }

  /** The user cancelled it, or what it needs could not be fetched. */
  get isStopped(): boolean {
    return this.#latest.value?.about === this.position.value && !this.value;
  }

  /** Takes the result from other work that came to it first. */
  learn(result: Result): void {
    this.#latest.value = { about: this.position.value, result };
    this.job.cancel();
  }

  find(): void {
    const about = this.position.value;
    if (this.isStopped) this.#latest.value = undefined;
    void this.job
      .run(this.label, (options) => this.work(about, options))
      .then(
        (result) => (this.#latest.value = { about, result }),
        (error: Error) => {
          const isLost = !this.job.isRunning && this.#question.value === about && !this.value;
          if (isLost) this.#latest.value = { about };
          if (error.name !== "AbortError" && !isRefusal(error)) throw error;
        },
      );
  }
}

export class Verdicts {
  readonly solved;
  readonly graded;

  constructor(session: GameSession, { worker }: Services, isShown: ReadonlySignal<boolean>) {
    const [engine, clues, { name, graded }] = [
      worker("engine"),
      session.barePosition,
      session.genre,
    ];
    const solve = (position: string, options: TaskOptions): Promise<Solved> =>
      engine.run("solve", [name, position], options);
    this.solved = new Finding(
      clues,
      () => !!graded && isShown.value,
      message("activity.deciding"),
      solve,
    );
    this.graded = new Finding(
      clues,
      () => isShown.value && this.solved.value?.verdict === "unique",
      message("activity.grading"),
      (position, options) => engine.run("grade", [name, position], options),
    );
    effect(() => {
      const grade = this.graded.value?.grade;
      if (grade && session.record.value.grade !== grade)
        untracked(() => session.annotate({ grade }));
    });
  }

  get jobs(): Job[] {
    return [this.solved.job, this.graded.job];
  }
}
