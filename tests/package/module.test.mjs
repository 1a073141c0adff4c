// The npm module, held to what the native command line prints. In wasm, `usize` has 32 bits.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import * as module from "gridtrace";
import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { readRecords } from "../../benches/harness.mjs";
import { cargoTarget, findChromium, root } from "../../scripts/setup.mjs";
import { gridtrace } from "../command.mjs";

const { countQueens, generateSlitherlink, init, queensSteps, slitherlinkSteps, solveSlitherlink } =
  module;
const LINK = "https://puzz.link/p?slither/5/4/327dh212583d";
const flags = (options) =>
  Object.entries(options)
    .map(([name, value]) => ` --${name} ${value}`)
    .join("");

test("a call before init says what is missing, and init may be called twice", async () => {
  assert.throws(() => countQueens(4), /await init\(\)/);
  await Promise.all([init(), init()]);
  assert.equal(countQueens(10), 724n);
  assert.equal(countQueens(3), 0n);
});

test("steps are those of the command line", () => {
  assert.deepEqual([...queensSteps(5)], gridtrace("queens trace 5"));
  for (const options of [
    { strategy: "forward", limit: 200 },
    { strategy: "arcs", order: "rows", limit: 200 },
    { strategy: "repair", seed: 2 ** 40 },
  ]) {
    assert.deepEqual([...queensSteps(12, options)], gridtrace(`queens trace 12${flags(options)}`));
  }
  const hard = JSON.stringify(
    readRecords(join(root, "tests/data/loopy.jsonl")).find(({ id }) => id.includes("10h")),
  );
  for (const [puzzle, options] of [
    [LINK, {}],
    [LINK, { without: ["vertices", "loops"], limit: 500 }],
    ["../..", {}],
    [hard, { limit: 500 }],
    [hard, { strategy: "human" }],
  ]) {
    const native = gridtrace(`slitherlink trace -${flags(options)}`, puzzle);
    assert.deepEqual([...slitherlinkSteps(puzzle, options)], native);
  }
});

test("verdicts are those of the command line", () => {
  for (const file of ["tests/data/loopy.jsonl", "tests/data/nasty.jsonl"]) {
    const lines = readRecords(join(root, file)).map(({ clues }) => JSON.stringify({ clues }));
    gridtrace("slitherlink solve --batch -", lines.join("\n")).forEach((native, index) => {
      const solved = solveSlitherlink(lines[index]);
      assert.ok(Number.isInteger(solved.micros));
      assert.deepEqual(solved, { ...native, micros: solved.micros });
    });
  }
});

test("a seed gives the same puzzle natively and in wasm", () => {
  for (const grade of ["easy", "medium", "hard", "expert"]) {
    for (const [seed, symmetry] of [
      [0, "none"],
      [7, "rotate"],
      [2 ** 53 - 1, "none"],
    ]) {
      const options = { grade, seed, symmetry };
      const [native] = gridtrace(`slitherlink generate 9x7${flags(options)}`);
      assert.deepEqual(generateSlitherlink({ size: "9x7", ...options }), native);
    }
  }
  const made = generateSlitherlink({ width: 6, height: 5 });
  assert.deepEqual(made, gridtrace(`slitherlink generate 6x5 --seed ${made.seed}`)[0]);
  const looped = generateSlitherlink({ size: "5x4", grade: "easy", seed: 1, loop: LINK });
  assert.deepEqual(looped.inside, solveSlitherlink(LINK).inside);
});

test("Star Battles are those of the command line", () => {
  for (const grade of ["easy", "medium", "hard", "expert"]) {
    for (const [size, stars] of [
      [8, 1],
      [10, 2],
    ]) {
      const options = { stars, grade, seed: 5 };
      const made = module.generateStars({ size, ...options });
      assert.deepEqual([made], gridtrace(`stars generate ${size}${flags(options)}`));
      assert.deepEqual(module.solveStars(made).solution, made.solution);
    }
  }
  const board = "AAABB/AABBB/CCCBB/CDDEB/CDDDD";
  const steps = [...module.starsSteps(board, { strategy: "human" })];
  assert.deepEqual(steps, gridtrace(`stars trace ${board} --strategy human`));
  assert.equal(module.solveStars(board, { stars: 2 }).verdict, "none");
  assert.match(module.readStars(board)[0].warnings[0], /taken as 1/);
});

