// Checks of answers that share no code with the solver, and the baseline that they are compared with.

import { nativeProgram, timeProgram } from "../harness.mjs";

export const toLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

export const fromLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The command line's answer to each record, given that many seconds for each, and its CPU time. */
export function nativeAnswers(records, seconds, program = nativeProgram("gridtrace")) {
  const args = `slitherlink solve - --batch --json --from-marks --timeout ${seconds}`.split(" ");
  const { stdout, stderr, cpu } = timeProgram(program, args, toLines(records));
  const answers = fromLines(stdout);
  if (!answers.every(({ verdict }) => verdict)) throw new Error(`A record was not read: ${stderr}`);
  return { answers, cpu };
}

/** CaDiCaL's answer to each record, given that many seconds for each. */
export function baselineAnswers(records, seconds = 10) {
  const program = nativeProgram("slitherlink-cadical");
  const { stdout, stderr, status } = timeProgram(program, ["-", String(seconds)], toLines(records));
  if (status !== 0) throw new Error(`The baseline failed: ${stderr}`);
  return fromLines(stdout);
}

function hasLine(inside, [kind, row, col]) {
  const isInside = (r, c) => inside[r]?.[c] === "1";
  return isInside(row, col) !== (kind === "h" ? isInside(row - 1, col) : isInside(row, col - 1));
}

/** For each vertex on the outline of `inside`, the vertices that it has a line to. */
export function outline(inside) {
  const [neighbours, width] = [new Map(), inside[0].length + 1];
  const link = (from, to) => neighbours.set(from, [...(neighbours.get(from) ?? []), to]);
  for (let vertex = 0; vertex < (inside.length + 1) * width; vertex++) {
    for (const [kind, next] of Object.entries({ h: vertex + 1, v: vertex + width })) {
      if (hasLine(inside, [kind, Math.floor(vertex / width), vertex % width])) {
        link(vertex, next);
        link(next, vertex);
      }
    }
  }
  return neighbours;
}

function isOneLoop(inside) {
  const neighbours = outline(inside);
  const reached = new Set([...neighbours.keys()].slice(0, 1));
  for (const vertex of reached) {
    if (neighbours.get(vertex).length !== 2) return false;
    neighbours.get(vertex).forEach((next) => reached.add(next));
  }
  return reached.size > 0 && reached.size === neighbours.size;
}

export function solves(inside, { clues, lines = [], crosses = [] }) {
  const isLine = (edge) => hasLine(inside, edge);
  const sides = (row, col) => [
    ["h", row, col],
    ["h", row + 1, col],
    ["v", row, col],
    ["v", row, col + 1],
  ];
  const isMet = (clue, row, col) =>
    !/\d/.test(clue) || sides(row, col).filter(isLine).length === Number(clue);
  const meetsClues = clues.every((text, row) =>
    [...text].every((clue, col) => isMet(clue, row, col)),
  );
  return meetsClues && lines.every(isLine) && !crosses.some(isLine) && isOneLoop(inside);
}

/** Throws unless the answer's loops are sound, and its verdict is the record's and the baseline's. */
export function checkAnswer(record, { verdict, inside, other }, baseline) {
  const verdicts = ["none", "unique", "multiple"];
  const loops = [inside, other].filter(Boolean);
  const expected = [
    verdicts[record.solutions],
    baseline.verdict,
    verdicts[new Set(loops.map(String)).size],
  ];
  const agrees = (known) => !verdicts.includes(known) || known === verdict;
  if (
    verdict !== "unknown" &&
    !(expected.every(agrees) && loops.every((loop) => solves(loop, record)))
  ) {
    throw new Error(`A wrong answer, "${verdict}", to ${JSON.stringify(record)}`);
  }
}
