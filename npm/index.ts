// The npm module: plain synchronous calls to the solvers in wasm, for Node and browsers.

import type {
  Checked,
  GenerateOptions,
  Generated,
  Limit,
  QueensOptions,
  Reading,
  SlitherlinkOptions,
  Solved,
  StarsGenerateOptions,
  StarsGenerated,
  StarsOptions,
  StarsReading,
  StarsRecord,
  StarsSolved,
  Step,
  TiledGenerated,
  TiledPlace,
  TiledPuzzle,
  TiledSolved,
  Undecided,
} from "./types.js";
import load, * as bindings from "./wasm/gridtrace.js";

export type * from "./types.js";

let isReady = false;

/** Loads the solvers. Await it once before any other call. */
export async function init(): Promise<void> {
  if (isReady) return;
  const address = new URL("./wasm/gridtrace_bg.wasm", import.meta.url);
  await load({ module_or_path: await read(address) });
  isReady = true;
}

async function read(address: URL): Promise<BufferSource> {
  // Asked for at run time, so that a bundler for the browser has no import to trip over.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && address.protocol === "file:") return files.readFile(address);
  const response = await fetch(address);
  if (!response.ok) throw new Error(`Cannot load ${address.href}: status ${response.status}.`);
  return response.arrayBuffer();
}

function core(): typeof bindings {
  if (isReady) return bindings;
  throw new Error("Gridtrace is not loaded yet: await init() first.");
}

const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

function toSeed(value: number): bigint {
  if (Number.isSafeInteger(value) && value >= 0) return BigInt(value);
  throw new RangeError(`A seed must be a whole number from 0 to 2^53 - 1, not ${value}.`);
}

function toText(value: string | TiledPuzzle): string {
  if (typeof value === "string") return value;
  if (Object.hasOwn(Object(value) as object, "tiling")) return JSON.stringify(value);
  throw new TypeError("A puzzle must be a string. Give a record as JSON.stringify(record).");
}

function toMilliseconds({ timeout = Infinity }: Limit): number {
  if (typeof timeout === "number" && timeout >= 0) return 1000 * timeout;
  throw new RangeError(`A timeout must be a number of seconds, such as 10 or 0.5, not ${timeout}.`);
}

function inTime<T>(answer: T | undefined): T {
  if (answer !== undefined) return answer;
  throw new DOMException("Time ran out before the answer was known.", "TimeoutError");
}

function* steps<P>(trace: bindings.Trace, limit: number): IterableIterator<Step<P>> {
  try {
    for (let count = 0; count < limit; count++) {
      const step = trace.advance();
      if (step === undefined) return;
      yield JSON.parse(step) as Step<P>;
    }
  } finally {
    trace.free();
  }
}

/**
 * The steps of a search for N queens, to its end, made as they are asked for.
 * @param n Up to 64; or rows of `.`, `Q` (a fixed queen) and `x` (a blocked square).
 */
export function queensSteps(
  n: number | string,
  options: QueensOptions = {},
): IterableIterator<Step> {
  const { strategy = "textbook", order, seed = 0, limit = Infinity } = options;
  const orderName = order === undefined ? undefined : String(order);
  return steps(core().traceQueens(String(n), String(strategy), orderName, toSeed(seed)), limit);
}

/**
 * How many ways there are to place N queens. It runs on the calling thread.
 * @param n Up to 28; or rows as for {@link queensSteps}.
 */
export function countQueens(n: number | string, options?: Limit): bigint;
// The last signature is the one that a callback gets, as in `sizes.map(countQueens)`.
export function countQueens(n: number | string): bigint;
export function countQueens(n: number | string, options?: Limit): bigint {
  return BigInt(inTime(core().countQueens(String(n), toMilliseconds(options ?? {}))));
}

/**
 * Says which of a program's N-Queens solutions are wrong, repeated or missing.
 * @param solutions One or a list, as rows, a 0/1 matrix, columns or FEN; as text or as arrays.
 * @param board What they should solve, as for {@link queensSteps}. By default the empty board.
 */
export function checkQueens(
  solutions: string | readonly unknown[],
  board?: number | string,
): Checked {
  const text = typeof solutions === "string" ? solutions : JSON.stringify(solutions);
  return JSON.parse(core().checkQueens(text, board?.toString())) as Checked;
}

/**
 * Every puzzle in a text, with whatever had to be assumed. The other calls take the first, and
 * have no place for warnings.
 */
export function readSlitherlinks(text: string): Reading[] {
  return JSON.parse(core().readAsJson("slitherlink", toText(text))) as Reading[];
}

/**
 * The steps of a Slitherlink solver, from the puzzle's marks up to the first solution.
 * @param puzzle A link, a game ID, a grid, or the text of a file in any known format; or
 * the record of a tiled puzzle.
 */
