// What is known about the clues alone. It is worked out in the background, again after every edit.

import { TaskWorker } from "../engine/task-worker";
import { Emitter, Latest } from "../ui/emitter";
import type { Analysis, Graded, Message, Solved } from "../wasm/gridtrace";
import type { Desk } from "./desk";

export class Verdicts {
  /** Each is `undefined` from the moment the clues change until it is known again. */
  solved: Solved | undefined;
  graded: Graded | undefined;
  /** Only while editing. */
  analysed: [Message, Analysis] | undefined;
  readonly changed = new Emitter();

  readonly #worker: TaskWorker;
  readonly #questions: Latest;
  #position = "";
  #editing = false;

  constructor(desk: Desk, lifetime: AbortSignal) {
    this.#worker = new TaskWorker(lifetime);
    this.#questions = new Latest(lifetime);
    desk.changed.on(() => {
      const position = desk.game.barePosition();
      if (position === this.#position && desk.editing === this.#editing) return;
      if (position !== this.#position) this.solved = this.graded = this.analysed = undefined;
      [this.#position, this.#editing] = [position, desk.editing];
      void this.#ask(position, desk.editing && /\d/.test(desk.sheet.clues));
    });
  }

  async #ask(position: string, analyse: boolean): Promise<void> {
    const options = { signal: this.#questions.next() };
    this.changed.emit();
    this.solved ??= await this.#worker.run<Solved>(["solve", position], options);
    this.changed.emit();
    const grading = async (): Promise<void> => {
      this.graded ??= await this.#worker.run<Graded>(["grade", position], options);
      this.changed.emit();
    };
    const analysing = async (): Promise<void> => {
      this.analysed ??= await this.#worker.run<[Message, Analysis]>(["analyse", position], options);
      this.changed.emit();
    };
    await Promise.all([this.solved.verdict === "unique" && grading(), analyse && analysing()]);
  }
}
