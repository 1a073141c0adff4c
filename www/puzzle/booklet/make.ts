// Makes a booklet in workers: first any new puzzles, then the file.

import type { TaskOptions } from "../../engine/protocol";
import { refusal } from "../../engine/refusal";
import { type Message, message } from "../../i18n/message";
import type { Grade } from "../../wasm/gridtrace";
import type { BookletLook } from "../../wasm/paper/gridtrace";
import type { Graded, Shape } from "../state/genre";
import { nameOf } from "../state/names";
import type { SavedGame } from "../state/saved-games";
import { PuzzleState } from "../state/state";
import { randomSeed } from "../state/supply";

export interface Recipe {
  /** Each is `W/H` or `KIND/W/H`. */
  sizes: string[];
  grades: Grade[];
  count: number;
}

export interface OwnPuzzle {
  position: string;
  record: SavedGame;
}

/** Generating takes about this share of the time, and grading the rest. */
const GENERATING = 0.85;
/** How often a puzzle that the booklet already has is made anew. */
const RETRIES = 5;

export function shapeOfSize(size: string): Shape {
  const [height, width, kind] = size.split("/").reverse();
  return { width: Number(width), height: Number(height), kind };
}

export const sizeOfShape = ({ width, height, kind }: Shape): string =>
  [kind ?? [], width, height].flat().join("/");

/** Shares the count among the kinds, easiest first. Where they can, clues lie symmetrically, as in most books. */
async function generate(
  { engine }: PuzzleState,
  graded: Graded,
  { sizes, grades, count }: Recipe,
  { signal, onProgress }: TaskOptions,
): Promise<string[]> {
  const kinds = grades.flatMap((grade) => sizes.map((size) => ({ grade, size })));
  const positions: string[] = [];
  for (let repeats = 0; positions.length < count;) {
    const kind = kinds[Math.floor((positions.length * kinds.length) / count)];
    if (!kind) throw refusal(message("book.no-kind"));
    const order = { ...shapeOfSize(kind.size), grade: kind.grade, symmetry: "rotate" };
    const made = await graded.generate(engine, order, randomSeed(), {
      signal,
      onProgress: (share) => onProgress?.((positions.length + share) / count),
    });
    if ("refusal" in made) throw refusal(made.refusal);
    repeats = positions.includes(made.position) && repeats < RETRIES ? repeats + 1 : 0;
    if (repeats === 0) onProgress?.(positions.push(made.position) / count);
  }
  return positions;
}

/** Throws a refusal if the booklet cannot be made. */
export async function makeBooklet(
  state: PuzzleState,
  graded: Graded,
  look: BookletLook,
  contents: Recipe | OwnPuzzle[],
  { signal, onProgress }: TaskOptions,
): Promise<{ pdf: Blob; warnings: Message[] }> {
  const worker = state.services.worker("paper");
  const isOwn = Array.isArray(contents);
  const part = (from: number, to: number): TaskOptions => ({
    signal,
    onProgress: (share) => onProgress?.(from + share * (to - from)),
  });
  try {
    await worker.run(
      "approveBooklet",
      [state.genre.name, look, isOwn ? contents.length : contents.count],
      {
        signal,
      },
    );
    const positions = isOwn
      ? contents.map(({ position }) => position)
      : await generate(state, graded, contents, part(0, GENERATING));
    const bound = await worker.run(
      "writeBooklet",
      [state.genre.name, look, positions, isOwn ? contents.map(({ record }) => record.title) : []],
      part(isOwn ? 0 : GENERATING, 1),
    );
    if ("refusal" in bound) throw refusal(bound.refusal);
    if ("fault" in bound) {
      const own = isOwn && contents[bound.index];
      if (!own) throw refusal(bound.fault);
      const [number, name] = [bound.index + 1, nameOf(state.genre, own.record)];
      throw refusal(message("book.unfit", { number, name, fault: bound.fault }));
    }
    return { pdf: new Blob([bound.pdf], { type: "application/pdf" }), warnings: bound.warnings };
  } finally {
    worker.end();
  }
}
