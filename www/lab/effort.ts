// The work that the chosen variant needs, which is told before its run begins.

import { type ReadonlySignal, computed, effect, signal } from "@preact/signals";
import { type Message, message } from "../i18n/message";
import { sentence } from "../player/sentence";
import type { Effort } from "../wasm/gridtrace";
import type { Variant } from "./bench";
import type { Lab } from "./lab";
import type { Overlay } from "./tool";

/** Unknown until the worker has answered. */
export function effortOf(lab: Lab): ReadonlySignal<Effort | undefined> {
  const { bench } = lab;
  const measured = signal<{ name: string; effort: Effort } | undefined>();
  // Nothing is measured while no words could tell of it.
  const isWanted = signal(false);
  effect(() => {
    const name = lab.runName.value;
    if (!isWanted.value || measured.peek()?.name === name) return;
    const measuring = new AbortController();
    void bench
      .measure(bench.position.peek(), lab.variant.peek(), measuring)
      .then((effort) => (measured.value = { name, effort }));
    return () => measuring.abort();
  });
  return computed(
    () => (measured.value?.name === lab.runName.value ? measured.value.effort : undefined),
    { watched: () => (isWanted.value = true), unwatched: () => (isWanted.value = false) },
  );
}

/** What a variant has that its strategy by itself has not. */
export function settingOf(
  { bench }: Lab,
  { strategy, without, order }: Variant,
): Message | undefined {
  if (bench.strategies[strategy]?.setting === "order") return message(`lab.in-order.${order}`);
  return without.length > 0 ? message(`lab.without.${without.join("-")}`) : undefined;
}

export function opening(lab: Lab, effort: ReadonlySignal<Effort | undefined>): Overlay {
  const { player, puzzle } = lab.bench;
  return {
    sentence(plain) {
      if (player.moment.value.step) return plain;
      if (lab.refusal.value) return sentence(lab.refusal.value, "conflict");
      if (plain.tone !== "plain") return plain;
      const name = message(`strategy.${puzzle}.${lab.variant.value.strategy}`);
      const setting = settingOf(lab, lab.variant.value);
      const solver = setting ? message("lab.variant", { name, setting }) : name;
      const { outcome = "measuring", guesses = 0, steps = 0 } = effort.value ?? {};
      const work = message(`lab.effort.${outcome}`, { solver, guesses, steps });
      // The view offers a way back only when the board is not bare.
      const lead = plain.actions.length > 0 ? [message("lab.effort.from-here")] : [];
      return { ...plain, parts: [...lead, work] };
    },
  };
}
