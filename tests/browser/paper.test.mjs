// Pictures in, and booklets and printouts out.

import axe from "axe-core";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram, root } from "../../scripts/setup.mjs";
import { inApp } from "./suite.mjs";

const START = "#/slitherlink/3/3/2126121c";
const sample = (name) => readFileSync(join(root, "tests/data/pictures", name));
const dialogOf = (app) => app.page.getByRole("dialog");
const shows = (app, text) => dialogOf(app).getByText(text).waitFor();

async function downloadedText(app, button) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press(button)]);
  const path = await download.path();
  assert.equal(readFileSync(path).toString("latin1", 0, 5), "%PDF-");
  return findProgram("pdftotext") && execFileSync("pdftotext", [path, "-"], { encoding: "utf8" });
}

inApp("a photograph is reviewed, corrected and played on", START, async (app) => {
  await app.pastePicture(sample("tilted-played-1.jpg"), "");
  await shows(app, "7×7 · Unique solution");
  const sheet = dialogOf(app).getByRole("application");
  const cell = (await sheet.boundingBox()).width / 8;
  // The 1 in the corner becomes a 4, and then a 1 again.
  await sheet.click({ position: { x: cell, y: cell }, clickCount: 3 });
  await shows(app, "No solution");
  for (const key of ["ArrowRight", "1"]) await sheet.press(key);
  await shows(app, "Unique solution");
  await app.press("Open");
  await app.says(/7×7 puzzle from a picture/);
  await app.press("Hint");
  await app.until(async () => assert.doesNotMatch(await app.status.textContent(), /picture/));
  await app.reload();
  await app.press("Export");
  await dialogOf(app).getByRole("combobox").selectOption("json");
  const { clues, lines } = JSON.parse(await dialogOf(app).getByRole("textbox").inputValue());
  assert.deepEqual([clues[0], lines[0]], ["1..3333", ["h", 0, 1]]);
});

inApp("four corners and a size choose a part of a picture", START, async (app) => {
  await app.pastePicture(sample("loopy-window-1.png"));
  await app.press("Move the corners");
  const box = await dialogOf(app).getByRole("img").boundingBox();
  // The picture is 257 pixels wide, with cells of 32 from 16.
  const at = (cells) => ((16 + 32 * cells) / 257) * box.width;
  for (const [name, x] of [
    ["Top right corner", 4],
    ["Bottom right corner", 4],
  ]) {
    await app.button(name).hover();
    await app.page.mouse.down();
    await app.page.mouse.move(box.x + at(x), box.y + at(name.startsWith("Top") ? 0 : 7));
    await app.page.mouse.up();
  }
  await app.page.getByLabel("Width").fill("4");
  await app.press("Read");
  await shows(app, /^4×7/);
  await shows(app, /As read, the puzzle has/);
});

inApp("a damaged picture, or one with no puzzle, leaves the board", START, async (app) => {
  await app.pastePicture(sample("loopy-print-1.png").subarray(0, 900));
  await app.says(/Nothing was opened.+damaged/);
  await app.pastePicture(readFileSync(join(root, "www/public/icon-192.png")));
  await shows(app, /No puzzle was found|no Slitherlink/);
  await app.button("Top left corner").press("Escape");
  await app.isAt(START);
});

inApp("the browser decodes, and a header past the limit stops it", START, async (app) => {
  const jpeg = sample("tilted-played-1.jpg");
  const before = (marker, bytes) => {
    const at = jpeg.indexOf(Buffer.from(marker, "hex"));
    return Buffer.concat([jpeg.subarray(0, at), Buffer.from(bytes, "hex"), jpeg.subarray(at)]);
  };
  const webp = await app.page.evaluate(async (bytes) => {
    const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = bitmap;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d").drawImage(bitmap, 0, 0);
    return canvas.toDataURL("image/webp").split(",")[1];
  }, Array.from(jpeg));
  for (const file of [Buffer.from(webp, "base64"), before("ffdb", "00".repeat(9))]) {
    await app.pastePicture(file, "");
    await shows(app, "7×7 · Unique solution");
    await app.page.keyboard.press("Escape");
  }
  // This orientation tag mirrors the picture, and mirrored digits are no clues.
  const exif = "4578696600004d4d002a000000080001011200030000000100020000";
  await app.pastePicture(before("ffdb", `ffe10022${exif}00000000`));
  await shows(app, /no Slitherlink|As read, the puzzle/);
  await app.page.keyboard.press("Escape");
  const vast = sample("loopy-print-1.png");
  for (const at of [16, 20]) vast.writeUInt32BE(40_000, at);
  await app.pastePicture(vast);
  await app.says(/40,000×40,000, past the limit of 64 million/);
});

