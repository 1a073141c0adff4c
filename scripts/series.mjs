// `node scripts/series.mjs GENRE` prints a graded series for the genre's `state/series.ts`.
// Each puzzle takes one technique that none before it does, and cannot do without it.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import * as engine from "../www/wasm/gridtrace.js";

const WASM = new URL("../www/wasm/", import.meta.url);
const module = new WebAssembly.Module(readFileSync(new URL("gridtrace_bg.wasm", WASM)));
engine.initSync({ module });

const finish = (task) => task.advance(Infinity);

/** What a first puzzle may take, and then the board, grade and new technique of each later one. */
export const PLANS = {
  slitherlink: {
    rules:
      "clue-full clue-needs-all vertex-full vertex-one-way vertex-no-way early-loop loop-closed",
    generate: ([side, grade], seed) => engine.generateSlitherlink(side, side, grade, "none", seed),
    steps: [
      [5, "easy", "clue-needs-all"],
      [5, "easy", "corner-three"],
      [5, "easy", "corner-one"],
      [5, "easy", "adjacent-threes"],
      [5, "easy", "threes-middle"],
      [6, "easy", "corner-two"],
      [6, "easy", "diagonal-threes"],
      [6, "medium", "line-into-three"],
      [6, "medium", "line-into-one"],
      [6, "medium", "one-beside-three"],
      [6, "medium", "corner-across-dot"],
      [7, "medium", "corner-across-cell"],
      [7, "medium", "diagonal-chain"],
      [7, "medium", "even-corner"],
      [7, "hard", "inside-outside"],
      [7, "hard", "colour-across-two"],
      [7, "hard", "both-or-neither"],
      [7, "hard", "neck"],
      [7, "hard", "short-what-if"],
      [7, "expert", "what-if"],
    ],
  },
  stars: {
    rules: "full-unit neighbours last-cells",
    generate: ([side, grade, , stars = 1], seed) => engine.generateStars(side, stars, grade, seed),
    steps: [
      [5, "easy", "last-cells"],
      [5, "medium", "region-in-line"],
      [6, "medium", "line-in-region"],
      [9, "medium", "only-way", 2],
      [9, "medium", "needed-cell", 2],
      [8, "medium", "crowding"],
      [7, "hard", "regions-in-lines"],
      [9, "hard", "blocks", 2],
      [9, "hard", "band-least", 2],
      [8, "expert", "what-if"],
    ],
  },
};

export const reportOn = (genre, position) => finish(engine.grade(genre, position));

let copies = 0;

/** Those of the techniques that give a move just before that step of the Human strategy. */
export async function usableBefore(genre, position, step, techniques) {
  const [run, game] = [
    new engine.Run(genre, position, { strategy: "human" }),
    new engine.Game(genre, position),
  ];
  for (let at = 1; at < step; at++) {
    run.travel(at, "never", Infinity);
    // The steps within a what-if prove nothing by themselves.
    if (run.moment().step.depth === 0)
      run.board().forEach((mark, slot) => game.setMark(slot, mark & engine.SlotLayout.Mark));
  }
  game.commit(false);
  const { text } = engine.writePuzzle(genre, game.position(false), "json");
  // `pose` traps where a technique has no use, so it gets an engine that can be thrown away.
  const spare = await import(new URL(`gridtrace.js?${copies++}`, WASM));
  spare.initSync({ module });
  return techniques.filter((name) => {
    try {
      return spare.pose(genre, text, name);
    } catch (error) {
      if (error.message !== "it has no use") throw error;
      return false;
    }
  });
}

const MOST_SEEDS = 3000;

async function find(genre, step, known, isFirst) {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const { position } = finish(PLANS[genre].generate(step, seed));
    const { techniques, searched } = position ? reportOn(genre, position) : { searched: true };
    if (searched || techniques.some(({ name }) => name !== step[2] && !known.includes(name)))
      continue;
    const use = techniques.find(({ name }) => name === step[2]);
    if (use && (isFirst || !(await usableBefore(genre, position, use.firstStep, known)).length))
      return new engine.Game(genre, position).route();
  }
  throw new Error(`None of ${MOST_SEEDS} puzzles brings in ${step[2]} alone.`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const genre = process.argv[2];
  const known = PLANS[genre].rules.split(" ");
  for (const [at, step] of PLANS[genre].steps.entries()) {
    const [, grade, technique] = step;
    console.log(
      `${JSON.stringify({ technique, grade, route: await find(genre, step, known, at === 0) })},`,
    );
    known.push(technique);
  }
}
