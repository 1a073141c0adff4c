// What an argument has put on the board by one of its cards or beats.

import { MARK, isCell, slotOf } from "../../canvas/slots";
import { type Point, topologyOf } from "../../canvas/topology";
import { toldAt } from "../../player/argument";
import type {
  Beat,
  BeatMark,
  Card,
  Change,
  Figure,
  HalfCells,
  Message,
  Place,
} from "../../wasm/gridtrace";
import type { Scene, Spotlight } from "../state/scene";

/** A mark that a beat has concluded or supposed. */
export interface ToldMark extends Pick<Change, "at" | "to"> {
  /** Above 0 it is a ghost. */
  depth: number;
  /** Its place in a what-if, or 0. */
  number: number;
  age: "obvious" | "fresh" | "earlier";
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

/** Those before this one, but for any whose supposition has been taken back. */
function standingBefore<Told extends Card | Beat>(all: Told[], index: number): Told[] {
  const kept: Told[] = [];
  for (const told of all.slice(0, index + 1)) {
    while ((kept.at(-1)?.depth ?? -1) > told.depth - Number(told.opens)) kept.pop();
    kept.push(told);
  }
  return kept.slice(0, -1);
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

function marksOf(told: Card | Beat, age: ToldMark["age"]): ToldMark[] {
  const { marks, depth } = told;
  // A what-if's cards number every cross but those at a full dot, which go unsaid.
  const isUnsaid = ({ to, number }: BeatMark): boolean =>
    "beats" in told && depth > 0 && to === "cross" && number === 0;
  return marks
    .filter(({ isObvious }) => !isObvious)
    .map((mark) => ({ ...mark, depth, age: isUnsaid(mark) ? "obvious" : age }));
}

function litBy(told: Card | Beat): Place[] {
  const background = new Set("background" in told ? told.background.map(String) : []);
  return told.shows.filter((place) => !background.has(String(place)));
}

/** What the earlier beats of the same move leave on the board. */
function trailOf(beats: Beat[], index: number): Pick<Explanation, "trail" | "known"> {
  const current = beats[index] as Beat;
  const ofMove = (some: Beat[]): Beat[] => some.filter(({ part }) => part === current.part);
  const [before, rest] = [ofMove(standingBefore(beats, index)), ofMove(beats.slice(index + 1))];
  return { trail: before.flatMap(({ shows }) => shows), known: knowledge(before, current, rest) };
}

/** There is none for a step of one beat, which is drawn from its premises and changes alone. */
export function explanationOf(spotlight: Spotlight): Explanation | undefined {
  const { outline = [], beats = [], point, premises = [] } = spotlight;
  const all: (Card | Beat)[] = point?.beat === undefined ? outline : beats;
  const index = point?.beat ?? point?.card ?? outline.length - 1;
  const current = all[index];
  if (!current) return undefined;
  const obvious = beats.flatMap(({ marks }) => marks.filter(({ isObvious }) => isObvious));
  return {
    lit: point ? litBy(current) : premises,
    figures: current.figures,
    marks: [
      ...obvious.map(({ at, to }): ToldMark => ({ at, to, depth: 0, number: 0, age: "obvious" })),
      ...standingBefore(all, index).flatMap((each) => marksOf(each, point ? "earlier" : "fresh")),
      ...marksOf(current, "fresh"),
    ],
    ...(point?.beat === undefined ? { trail: [], known: [] } : trailOf(beats, point.beat)),
  };
}

/** The card or beat that is being told. */
export function toldOf({
  spotlight: { outline = [], beats = [], point } = {},
}: Scene): Card | Beat | undefined {
  return toldAt({ outline, beats }, point);
}

/** The box round all that an argument points at, for as long as someone is reading it. */
export function areaOf({ board, solver, spotlight = {} }: Scene): [Point, Point] | undefined {
  const places = spotlight.outline?.flatMap(({ shows }) => shows) ?? [];
  if (places.length === 0 || (solver && !spotlight.point)) return undefined;
  const shape = topologyOf(board);
  const corners = places.flatMap((at) =>
    isCell(at) ? shape.outline(at) : shape.ends(at).map((end) => shape.middle(end)),
  );
  const bound = (pick: (...values: number[]) => number): Point => ({
    x: pick(...corners.map(({ x }) => x)),
    y: pick(...corners.map(({ y }) => y)),
  });
  return [bound(Math.min), bound(Math.max)];
}

/** Whether a hint is being read, up to its last card, which is best seen with the whole board. */
export function isStudied({ solver, spotlight: { point, outline = [] } = {} }: Scene): boolean {
  return !solver && point !== undefined && point.card < outline.length - 1;
}

/** What is being said of the scene. */
export function wordsOf(scene: Scene): Message[] {
  const words = toldOf(scene)?.message ?? scene.spotlight?.sentence;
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
