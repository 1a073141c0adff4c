// What an argument has put on the board by one of its beats.

import type { Beat, Change, Figure, Place } from "../../wasm/gridtrace";
import type { Spotlight } from "./scene";

/** A mark that a beat has concluded or supposed. */
export interface ToldMark extends Pick<Change, "at" | "to"> {
  /** Above 0 it is a ghost. */
  depth: number;
  /** Its place in a what-if, or 0. */
  number: number;
  age: "obvious" | "fresh" | "earlier" | "withdrawn";
}

export interface Telling {
  /** The places to light, and those that earlier beats of the same move lit. */
  lit: Place[];
  trail: Place[];
  figures: Figure[];
  /** What earlier beats of the same move found out about corners and cells. */
  known: Figure[];
  marks: ToldMark[];
}

const LASTING: Figure["shape"][] = ["count", "shade", "pair"];

/** The beats up to this one, without those whose supposition has been taken back. */
function standing(beats: Beat[], index: number): Beat[] {
  const kept: Beat[] = [];
  for (const beat of beats.slice(0, index + 1)) {
    while ((kept.at(-1)?.depth ?? -1) > beat.depth - Number(beat.opens)) kept.pop();
    kept.push(beat);
  }
  return kept;
}

/** A and B lose their meaning once another pair of tones is in use. */
function knowledge(beats: Beat[], current: Beat[]): Figure[] {
  const figuresOf = (some: Beat[]): Figure[] => some.flatMap(({ figures }) => figures);
  const shades = figuresOf([...beats, ...current]).filter((figure) => figure.shape === "shade");
  const pair = (shades.at(-1)?.tone ?? 0) >> 1;
  return figuresOf(beats).filter((figure) =>
    figure.shape === "shade"
      ? figure.tone < 2 || figure.tone >> 1 === pair
      : LASTING.includes(figure.shape),
  );
}

function marksOf({ marks, depth, number }: Beat, age: ToldMark["age"]): ToldMark[] {
  const made = marks.filter(({ isObvious }) => !isObvious);
  return made.map(({ at, to }) => ({ at, to, depth, number, age }));
}

/** Once a what-if has failed, its chain and the rule that it broke stay in view, faintly. */
function failedChain(beats: Beat[], index: number): Pick<Telling, "marks" | "figures"> {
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
export function tellingOf({ beats = [], beat, premises = [] }: Spotlight): Telling | undefined {
  const index = beat ?? beats.length - 1;
  const current = beats[index];
  if (!current) return undefined;
  const before = standing(beats, index).slice(0, -1);
  const sameMove = before.filter(({ part }) => part === current.part);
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
    known: knowledge(sameMove, [current]),
    marks,
  };
}
