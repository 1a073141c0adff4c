// Makes a booklet in workers: first any new puzzles, then the file.

import type { Size } from "../../../canvas/slots";
import type { TaskOptions } from "../../../engine/protocol";
import { refusal } from "../../../engine/refusal";
import { type Message, message } from "../../../i18n/message";
import type { Grade } from "../../../wasm/gridtrace";
import type { BookletLook } from "../../../wasm/paper/gridtrace";
import { GENRE, isTiled } from "../state/engine";
import { nameOf } from "../state/examples";
import type { SavedGame } from "../state/saved-games";
import { patchOf } from "../state/snapshot";
import type { SlitherlinkState } from "../state/state";
import { randomSeed } from "../state/supply";

export interface Recipe {
  /** Each is `W/H` or `TILING/W/H`. */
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

export function boardOf(size: string): Size {
  const [cols = 0, rows = 0] = size.split("/").map(Number);
  return { rows, cols, patch: isTiled(size) ? size : undefined };
}

/** Shares the count among the kinds, easiest first. On squares, clues lie symmetrically, as in most books. */
async function generate(
  { tools }: SlitherlinkState,
  { sizes, grades, count }: Recipe,
  { signal, onProgress }: TaskOptions,
): Promise<string[]> {
  const kinds = grades.flatMap((grade) => sizes.map((size) => ({ grade, size })));
  const positions: string[] = [];
  for (let repeats = 0; positions.length < count;) {
    const kind = kinds[Math.floor((positions.length * kinds.length) / count)];
    if (!kind) throw refusal(message("book.no-kind"));
    const { width, height, tiling } = patchOf(boardOf(kind.size));
    const made = await tools.run(
      "generateSlitherlink",
      [width, height, kind.grade, tiling ? "none" : "rotate", randomSeed(), tiling],
      {
        signal,
        onProgress: (share) => onProgress?.((positions.length + share) / count),
      },
    );
    if ("refusal" in made) throw refusal(made.refusal);
    repeats = positions.includes(made.position) && repeats < RETRIES ? repeats + 1 : 0;
    if (repeats === 0) onProgress?.(positions.push(made.position) / count);
  }
  return positions;
}

/** Throws a refusal if the booklet cannot be made. */
export async function makeBooklet(
  state: SlitherlinkState,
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
    await worker.run("approveBooklet", [GENRE, look, isOwn ? contents.length : contents.count], {
      signal,
    });
    const positions = isOwn
      ? contents.map(({ position }) => position)
      : await generate(state, contents, part(0, GENERATING));
    const bound = await worker.run(
      "writeBooklet",
      [GENRE, look, positions, isOwn ? contents.map(({ record }) => record.title) : []],
      part(isOwn ? 0 : GENERATING, 1),
    );
    if ("refusal" in bound) throw refusal(bound.refusal);
    if ("fault" in bound) {
      const own = isOwn && contents[bound.index];
      if (!own) throw refusal(bound.fault);
      const [number, name] = [bound.index + 1, nameOf(own.record)];
      throw refusal(message("book.unfit", { number, name, fault: bound.fault }));
    }
    return { pdf: new Blob([bound.pdf], { type: "application/pdf" }), warnings: bound.warnings };
  } finally {
    worker.end();
  }
}
