// The regions' colours, as people with each common colour blindness see them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { REGIONS } from "../../www/genres/stars/state/board.ts";
import { FILLS, fillsOf } from "../../www/genres/stars/state/colours.ts";
import { seeded } from "../seeded.mjs";

/** About twice what can just be noticed, in OKLab. */
const APART = 0.045;

/** Machado, Oliveira and Fernandes (2009), at full severity, on linear sRGB. */
// prettier-ignore
const VISIONS = {
  usual: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deuteranopia: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritanopia: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
};
const TO_CONES = [0.41222, 0.53633, 0.05145, 0.2119, 0.6807, 0.1074, 0.0883, 0.28172, 0.62998];
const TO_LAB = [0.21045, 0.79362, -0.00407, 1.978, -2.42859, 0.45059, 0.0259, 0.78277, -0.80868];

const times = (matrix, [x, y, z]) =>
  [0, 3, 6].map((row) => matrix[row] * x + matrix[row + 1] * y + matrix[row + 2] * z);

function linear(colour) {
  const levels = colour.match(/\w\w/g).map((byte) => parseInt(byte, 16) / 255);
  return levels.map((it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4));
}

function distance(vision, ...colours) {
  const [one, other] = colours.map((colour) => {
    const seen = times(vision, linear(colour)).map((it) => Math.min(1, Math.max(0, it)));
    return times(TO_LAB, times(TO_CONES, seen).map(Math.cbrt));
  });
  return Math.hypot(...one.map((part, at) => part - other[at]));
}

test("the simulation confuses a red and a green that most people tell apart", () => {
  assert.ok(distance(VISIONS.usual, "#e08a70", "#90ac6c") > 2 * APART);
  assert.ok(distance(VISIONS.deuteranopia, "#e08a70", "#90ac6c") < APART);
});

for (const [theme, fills] of Object.entries(FILLS)) {
  test(`any two ${theme} colours stay apart, and ink can be read on each`, (t) => {
    for (const [name, vision] of Object.entries(VISIONS)) {
      const pairs = fills.flatMap((one, at) => fills.slice(0, at).map((other) => [one, other]));
      const least = Math.min(...pairs.map((pair) => distance(vision, ...pair)));
      t.diagnostic(`${name}: ${least.toFixed(3)}`);
      assert.ok(least >= APART, `${name}: ${least}`);
    }
    const lightness = (colour) => 0.05 + times([0.2126, 0.7152, 0.0722], linear(colour))[0];
    for (const fill of fills) assert.ok(lightness(fill) / lightness("#1c1e24") >= 4.5, fill);
  });
}

test("on a board with more regions than colours, neighbours still differ", () => {
  const { below } = seeded(23);
  for (let rows = 13; rows <= 32; rows++) {
    const cells = Array.from({ length: rows * rows }, (_, at) => [
      Math.floor(at / rows),
      at % rows,
    ]);
    const seeds = cells.slice(0, rows).map((_, row) => [row, below(rows)]);
    const regions = cells.map(([row, col]) => {
      const far = seeds.map(([down, right]) => Math.hypot(row - down, col - right));
      return far.indexOf(Math.min(...far));
    });
    const clues = regions.map((region) => REGIONS[region]).join("");
    const fills = fillsOf({ rows, cols: rows, clues, slots: regions }, "light");
    regions.forEach((region, at) => {
      for (const other of [at % rows > 0 ? regions[at - 1] : region, regions[at - rows] ?? region])
        assert.equal(fills[region] === fills[other], region === other, `${rows}: cell ${at}`);
    });
  }
});
