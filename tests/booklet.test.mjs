// `slitherlink book`, read back by Poppler, which shares no code with the writer.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { findProgram, root } from "../scripts/setup.mjs";
import { PROGRAM } from "./command.mjs";

const folder = mkdtempSync(join(tmpdir(), "gridtrace-"));
const out = join(folder, "book.pdf");
after(() => rmSync(folder, { recursive: true }));

const skip = !findProgram("pdftotext") && "Poppler is not installed";
const gridtrace = (args, input) =>
  spawnSync(PROGRAM, ["slitherlink", ...args], { input, encoding: "utf8", cwd: root });
const book = (lines, ...options) =>
  gridtrace(["book", "-", "--out", out, ...options], lines.join("\n"));
const poppler = (tool, ...args) => execFileSync(tool, args, { encoding: "utf8" });
const pages = () => poppler("pdftotext", "-raw", out, "-").split("\f").slice(0, -1);

const made = (size, grade, count) =>
  gridtrace(`generate ${size} --grade ${grade} --count ${count} --seed 1 --json`.split(" "))
    .stdout.trim()
    .split("\n");
const PUZZLES = [...made("6x5", "easy", 5), ...made("7x7", "hard", 2)];

test("a booklet has a cover, graded puzzles and answers", { skip }, () => {
  for (const perPage of [1, 2, 4, 6]) {
    assert.equal(book(PUZZLES, "--per-page", perPage, "--paper", "letter").status, 0);
    const [cover, ...rest] = pages();
    assert.match(cover, /7 Slitherlink puzzles.+Easy to Hard[^]+one closed loop/);
    assert.match(rest.pop(), /Answers/);
    assert.equal(rest.length, Math.ceil(7 / perPage));
    assert.equal(
      rest
        .join()
        .match(/Easy|Hard/g)
        .join(),
      "Easy,Easy,Easy,Easy,Easy,Hard,Hard",
    );
  }
  assert.match(poppler("pdfinfo", out), /612 x 792/);
});

test("a printed puzzle and its answer read back from their pictures", { skip }, () => {
  const record = JSON.parse(PUZZLES[6]);
  book([PUZZLES[6]]);
  const [puzzle, answer] = [2, 3].map((page) => {
    const picture = join(folder, "page");
    poppler("pdftoppm", "-png", "-r", "110", "-singlefile", "-f", page, out, picture);
    return JSON.parse(gridtrace(["convert", `${picture}.png`, "--to", "json"]).stdout);
  });
  assert.deepEqual([puzzle.clues, puzzle.lines], [record.clues, undefined]);
  const inside = (row, col) => record.inside[row]?.[col] === "1";
  const parts = ([way, row, col]) =>
    inside(row, col) !== (way === "h" ? inside(row - 1, col) : inside(row, col - 1));
  assert.ok(answer.lines.length > 30 && answer.lines.every(parts));
});

test("the puzzles may be saved in any form that holds several", () => {
  const records = PUZZLES.slice(-2).map((line) => JSON.parse(line));
  const ids = gridtrace(["convert", "--batch", "--to", "loopy"], PUZZLES.slice(-2).join("\n"));
  const [first, second] = ids.stdout.split("\n");
  const written = (...lines) => {
    assert.equal(book(lines).stderr, `note: Wrote 2 puzzles to ${out}.\n`);
    return readFileSync(out);
  };
  const clean = written(first, second);
  assert.deepEqual(written("# Friday", first, "", second), clean);
  assert.deepEqual(written("day,puzzle", `Monday,${first}`, `Tuesday,${second}`), clean);
  assert.deepEqual(written(JSON.stringify(records)), clean);
  assert.deepEqual(written(JSON.stringify(records, null, 2)), clean);
  assert.deepEqual(written(...records[0].clues, "", ...records[1].clues), clean);
});

test("neighbours of different shapes have their captions in line", { skip }, () => {
  book(PUZZLES.slice(4, 6), "--per-page", "4");
  const words = poppler("pdftotext", "-bbox", "-f", "2", "-l", "2", out, "-");
  const [easy, hard] = ["Easy", "Hard"].map((word) =>
    Number(words.match(`yMin="([\\d.]+)".+>${word}<`)[1]),
  );
  assert.ok(Math.abs(easy - hard) < 0.1, `${easy} and ${hard}`);
});

