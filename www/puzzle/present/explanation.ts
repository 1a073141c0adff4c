// What an argument has put on the board by one of its beats.

import { MARK, slotOf } from "../../canvas/slots";
import type { Beat, Change, Figure, HalfCells, Message, Place } from "../../wasm/gridtrace";
import type { Scene, Spotlight } from "../state/scene";

/** A mark that a beat has concluded or supposed. */
export interface ToldMark extends Pick<Change, "at" | "to"> {
  /** Above 0 it is a ghost. */
  depth: number;
  /** Its place in a what-if, or 0. */
  number: number;
  age: "obvious" | "fresh" | "earlier" | "withdrawn";
}

export interface Explanation {
  /** The places to light, and those that earlier beats of the same move lit. */
  lit: Place[];
  trail: Place[];
  figures: Figure[];
  /** What earlier beats of the same move found out about corners and cells. */
  known: Figure[];
  marks: ToldMark[];
}

/** The beats up to this one, without those whose supposition has been taken back. */
function standing(beats: Beat[], index: number): Beat[] {
  const kept: Beat[] = [];
  for (const beat of beats.slice(0, index + 1)) {
    while ((kept.at(-1)?.depth ?? -1) > beat.depth - Number(beat.opens)) kept.pop();
    kept.push(beat);
  }
  return kept;
}

const keyOf = (cells: HalfCells[]): string => cells.map(String).sort().join(" ");
const figuresOf = (beats: Beat[]): Figure[] => beats.flatMap(({ figures }) => figures);

/**
 * A and B go once other tones have taken over. Two cells that differ stay joined only until the
 * last beat that needs them, or the arcs would make a tangle.
 */
function knowledge(before: Beat[], current: Beat, rest: Beat[]): Figure[] {
  const tones = (beats: Beat[]): number[] =>
    figuresOf(beats).flatMap((figure) => (figure.shape === "shade" ? figure.tone >> 1 : []));
  const used = tones([...before, current]);
  const letters = Math.max(0, ...used);
  const hasLetters = used.at(-1) === letters || tones([current, ...rest]).includes(letters);
  const pairs = (beats: Beat[]): string[] =>
    figuresOf(beats).flatMap((figure) => (figure.shape === "pair" ? keyOf(figure.cells) : []));
  const [drawn, needed] = [new Set(pairs([current])), new Set(pairs(rest))];
  return figuresOf(before).filter((figure) => {
    if (figure.shape === "shade")
      return figure.tone < 2 || (hasLetters && figure.tone >> 1 === letters);
    if (figure.shape !== "pair") return figure.shape === "count";
    const key = keyOf(figure.cells);
    return !drawn.has(key) && (!figure.differ || needed.has(key));
  });
}

function marksOf({ marks, depth, number }: Beat, age: ToldMark["age"]): ToldMark[] {
  const made = marks.filter(({ isObvious }) => !isObvious);
  return made.map(({ at, to }) => ({ at, to, depth, number, age }));
}

/** Once a what-if has failed, its chain and the rule that it broke stay in view, faintly. */
function failedChain(beats: Beat[], index: number): Pick<Explanation, "marks" | "figures"> {
  const [verdict, last] = [beats[index], beats[index - 1]];
  if (!verdict || !last || last.depth <= verdict.depth || verdict.marks.length === 0)
    return { marks: [], figures: [] };
  const ghosts = standing(beats, index - 1).filter(({ depth }) => depth > verdict.depth);
  const numbered = ghosts.filter(({ number }) => number > 0);
  const isOverruled = ({ at }: ToldMark): boolean =>
    verdict.marks.some((mark) => String(mark.at) === String(at));
  return {
    marks: numbered.flatMap((beat) => marksOf(beat, "withdrawn")).filter((m) => !isOverruled(m)),
    figures: numbered.length > 0 ? last.figures.filter(({ shape }) => shape === "clash") : [],
  };
}

/** There is none for a step of one beat, which is drawn from its premises and changes alone. */
export function explanationOf({
  beats = [],
  beat,
  premises = [],
}: Spotlight): Explanation | undefined {
  const index = beat ?? beats.length - 1;
  const current = beats[index];
  if (!current) return undefined;
  const before = standing(beats, index).slice(0, -1);
  const sameMove = before.filter(({ part }) => part === current.part);
  const rest = beats.slice(index + 1).filter(({ part }) => part === current.part);
  const chain = failedChain(beats, index);
  const obvious = beats.flatMap(({ marks }) => marks.filter(({ isObvious }) => isObvious));
  const marks = [
    ...obvious.map(({ at, to }): ToldMark => ({ at, to, depth: 0, number: 0, age: "obvious" })),
    ...chain.marks,
    ...before.flatMap((each) => marksOf(each, beat === undefined ? "fresh" : "earlier")),
    ...marksOf(current, "fresh"),
  ];
  const isWhole = beat === undefined;
  return {
    lit: !isWhole ? current.shows : chain.marks.length > 0 ? [] : premises,
    trail: isWhole ? [] : sameMove.flatMap(({ shows }) => shows),
    figures: [...chain.figures, ...current.figures],
    known: knowledge(sameMove, current, rest),
    marks,
  };
}

export const beatOf = ({ spotlight }: Scene): Beat | undefined =>
  spotlight?.beats?.[spotlight.beat ?? -1];

/** What is being said of the scene. */
export function wordsOf(scene: Scene): Message[] {
  const words = beatOf(scene)?.message ?? scene.spotlight?.sentence;
  return words ? [words] : [];
}

/** The step's own changes come on to the board only as its beats conclude them. */
export function withoutChanges(scene: Scene): Scene {
  const { solver, spotlight = {} } = scene;
  if (!solver) return scene;
  const before = Uint16Array.from(solver);
  for (const { at } of spotlight.changes ?? []) before[slotOf(scene.board, at)] = MARK.unknown;
  return { ...scene, solver: before, spotlight: { ...spotlight, changes: [] } };
}