inApp("a booklet in Chinese needs no font of the viewer's", START, async (app) => {
  await app.press("Export", "Booklet");
  await app.page.getByLabel("Title").fill("周五的数回");
  await app.page.getByLabel("How many").fill("1");
  const [download] = await Promise.all([
    app.page.waitForEvent("download"),
    app.press("Make the PDF"),
  ]);
  const path = await download.path();
  assert.match(readFileSync(path, "latin1"), /\/Type3/);
  assert.doesNotMatch(readFileSync(path, "latin1"), /\/BaseFont/);
  if (!findProgram("pdftoppm")) return;
  const head = execFileSync("pdftoppm", ["-gray", "-r", "36", "-l", "1", "-H", "100", path]);
  assert.ok(head.filter((level) => level < 128).length > 400);
});

inApp("a booklet is made of new puzzles, or of one's own", START, async (app) => {
  await app.go("#/slitherlink/5/5/3c6263bh382cc");
  await app.press("Export");
  await app.press("Booklet");
  await app.page.getByLabel("Title").fill("Loops 🙂");
  await app.press("Make the PDF");
  await shows(app, /cannot print.+U\+1F642/);
  await app.page.getByLabel("Title").fill("<b>Loops</b>");
  await app.page.getByLabel("How many").fill("3");
  const text = await downloadedText(app, "Make the PDF");
  if (text) assert.match(text, /<b>Loops<\/b>[^]+3 Slitherlink puzzles/);

  await dialogOf(app).getByRole("radio", { name: "My puzzles" }).check();
  await app.page.getByLabel("All (0 chosen)").check();
  await app.press("Make the PDF");
  await shows(app, /Puzzle 2, “Two solutions”.+not unique/);
  await app.page.getByLabel("Two solutions").uncheck();
  const own = await downloadedText(app, "Make the PDF");
  if (own) assert.match(own, /1 Slitherlink puzzle\b/);
});

inApp("a setter's booklet starts with their graded puzzles, easiest first", START, async (app) => {
  for (const [route, verdict] of [
    ["5/5/g1c106bi26ag1b", "Hard"],
    ["4/3/3q", "More than one"],
    ["3/3/21210121c", "Easy"],
  ]) {
    await app.go(`#/slitherlink/${route}?mode=create`);
    await app.page.locator(".verdict").getByText(verdict).waitFor();
  }
  const ticked = async (...texts) => {
    const entries = dialogOf(app).locator("li:has(:checked)");
    await app.until(async () => assert.deepEqual(await entries.allTextContents(), texts));
  };
  await app.press("Export", "Booklet");
  await ticked("1 Slitherlink 3×3 · Easy ", "2 Slitherlink 5×5 · Hard ");
  await app.page.getByLabel("Slitherlink 3×3").uncheck();
  await app.page.getByLabel("Slitherlink 3×3").check();
  await ticked("2 Slitherlink 3×3 · Easy ", "1 Slitherlink 5×5 · Hard ");
  const text = await downloadedText(app, "Make the PDF");
  if (text) assert.match(text, /Puzzles[^]+Hard[^]+Easy/);
});

inApp("N-Queens prints the board, then the solver's", "#/queens/6?step=5", async (app) => {
  await app.until(async () => assert.equal(await app.stepNumber(), 5));
  await app.page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await app.page.emulateMedia({ media: "print" });
  assert.match(await app.page.locator("body").innerText(), /^6 Queens\s+Place 6[^]+at step 5\.$/);
  assert.equal(await app.page.locator("canvas:visible").count(), 2);
});

inApp(
  "the dialogs for files work offline, and axe finds nothing in them",
  START,
  async (app) => {
    const audit = async () => {
      const { violations } = await app.page.evaluate(() => globalThis.axe.run("dialog"));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
    };
    await app.until(async () =>
      assert.ok(await app.page.evaluate(() => navigator.serviceWorker.controller !== null)),
    );
    await app.page.context().setOffline(true);
    await app.reload();
    await app.pastePicture(sample("loopy-window-1.png"));
    await shows(app, "Unique solution");
    await audit();
    await app.press("Move the corners");
    await audit();
    await app.pastePicture(Buffer.from("212/1.1/212\n33/..\n"), "text/plain");
    await shows(app, "Choose one of 2 puzzles");
    await audit();
    await app.page.keyboard.press("Escape");
    await app.press("Export");
    await app.press("Booklet");
    await app.page.getByLabel("How many").fill("1");
    await audit();
    await downloadedText(app, "Make the PDF");
    await app.go("#/queens/4");
    await app.button("Count").waitFor();
    await app.pastePicture(Buffer.from("2 4 1 3\n1 2 3 4\n"), "text/plain");
    await shows(app, "1 right, 1 wrong");
    await audit();
  },
  { serviceWorkers: "allow", script: axe.source },
);
