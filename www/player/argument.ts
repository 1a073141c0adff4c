// Going through an argument: card by card, and within a card that is opened, beat by beat.

import type { Beat, Card } from "../wasm/gridtrace";

export interface Argument {
  outline: Card[];
  beats: Beat[];
}

/** A card, or one of the beats behind it, each by its index in the whole argument. */
export interface Point {
  card: number;
  beat?: number;
}

/** With no point, the argument is shown whole. */
export function toldAt({ outline, beats }: Argument, point?: Point): Card | Beat | undefined {
  return point && (point.beat === undefined ? outline[point.card] : beats[point.beat]);
}

/** The points of a card, if they say more than it does. */
export function beatsOf({ outline }: Argument, card: number): Point[] {
  const [from = 0, to = 0] = outline[card]?.beats ?? [];
  return to - from < 2
    ? []
    : Array.from({ length: to - from }, (_, at) => ({ card, beat: from + at }));
}

/** The points that a reader first meets. A lone card is the headline, so its beats come instead. */
export function pagesOf(argument: Argument): Point[] {
  const { outline } = argument;
  return outline.length > 1 ? outline.map((_, card) => ({ card })) : beatsOf(argument, 0);
}

/** An opened card ends in the next one, and before the first and after the last comes the whole. */
export function turn(argument: Argument, from: Point | undefined, by: 1 | -1): Point | undefined {
  if (!from) return pagesOf(argument).at(by > 0 ? 0 : -1);
  const { card, beat } = from;
  const within = beatsOf(argument, card).find((point) => point.beat === (beat ?? NaN) + by);
  if (within || argument.outline.length < 2) return within;
  return pagesOf(argument)[beat !== undefined && by < 0 ? card : card + by];
}
