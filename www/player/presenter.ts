// What a view presents in answer to the last command. The next command takes it away, so no words
// or pictures can outlive what they were about.

import { batch, signal } from "@preact/signals";
import type { TaskOptions } from "../engine/protocol";
import { reasonOf } from "../engine/refusal";
import { type Message, message } from "../i18n/message";
import { Job } from "./job";
import type { Player } from "./player";
import { type Sentence, type Tone, sentence } from "./sentence";

/** `Overlay` is what the puzzle's board can show besides its marks. */
export interface Answer<Overlay> {
  sentence: Sentence;
  overlay?: Overlay;
  /** What the same command does when it is given again, as a hint goes on to its reason. */
  next?: () => void;
}

export class Presenter<Overlay> {
  readonly answer = signal<Answer<Overlay> | undefined>();
  /** The question that the user is waiting on. Any later command replaces it. */
  readonly question = new Job();
  /** The slow question that the last command replaced. */
  readonly replaced = signal<Message | undefined>();

  constructor(private readonly player: Player) {}

  /** Every command is run through this, or through a method below that does as much. */
  run<Result>(command: () => Result): Result {
    return batch(() => {
      this.replaced.value = this.question.progress.peek()?.label;
      this.question.cancel();
      this.answer.value = undefined;
      return command();
    });
  }

  /** A command that moves the player. */
  readonly drive = (command: (player: Player) => void): void =>
    this.run(() => command(this.player));

  /** Takes the place of any answer or question. With none, the view has its own words again. */
  show(answer: Answer<Overlay> | undefined): void {
    const present = (): void => {
      this.player.pause();
      this.answer.value = answer;
    };
    if (this.question.isRunning) this.run(present);
    else present();
  }

  say(words: Message | Message[], tone?: Tone): void {
    this.show({ sentence: sentence(words, tone) });
  }

  /** Says why the engine refused. Anything else is thrown on. */
  refuse(error: unknown): void {
    this.say(reasonOf(error), "conflict");
  }

  /** Works on a question, and hands the result to `present` unless a later command has come. */
  async ask<Result>(
    label: Message,
    work: (options: Required<TaskOptions>) => Promise<Result>,
    present: (result: Result) => void,
  ): Promise<void> {
    this.drive((player) => player.pause());
    await this.question.run(label, work).then(present, (error) => this.refuse(error));
  }

  /** Stops the player, the question and this other work. */
  cancelAll(jobs: Job[]): void {
    batch(() => {
      for (const job of [this.question, ...jobs]) job.cancel();
      this.replaced.value = undefined;
      this.say(message("activity.cancelled"));
    });
  }

  /** The words for whatever is being asked or answered, which go before all others. */
  get sentence(): Sentence | undefined {
    const label = this.question.progress.value?.label;
    return label ? sentence(label) : this.answer.value?.sentence;
  }
}
