// Our tilings against what the real Loopy draws: the same faces, in the same order, both ways.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { findProgram } from "../../scripts/setup.mjs";
import { gridtrace } from "../command.mjs";

const program = findProgram("sgt-loopy");
const needsLoopy = { skip: !program && "sgt-loopy is not installed" };
const loopy = (args, input) =>
  execFileSync(program, args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });

const NUMBERS = {
  triangular: 1,
  honeycomb: 2,
  "snub-square": 3,
  cairo: 4,
  "great-hexagonal": 5,
  octagonal: 6,
  kites: 7,
  floret: 8,
  dodecagonal: 9,
  "great-dodecagonal": 10,
  "great-great-dodecagonal": 13,
  kagome: 14,
  "compass-dodecagonal": 15,
};
const SIZES = ["3/4", "4/3", "4/4", "5/5", "3/7", "8/3"];

const convert = (texts, format) =>
  gridtrace(`slitherlink convert --batch - --to ${format}`, texts.join("\n"));

/** Loopy prints a large disc for each dot, five small ones along each edge, and the clues. */
function printed(id) {
  const script = loopy(["--print", "1x1"], `${id}\n`);
  const discs = [...script.matchAll(/newpath (\S+) (\S+) (\S+) 0 360/g)].map((found) =>
    found.slice(1).map(Number),
  );
  const dots = discs.filter((disc) => disc[2] === discs[0][2]);
  const [left, top] = [Math.min(...dots.map(([x]) => x)), Math.max(...dots.map(([, y]) => y))];
  const point = ([x, y]) => [x - left, top - y];
  const clues = script.matchAll(/div (\S+) exch sub (\S+) exch moveto pop pop\n\((\d+)\)/g);
  return {
    dots: dots.map(point),
    middles: discs
      .slice(dots.length)
      .filter((_, index) => index % 5 === 2)
      .map(point),
    clues: [...clues].map(([, y, x, clue]) => ({ at: point([x, y]), clue: Number(clue) })),
  };
}

function assertDrawnAlike(id, { vertices, faces, edges, clues }) {
  const theirs = printed(id);
  const width = (points) => Math.max(...points.map(([x]) => x));
  const scale = width(theirs.dots) / width(vertices);
  const dots = vertices.map((vertex) => vertex.map((length) => length * scale));
  const middles = edges.map(([from, to]) => dots[from].map((at, i) => (at + dots[to][i]) / 2));
  for (const [ours, drawn] of [
    [dots, theirs.dots],
    [middles, theirs.middles],
  ]) {
    assert.equal(ours.length, drawn.length, id);
    const isDrawn = ([x, y]) => drawn.some(([a, b]) => Math.hypot(x - a, y - b) < 5);
    assert.ok(ours.every(isDrawn), id);
  }
  const holds = (face, [x, y]) =>
    face.every((corner, index) => {
      const [[a, b], [c, d]] = [dots[corner], dots[face[(index + 1) % face.length]]];
      return (c - a) * (y - b) > (d - b) * (x - a);
    });
  const seen = faces.map((face) => theirs.clues.find(({ at }) => holds(face, at))?.clue ?? null);
  assert.deepEqual(seen, clues, id);
}

for (const [tiling, number] of Object.entries(NUMBERS)) {
  test(`Loopy draws our ${tiling} IDs with each clue in the face that we meant`, needsLoopy, () => {
    const cuts = tiling === "triangular" ? [tiling, `${tiling}.1`] : [tiling];
    const links = cuts.flatMap((cut) => SIZES.map((size) => `#/slitherlink/${cut}/${size}/`));
    // Between them, these numberings tell any face from every other.
    const records = convert(links, "json").flatMap((blank) => {
      const digits = [1, 4, 16, 64].map((unit) => (_, face) => Math.floor(face / unit) % 4);
      const numberings = [...digits, (corners, face) => (face % 3 ? null : corners.length - 1)];
      return numberings.map((clue) => ({ ...blank, clues: blank.faces.map(clue) }));
    });
    const texts = records.map((record) => JSON.stringify(record));
    convert(texts, "loopy").forEach(({ text }, index) => assertDrawnAlike(text, records[index]));
  });

  test(`a ${tiling} puzzle of Loopy's is read as it draws it, and is unique`, needsLoopy, () => {
    const ids = ["3x4", "4x3"].map((size) =>
      loopy(["--generate", "1", `${size}t${number}de#1`]).trim(),
    );
    convert(ids, "json").forEach((record, index) => assertDrawnAlike(ids[index], record));
    assert.deepEqual(
      convert(ids, "loopy").map(({ text }) => text),
      ids,
    );
    const solved = gridtrace("slitherlink solve --batch -", ids.join("\n"));
    assert.deepEqual(
      solved.map(({ verdict }) => verdict),
      ["unique", "unique"],
    );
  });
}
