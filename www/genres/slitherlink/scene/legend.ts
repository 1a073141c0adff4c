// The names of the marks that a scene has on the board.

import { COLOURED_GUESSES, MARK, depthOf, isCell, markOf } from "../../../canvas/slots";
import { explanationOf } from "../../../puzzle/present/explanation";
import { hasFlag } from "../../../puzzle/state/snapshot";
import { BoardFlag } from "../../../wasm/gridtrace";
import type { Scene } from "./scene";

const OWN: Partial<Record<MARK, string>> = {
  [MARK.line]: "own-line",
  [MARK.cross]: "cross",
  [MARK.inside]: "inside",
  [MARK.outside]: "outside",
};
/** What the current step is about comes first, so that a narrow legend keeps it. */
// prettier-ignore
const ORDER = [
  "premise", "concluded", "supposed", "refuted", "count", "both", "letters", "same", "opposite", "yard", "trip", "obvious", "gate",
  "wrong", "look", "spare", "open", "shared", "first", "second", "guess", "old-guess", "trial",
  "own-line", "proved", "solution", "cross", "inside", "outside",
];

export const BOTH_OR_NEITHER = 0b101;

export function legendOf(scene: Scene): string[] {
  const { board, solver, rival, spotlight = {}, wrong, spare, area } = scene;
  const [found, cells] = [new Set<string | undefined>(), board.rows * board.cols];
  const isFinished = spotlight.kind === "solution" || board.solved;
  board.slots.forEach((own, slot) => {
    if (hasFlag(own, BoardFlag.Wrong)) found.add("wrong");
    if (hasFlag(own, BoardFlag.InTrial) && markOf(own) !== MARK.unknown) found.add("trial");
    else if (markOf(own) !== MARK.unknown) found.add(OWN[markOf(own)]);
    const [mark, depth] = [markOf(solver?.[slot]), depthOf(solver?.[slot])];
    if (mark === MARK.unknown || mark === markOf(own) || slot < cells) return;
    if (mark === MARK.cross) found.add(isFinished ? undefined : "cross");
    else if (rival) found.add(markOf(rival[slot]) === mark ? "shared" : undefined);
    // A solution may be one of many, so its lines are not proved.
    else if (isFinished) found.add("solution");
    else if (depth === 0) found.add("proved");
    else found.add(depth > (spotlight.depth ?? 0) - COLOURED_GUESSES ? "guess" : "old-guess");
  });
  const { known = [], figures = [], marks = [], lit } = explanationOf(spotlight) ?? {};
  // A cell shows only its latest shade.
  const tones = new Map<string, number>();
  for (const figure of [...known, ...figures]) {
    if (figure.shape === "count") found.add(figure.counts === BOTH_OR_NEITHER ? "both" : "count");
    else if (figure.shape === "shade")
      figure.cells.forEach((cell) => tones.set(String(cell), figure.tone));
    else if (figure.shape === "pair") found.add(figure.differ ? "opposite" : "same");
    else found.add(figure.shape === "clash" ? "refuted" : figure.shape);
  }
  for (const tone of tones.values()) found.add(["outside", "inside"][tone] ?? "letters");
  for (const { depth, age } of marks)
    if (age === "obvious") found.add(age);
    else found.add(depth > 0 ? "supposed" : age === "fresh" ? "concluded" : undefined);
  const premises = new Set(spotlight.premises?.map(String));
  // A what-if's marks and a shading stand in for the light, and need its room.
  const hasReason =
    (lit ?? spotlight.premises)?.some((place) => isCell(place) || premises.has(String(place))) &&
    !found.has("supposed") &&
    !figures.some(({ shape }) => shape === "shade");
  const shown = {
    premise: !isFinished && spotlight.kind !== "conflict" && hasReason,
    concluded: spotlight.kind !== "retract" && !isFinished && spotlight.changes?.length,
    wrong: wrong?.length || spotlight.kind === "conflict" || board.badDots.length,
    spare: spare?.length,
    [solver ? "open" : "look"]: area?.length,
    first: rival,
    second: rival,
  } as Record<string, unknown>;
  if (scene.faintEdges && !solver) found.delete("cross");
  if (isFinished) ["inside", "outside"].forEach((name) => found.delete(name));
  if (board.solved) ["own-line", "cross"].forEach((name) => found.delete(name));
  return ORDER.filter((name) => found.has(name) || shown[name]);
}
