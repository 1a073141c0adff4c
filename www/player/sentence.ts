// What the page says, as data.

import { type Action, type Message, message } from "../i18n/message";
import type { Kind } from "../wasm/gridtrace";
import type { Player } from "./player";

export type Tone = Kind | "hint" | "plain";

export interface Sentence {
  parts: Message[];
  tone: Tone;
  /** Buttons that follow on from the words. */
  actions: Action[];
}

export function sentence(
  words: Message | Message[],
  tone: Tone = "plain",
  ...actions: Action[]
): Sentence {
  return { parts: [words].flat(), tone, actions };
}

export function action(
  key: string,
  run: Action["run"],
  args?: Parameters<typeof message>[1],
): Action {
  return { label: message(key, args), run };
}

/** What the solver's current step did. There is none at the start. */
export function stepSentence(
  { moment, folded }: Player,
  ...actions: Action[]
): Sentence | undefined {
  const { step } = moment.value;
  if (!step) return undefined;
  const lead = folded.value > 1 ? [message("player.folded", { count: folded.value })] : [];
  return sentence([...lead, step.sentence], step.kind, ...actions);
}