test("a list of queens gets the review of the command line", () => {
  const list = [
    [".Q..", "...Q", "Q...", "..Q."],
    ["Q...", ".Q..", "..Q.", "...Q"],
  ];
  const { correct, wrong, missing } = module.checkQueens(list);
  assert.deepEqual(
    [correct, wrong.map(({ index }) => index), missing],
    [false, [1], [[2, 0, 3, 1]]],
  );
  assert.deepEqual([module.checkQueens("2 4 1 3")], gridtrace("queens check", "2 4 1 3"));
  assert.equal(module.checkQueens("2 4 1 3", 5).correct, false);
  assert.equal(countQueens("1Q2/4/4/4"), 1n);
});

test("every puzzle of a text is given, with its title, warnings or refusal", () => {
  const [first, second, third] = module.readSlitherlinks(
    "Monday\nslither/2/1/33\nslither/v:/1/1/4\nslither/f/1/1/4",
  );
  const puzzle = { rows: 1, cols: 2, clues: ["33"] };
  assert.deepEqual(first, { puzzle, title: "Monday", warnings: [] });
  assert.match(second.warnings[0], /variant/);
  assert.match(third.error, /every dot/);
});

test("bad input throws at the call, in English, and the module goes on working", () => {
  for (const [call, gist] of [
    [() => solveSlitherlink("3.5/..."), /clue 5 at row 1, column 3/],
    [() => solveSlitherlink({ clues: ["33"] }), /must be a string/],
    [() => slitherlinkSteps(LINK, { strategy: "clever" }), /“clever”/],
    [() => queensSteps(65), /64/],
    [() => queensSteps(8, { seed: -1 }), /seed must be a whole number/],
    [() => countQueens(29), /28/],
    [() => countQueens(2 ** 32 + 8), /limit|at most|up to/],
    [() => generateSlitherlink({ size: "101x5" }), /100/],
    [() => generateSlitherlink({ size: "big" }), /width first/],
    [() => generateSlitherlink({ size: "5x5", grade: "brutal" }), /“brutal”/],
  ]) {
    assert.throws(call, gist);
  }
  assert.equal(solveSlitherlink(LINK).verdict, "unique");
});

test("a page that bundles the module can use it", async (context) => {
  const site = {
    configFile: false,
    logLevel: "warn",
    root: join(root, "tests/package/page"),
    build: { outDir: join(cargoTarget, "bundled-page"), emptyOutDir: true },
    preview: { host: "127.0.0.1", port: 0 },
  };
  await build(site);
  const server = await preview(site);
  const browser = await chromium.launch({ executablePath: findChromium() });
  context.after(() => browser.close().then(() => server.close()));
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  assert.equal(await page.locator("output:not(:empty)").textContent(), "92 unique");
});

test("running out of time is never an answer", () => {
  const row = (clue) => `.${clue.repeat(25)}.`;
  const twos = [row("."), ...Array(25).fill(row("2")), row(".")].join("/");
  const timeout = 0.02;
  const { verdict, inside } = solveSlitherlink(twos, { timeout });
  assert.deepEqual([verdict, inside], ["unknown", null]);
  const expired = { name: "TimeoutError" };
  assert.throws(() => countQueens(24, { timeout }), expired);
  assert.throws(() => generateSlitherlink({ size: "100x100", grade: "expert", timeout }), expired);
  assert.throws(() => generateSlitherlink({ size: "27x27", loop: twos, timeout }), expired);
  assert.throws(() => countQueens(4, { timeout: -1 }), /number of seconds/);

  assert.equal(solveSlitherlink(LINK, { timeout: 60 }).verdict, "unique");
  assert.equal(countQueens(8, { timeout: 60 }), 92n);
  assert.deepEqual([4, 5].map(countQueens), [2n, 10n]);
});

test("a tiled puzzle is generated, solved and traced as on the command line", () => {
  const made = generateSlitherlink({ size: "4x4", tiling: "kagome", grade: "hard", seed: 3 });
  assert.deepEqual(
    [made],
    gridtrace("slitherlink generate 4x4 --tiling kagome --grade hard --seed 3"),
  );
  assert.deepEqual(solveSlitherlink(made).inside, made.inside);
  const printed = gridtrace("slitherlink trace - --strategy human", JSON.stringify(made));
  assert.deepEqual([...slitherlinkSteps(made, { strategy: "human" })], printed);
});
