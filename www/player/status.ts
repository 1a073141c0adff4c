// The one sentence that says what has just happened.

import { el, setText } from "../ui/dom";
import { type IconName, icon } from "../ui/icons";
import type { Kind } from "../wasm/gridtrace";

export type Tone = Kind | "hint" | "plain";

const ICONS: Record<Tone, IconName | undefined> = {
  deduce: "deduce",
  guess: "guess",
  conflict: "conflict",
  retract: "retract",
  solution: "check",
  hint: "hint",
  plain: undefined,
};

const LONG_SENTENCE = 190;

export class Status {
  readonly #badge = el("span", { class: "badge" });
  readonly #text = el("p", { role: "status" });
  readonly #actions = el("div", { class: "actions" });
  readonly element = el("div", { class: "status" }, this.#badge, this.#text, this.#actions);

  /** `actions` are buttons and links that follow on from the sentence. */
  say(text: string, tone: Tone = "plain", ...actions: HTMLElement[]): void {
    if (this.element.dataset.tone !== tone) {
      this.element.dataset.tone = tone;
      const name = ICONS[tone];
      this.#badge.replaceChildren(...(name ? [icon(name)] : []));
    }
    setText(this.#text, text);
    this.#text.classList.toggle("long", text.length > LONG_SENTENCE);
    const hadFocus = this.#actions.contains(document.activeElement);
    this.#actions.replaceChildren(...actions);
    if (hadFocus) (actions[0] ?? document.getElementById("board"))?.focus({ preventScroll: true });
  }

  get text(): string {
    return this.#text.textContent;
  }

  /** Keeps a screen reader from being flooded while the sentences come faster than speech. */
  setQuiet(quiet: boolean): void {
    this.#text.setAttribute("aria-live", quiet ? "off" : "polite");
  }
}
