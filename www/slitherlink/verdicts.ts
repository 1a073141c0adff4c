// What is known about the clues alone. It is worked out in the background, again after every edit.

import { TaskWorker } from "../engine/task-worker";
import { Emitter, Latest } from "../ui/emitter";
import type { Solved } from "../wasm/gridtrace";
import type { Desk } from "./desk";

export class Verdicts {
  /** Each is `undefined` from the moment the clues change until it is known again. */
  solved: Solved | undefined;
  readonly changed = new Emitter();

  readonly #worker: TaskWorker;
  readonly #questions: Latest;
  #asked = "";

  constructor(
    private readonly desk: Desk,
    lifetime: AbortSignal,
  ) {
    this.#worker = new TaskWorker(lifetime);
    this.#questions = new Latest(lifetime);
    desk.changed.on(() => void this.#ask());
  }

  async #ask(): Promise<void> {
    const position = this.desk.game.barePosition();
    if (position === this.#asked) return;
    this.#asked = position;
    const options = { signal: this.#questions.next() };
    this.solved = undefined;
    this.changed.emit();
    this.solved = await this.#worker.run<Solved>(["solve", position], options);
    this.changed.emit();
  }
}
