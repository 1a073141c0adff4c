/** One kind of event. */
export class Emitter<Value = void> {
  readonly #listeners = new Set<(value: Value) => void>();

  /** Listens until `signal` aborts, or without one for as long as the emitter lives. */
  on(listener: (value: Value) => void, signal?: AbortSignal): void {
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  emit(value: Value): void {
    for (const listener of this.#listeners) listener(value);
  }
}

/** Hands out abort signals, each of which ends the one before it. */
export class Latest {
  #controller = new AbortController();

  constructor(lifetime: AbortSignal) {
    lifetime.addEventListener("abort", () => this.cancel());
  }

  next(): AbortSignal {
    this.cancel();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  cancel(): void {
    this.#controller.abort();
  }
}
