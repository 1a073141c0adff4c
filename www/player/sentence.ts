// What the page says, as data.

import { type Action, type Message, message } from "../i18n/message";
import type { Beat, Kind } from "../wasm/gridtrace";
import type { Player } from "./player";

export type Tone = Kind | "hint" | "plain";

/** How far an argument of several beats has been told. With no index, its headline is shown. */
export interface Paging {
  index: number | undefined;
  count: number;
  go: (index: number | undefined) => void;
}

export interface Sentence {
  parts: Message[];
  tone: Tone;
  /** Buttons that follow on from the words. */
  actions: Action[];
  paging?: Paging;
  /** A picture of the rules may go with it. */
  statesRules?: true;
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

/** Puts one of an argument's beats in the place of its headline. */
export function atBeat(
  headline: Sentence,
  beats: Beat[],
  index: number | undefined,
  go: Paging["go"],
): Sentence {
  if (beats.length < 2) return headline;
  const [beat, paging] = [beats[index ?? -1], { index, count: beats.length, go }];
  if (!beat) return { ...headline, paging };
  const isBroken = beat.figures.some(({ shape }) => shape === "clash");
  const plain = headline.tone === "conflict" ? "deduce" : headline.tone;
  const tone = isBroken ? "conflict" : beat.depth > 0 ? "guess" : plain;
  return { ...headline, parts: [beat.message], tone, paging };
}

/** What the solver's current step did. There is none at the start. */
export function stepSentence(player: Player, ...actions: Action[]): Sentence | undefined {
  const [{ step }, count] = [player.moment.value, player.folded.value];
  if (!step) return undefined;
  const lead = count > 1 ? [message("player.folded", { count })] : [];
  const headline = sentence([...lead, step.sentence], step.kind, ...actions);
  return atBeat(headline, step.beats, player.beat.value, (index) => player.showBeat(index));
}