export function slitherlinkSteps(
  puzzle: TiledPuzzle,
  options?: SlitherlinkOptions,
): IterableIterator<Step<TiledPlace>>;
export function slitherlinkSteps(
  puzzle: string,
  options?: SlitherlinkOptions,
): IterableIterator<Step>;
export function slitherlinkSteps(
  puzzle: string | TiledPuzzle,
  options: SlitherlinkOptions = {},
): IterableIterator<Step<unknown>> {
  const { strategy = "textbook", without = [], limit = Infinity } = options;
  const variant = {
    strategy: String(strategy),
    without: String(without).split(",").filter(Boolean),
  };
  return steps(new (core().Trace)("slitherlink", toText(puzzle), variant), limit);
}

/**
 * Decides from its clues whether a Slitherlink has no solution, one, or more than one.
 * @param puzzle A link, a game ID, a grid, or the text of a file in any known format; or
 * the record of a tiled puzzle.
 */
export function solveSlitherlink(puzzle: TiledPuzzle, options?: Limit): TiledSolved;
export function solveSlitherlink(puzzle: string, options: Limit): Solved | Undecided;
export function solveSlitherlink(puzzle: string): Solved;
export function solveSlitherlink(
  puzzle: string | TiledPuzzle,
  options?: Limit,
): Solved | Undecided | TiledSolved {
  const record = core().solveAsJson("slitherlink", toText(puzzle), toMilliseconds(options ?? {}));
  return JSON.parse(record) as Solved | Undecided;
}

/** Makes a Slitherlink of up to 100×100 with one solution, or throws if none fits the options. */
export function generateSlitherlink(options: GenerateOptions & { tiling?: "square" }): Generated;
export function generateSlitherlink(options: GenerateOptions & { tiling: string }): TiledGenerated;
export function generateSlitherlink(options: GenerateOptions): Generated;
export function generateSlitherlink(
  options: GenerateOptions & { tiling?: string },
): Generated | TiledGenerated {
  const { grade, symmetry = "none", seed = randomSeed(), loop } = options;
  const record = core().generateSlitherlinkAsJson(
    "size" in options ? String(options.size) : `${options.width}x${options.height}`,
    String(options.tiling ?? "square"),
    grade === undefined ? undefined : String(grade),
    toSeed(seed),
    toMilliseconds(options),
    String(symmetry),
    loop === undefined ? undefined : toText(loop),
    options.technique === undefined ? undefined : String(options.technique),
  );
  return JSON.parse(inTime(record)) as Generated;
}

/** The text of a Star Battle, with the number of stars settled if the caller has given one. */
function toStarsText(puzzle: string | StarsRecord, stars?: number): string {
  const isRecord = Object.hasOwn(Object(puzzle) as object, "regions");
  const text = isRecord ? JSON.stringify(puzzle) : toText(puzzle as string);
  return stars === undefined ? text : core().starsRecord(text, toCount(stars));
}

function toCount(value: number): number {
  if (Number.isInteger(value) && value >= 0) return Math.min(value, 2 ** 16);
  throw new RangeError(`A size or a number of stars must be a whole number, not ${value}.`);
}

/** As {@link readSlitherlinks}, for Star Battles. */
export function readStars(text: string): StarsReading[] {
  return JSON.parse(core().readAsJson("stars", toStarsText(text))) as StarsReading[];
}

/**
 * The steps of a Star Battle solver, from the puzzle's marks up to the first solution.
 * @param puzzle A record, or a link, a grid or the text of a file in any known format.
 */
export function starsSteps(
  puzzle: string | StarsRecord,
  options: StarsOptions & Omit<SlitherlinkOptions, "without"> = {},
): IterableIterator<Step> {
  const { strategy = "textbook", stars, limit = Infinity } = options;
  const variant = { strategy: String(strategy), without: [] };
  return steps(new (core().Trace)("stars", toStarsText(puzzle, stars), variant), limit);
}

/**
 * Decides from its regions whether a Star Battle has no solution, one, or more than one.
 * @param puzzle As for {@link starsSteps}.
 */
export function solveStars(
  puzzle: string | StarsRecord,
  options?: StarsOptions & Limit,
): StarsSolved {
  const text = toStarsText(puzzle, options?.stars);
  return JSON.parse(
    core().solveAsJson("stars", text, toMilliseconds(options ?? {})),
  ) as StarsSolved;
}

/** Makes a Star Battle with one solution, or throws if none fits the options. */
export function generateStars(options: StarsGenerateOptions): StarsGenerated {
  const { size, stars = 1, grade, seed = randomSeed(), technique } = options;
  const record = core().generateStarsAsJson(
    toCount(Number(size)),
    toCount(stars),
    grade === undefined ? undefined : String(grade),
    toSeed(seed),
    toMilliseconds(options),
    technique === undefined ? undefined : String(technique),
  );
  return JSON.parse(inTime(record)) as StarsGenerated;
}
