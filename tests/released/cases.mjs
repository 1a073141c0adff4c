// The inputs on which the released results were recorded.

import { readData } from "./records.mjs";

export const GRADES = ["easy", "medium", "hard", "expert"];
export const OUTLINES = {
  "5x4": "11011/11111/01110/00100",
  "6x6": "111101/100101/110111/010001/011011/001010",
};
export const QUEENS_BOARDS = [
  "..Q./..../x.../....",
  "x.x.x/...../.x.../...../..x..",
  "Q...../....../....../....../....../......",
  "Q.../.Q../..../....",
  "..../xxxx/..../....",
  "x......x/..x...../......../...Q..../......../.x....x./......../....x...",
  "........./.....Q.../........./xx......./....x..../.Q......./........./.......xx/.........",
];

const loopy = readData("loopy.jsonl");
const nasty = readData("nasty.jsonl");
/** An example of each technique, and puzzles that need deep what-ifs or blind guesses. */
const special = readData("released/puzzles.jsonl");

function bare({ id, clues }) {
  return { id, clues };
}

/** The puzzle with every `stride`th edge and cell of its solution filled in. */
function withMarks({ id, clues, inside }, stride) {
  const isInside = (row, col) => inside[row]?.[col] === "1";
  const edges = [];
  for (let row = 0; row <= clues.length; row++) {
    for (let col = 0; col <= clues[0].length; col++) {
      const here = isInside(row, col);
      if (col < clues[0].length) edges.push([["h", row, col], here !== isInside(row - 1, col)]);
      if (row < clues.length) edges.push([["v", row, col], here !== isInside(row, col - 1)]);
    }
  }
  const marked = edges.filter((_, index) => index % stride === 0);
  return {
    id: `${id} with 1 mark in ${stride}`,
    clues,
    lines: marked.filter(([, isLine]) => isLine).map(([at]) => at),
    crosses: marked.filter(([, isLine]) => !isLine).map(([at]) => at),
    shading: inside.map((row, r) => row.replace(/./g, (v, c) => ((r + c) % stride ? "." : v))),
  };
}

function withMistake(record) {
  const { id, clues, lines, crosses } = withMarks(record, 9);
  return { id: `${id}, one wrong`, clues, lines: [...lines, crosses.pop()], crosses };
}

const sample = (pattern) => loopy.filter(({ id }) => pattern.test(id));
const marked = sample(/-(7|10)h-[12]$/).flatMap((record) => [
  withMarks(record, 1),
  withMarks(record, 4),
  withMarks(record, 11),
  withMistake(record),
]);
const odd = [
  { id: "unknown clues", clues: ["3?2.3", "?...2", "120.3", ".33.?"] },
  { id: "one row", clues: ["3222223"] },
  { id: "one column", clues: ["3", ".", "2", "3"] },
  { id: "long blanks", clues: [`3${".".repeat(58)}3`, ".".repeat(60), `${".".repeat(59)}0`] },
];
const smallNasty = nasty.filter(({ rows }) => rows <= 20).map(bare);

export const GRADED = [...loopy.map(bare), ...smallNasty, ...special, ...marked, ...odd];
export const TRACED = [
  ...sample(/-(7|10).-[1-6]$|-20.-[12]$|-30h-1$/).map(bare),
  ...smallNasty,
  ...special,
  ...marked,
  ...odd,
];
export const WRITTEN = [...sample(/-1$/).map(bare), ...nasty.map(bare), ...marked, ...odd];