test("a title stays text", { skip }, () => {
  for (const title of [") Tj \\ (x) <b>&amp; {count}", "--Café “Ærø” 5 €", "周五的数回 2"]) {
    assert.equal(book(PUZZLES, "--title", title).status, 0);
    assert.ok(pages()[1].replaceAll(" ", "").includes(title.replaceAll(" ", "")), title);
    assert.ok(poppler("pdfinfo", out).includes(title));
  }
});

test("a booklet with Chinese in it carries every character's shape", { skip }, () => {
  const named = JSON.stringify({ ...JSON.parse(PUZZLES[0]), name: "小明的第一题" });
  const ink = (title) => {
    assert.equal(book([named], "--title", title).status, 0);
    const top = ["-gray", "-r", "36", "-l", "1", "-H", "100", out];
    return execFileSync("pdftoppm", top).filter((level) => level < 128).length;
  };
  // Boxes for missing characters would all be alike.
  assert.ok(ink("一一一一") * 3 < ink("數獨謎題"));
  const fonts = poppler("pdffonts", out).trim().split("\n").slice(2);
  assert.ok(fonts.length > 0 && fonts.every((font) => /Type 3 +Custom +yes/.test(font)), fonts);
  assert.match(pages()[1].replaceAll(" ", ""), /小明的第一题/);
});

test("names are printed, but one that cannot be set is left out aloud", { skip }, () => {
  const names = ["For Gran’s birthday", "Loop 🙂", "long ".repeat(60)];
  const ran = book(names.map((name, at) => JSON.stringify({ ...JSON.parse(PUZZLES[at]), name })));
  assert.match(ran.stderr, /puzzle 2 was left out.+U\+1F642/);
  assert.match(pages()[1], /For Gran’s birthday[^]+long long.+…/);
  assert.doesNotMatch(pages()[1], /Loop/);
});

test("the booklet may go to standard output, and may run out of time", () => {
  book(PUZZLES);
  const options = { input: PUZZLES.join("\n"), cwd: folder };
  const piped = spawnSync(PROGRAM, ["slitherlink", "book", "-", "--out", "-"], options);
  assert.deepEqual(piped.stdout, readFileSync(out));
  assert.ok(!readdirSync(folder).includes("-"));
  const late = book(PUZZLES.slice(1), "--timeout", "0");
  assert.equal(late.status, 3);
  assert.match(late.stderr, /Line 1: Time ran out/);
  assert.deepEqual(readFileSync(out), piped.stdout);
});

test("a failure names its cause, and leaves the file as it was", () => {
  writeFileSync(out, "older");
  const before = readdirSync(folder);
  for (const [ran, cause] of [
    [book(PUZZLES, "--title", "Loops 🙂"), /cannot print.+🙂 \(U\+1F642\)/],
    [book(PUZZLES, "--title", "x".repeat(201)), /limit of 200/],
    [book([PUZZLES[0], "", "32/23", "00/04"]), /Line 3: .+not unique[^]+Line 4: .+no solution/],
    [book([PUZZLES[0], "{"]), /Line 2/],
    [book(["5x4t0:322a", PUZZLES[0]]), /Line 1: .+too short/],
    [book(["Friday", PUZZLES[0], "32/23"]), /Puzzle 2: .+not unique/],
    [book(Array(1001).fill(PUZZLES[0])), /limit of 1000/],
    [book([]), /no puzzles/],
    [gridtrace(["book", "-", "--out", "-", "--json"], PUZZLES[0]), /leave out --json/],
    [book(PUZZLES, "--per-page", "3"), /1, 2, 4, 6/],
    [gridtrace(["book", out, "--out", out]), /holds the puzzles/],
  ]) {
    assert.equal(ran.status, 2);
    assert.match(ran.stderr, cause);
  }
  assert.equal(readFileSync(out, "utf8"), "older");
  assert.deepEqual(readdirSync(folder), before);
});

test("puzzles that come out too small to draw in get a warning", () => {
  const ran = book(made("20x20", "easy", 1), "--per-page", "6");
  assert.equal(ran.status, 0);
  assert.match(ran.stderr, /under 4 mm/);
});
