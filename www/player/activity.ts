// Progress and Cancel for whatever the user is waiting for, once it has lasted long enough to notice.

import type { TaskOptions } from "../engine/task-worker";
import { t } from "../i18n";
import { button } from "../ui/controls";
import { el } from "../ui/dom";
import { Latest } from "../ui/emitter";

const PATIENCE_MS = 200;

export class Activity {
  readonly #label = el("span");
  readonly #bar = el("progress", { "aria-label": t("activity.progress") });
  readonly element = el("div", { class: "activity", hidden: true }, this.#label, this.#bar);
  readonly #latest: Latest;

  constructor(lifetime: AbortSignal, onCancelled: () => void) {
    this.#latest = new Latest(lifetime);
    const cancel = (): void => {
      this.cancel();
      onCancelled();
    };
    this.element.append(button(t("activity.cancel"), cancel));
  }

  /** Runs one thing at a time: starting another cancels this one. */
  async during<Result>(
    label: string,
    work: (options: Required<TaskOptions>) => Promise<Result>,
  ): Promise<Result> {
    const signal = this.#latest.next();
    const timer = setTimeout(() => (this.element.hidden = false), PATIENCE_MS);
    const hide = (): void => {
      clearTimeout(timer);
      this.element.hidden = true;
    };
    signal.addEventListener("abort", hide);
    this.relabel(label);
    this.#show(NaN);
    try {
      return await work({ signal, onProgress: (share) => this.#show(share) });
    } finally {
      if (!signal.aborted) hide();
    }
  }

  relabel(label: string): void {
    this.#label.textContent = label;
  }

  cancel(): void {
    this.#latest.cancel();
  }

  #show(share: number): void {
    if (share > 0) this.#bar.value = share;
    else this.#bar.removeAttribute("value");
  }
}
