// What the page says, as data.

import { type Action, type Message, message } from "../i18n/message";
import type { Kind } from "../wasm/gridtrace";
import { type Argument, type Point, beatsOf, pagesOf, toldAt, turn } from "./argument";
import type { Player } from "./player";

export type Tone = Kind | "hint" | "plain";

/** Going through an explanation of several pages. With no number, its headline is shown. */
export interface Paging {
  number?: string;
  count: number;
  turn: (by: 1 | -1) => void;
  /** For pages that open into more. One that does not has no `toggle`. */
  detail?: { isOpen: boolean; toggle?: () => void };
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

function pagingOf(
  argument: Argument,
  point: Point | undefined,
  go: (point: Point | undefined) => void,
): Paging {
  const paging: Paging = {
    count: pagesOf(argument).length,
    turn: (by) => go(turn(argument, point, by)),
  };
  if (!point) return paging;
  const [{ card, beat }, beats] = [point, beatsOf(argument, point.card)];
  const within = beats.findIndex((each) => each.beat === beat) + 1;
  if (argument.outline.length < 2) return { ...paging, number: String(within) };
  const toggle = beats[0] && (() => go(within ? { card } : beats[0]));
  const number = within ? `${card + 1}.${within}` : String(card + 1);
  return { ...paging, number, detail: { isOpen: within > 0, toggle } };
}

/** Puts a card or a beat of an argument in the place of its headline. */
export function atPoint(
  headline: Sentence,
  argument: Argument,
  point: Point | undefined,
  go: (point: Point | undefined) => void,
): Sentence {
  const [told, paging] = [toldAt(argument, point), pagingOf(argument, point, go)];
  if (paging.count === 0) return headline;
  if (!told) return { ...headline, paging };
  const isBroken = told.figures.some(({ shape }) => shape === "clash");
  const plain = headline.tone === "conflict" ? "deduce" : headline.tone;
  const tone = isBroken ? "conflict" : told.depth > 0 ? "guess" : plain;
  return { ...headline, parts: [told.message], tone, paging };
}

/** What the solver's current step did. There is none at the start. */
export function stepSentence(player: Player, ...actions: Action[]): Sentence | undefined {
  const [{ step }, count] = [player.moment.value, player.folded.value];
  if (!step) return undefined;
  const lead = count > 1 ? [message("player.folded", { count })] : [];
  const headline = sentence([...lead, step.sentence], step.kind, ...actions);
  return atPoint(headline, step, player.point.value, (to) => player.explain(to));
}
