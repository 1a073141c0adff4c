// A tiled board shows no numbers, so words point at its places: "this edge", which the board lights.

import type { Pointer } from "../wasm/gridtrace";
import { type Message, message } from "./message";

/** In the order of `Topology.named`, with the key of the name that a screen reader hears. */
const KINDS = [
  ["dot", "place.vertex"],
  ["cell", "place.face"],
  ["edge", "place.edge"],
] as const;

export function pointerTo(kind: string, index: number): Pointer {
  const at = kind === "dot" ? 0 : kind === "cell" || kind === "face" ? 1 : 2;
  const [near, key] = KINDS[at] ?? KINDS[2];
  return {
    ...message(key, { number: index + 1 }),
    near: message(`near.${near}`, { which: message("near.this") }),
    at: [at, index],
  };
}

/** The same words, pointing at each place that they only number. */
export function pointing(words: Message): Message {
  const args = words.args.map((argument): Message["args"][number] => {
    const [name, value] = argument;
    if (typeof value !== "object" || "near" in value) return argument;
    const kind = KINDS.find(([, key]) => key === value.key)?.[0];
    return kind ? [name, pointerTo(kind, Number(value.args[0]?.[1]) - 1)] : argument;
  });
  return args.every((argument, at) => argument === words.args[at]) ? words : { ...words, args };
}
