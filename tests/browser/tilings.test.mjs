import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { initSync, planOf } from "../../www/wasm/gridtrace.js";
import { PHONE } from "./harness.mjs";
import { PLAYING as SQUARES, exported, importText } from "./slitherlink.mjs";
import { inApp } from "./suite.mjs";

initSync({
  module: readFileSync(new URL("../../www/wasm/gridtrace_bg.wasm", import.meta.url)),
});

/** Loopy made it. */
const HONEYCOMB = "#/slitherlink/honeycomb/3/3/a304d5";
const PLAYING = `${HONEYCOMB}?mode=play`;
const { dots, edges, faces } = planOf("honeycomb/3/3");

const middleOf = (edge) => dots[edges[edge][0]].map((at, i) => (at + dots[edges[edge][1]][i]) / 2);
const round = ({ corners }) => [...corners, corners[0]].map((corner) => dots[corner]);
const record = async (app) => JSON.parse(await exported(app, "json"));
const lines = async (app) => (await record(app)).lines?.map(([, edge]) => edge) ?? [];
const radio = (app, name) => app.page.getByRole("radio", { name, exact: true });

async function audit(app) {
  await app.page.evaluate(axe.source);
  assert.deepEqual((await app.page.evaluate(() => window.axe.run())).violations, []);
}

inApp("after a visit to squares, a tiling needs no download", SQUARES, async (app) => {
  await app.shows("Unique solution");
  await app.page.context().setOffline(true);
  await app.go(HONEYCOMB);
  await app.shows("Honeycomb");
});

for (const strategy of ["human", "textbook", "learning"]) {
  const link = `${HONEYCOMB}?strategy=${strategy}&step=3`;
  inApp(`${strategy} is watched on a honeycomb, and a step has one picture`, link, async (app) => {
    await app.isAtStep(3);
    const picture = await app.picture();
    await app.press("Step");
    await app.isAtStep(4);
    assert.notEqual(await app.picture(), picture);
    await app.press("Back");
    await app.isAtStep(3);
    assert.equal(await app.picture(), picture);
    await app.press("Solve");
    await app.says(/unique/);
  });
}

inApp("the log points at the places that the board does not number", HONEYCOMB, async (app) => {
  await app.press("Step", "Step");
  await app.isAtStep(2);
  const [entry, plain] = [app.page.locator(".log li"), await app.picture()];
  assert.match(await entry.ariaSnapshot(), /The 0 at cell 3/);
  await entry.locator("[data-near='This 0']").hover();
  await app.until(async () => assert.notEqual(await app.picture(), plain));
});

inApp("a broken clue is pointed at, and is painted as on a fresh page", PLAYING, async (app) => {
  await app.click(middleOf(faces[2].sides[0]));
  await app.says(/^The 0 at cell 3 can no longer/);
  await app.status.locator("[data-near='This 0']").waitFor();
  await app.page.mouse.move(0, 0);
  const picture = await app.picture();
  await app.reload();
  await app.until(async () => assert.equal(await app.picture(), picture));
});

inApp("hints alone close the loop, and the win is there after a reload", PLAYING, async (app) => {
  await app.until(async () => {
    await app.press("Hint");
    assert.match(await app.status.textContent(), /closed the loop/);
  });
  await app.reload();
  await app.says(/closed the loop/);
});

inApp("marks go through Undo, a second tab and a link", PLAYING, async (app) => {
  await app.click(middleOf(0));
  await app.click(middleOf(1));
  await app.press("Undo");
  assert.deepEqual(await lines(app), [0]);
  const other = await app.tab("#/slitherlink");
  assert.deepEqual(await lines(other), [0]);
  await other.click(middleOf(5));
  await app.says(/another tab/i);
  const link = await exported(app, "progress");
  await app.page.evaluate(() => localStorage.clear());
  await other.go(SQUARES);
  await other.paste(link);
  await other.says(/Gridtrace link/);
  assert.deepEqual(await lines(other), [0, 5]);
});

inApp("the keyboard marks an edge, and hears of it", PLAYING, async (app) => {
  await app.board.focus();
  for (const key of ["ArrowRight", "Shift+ArrowRight", "Shift+ArrowUp"])
    await app.page.keyboard.press(key);
  await app.shows("Cell 2: clue 3. 6 edges, with 1 line and 0 crosses. The 2 o’clock edge: line.");
  assert.deepEqual(await lines(app), [faces[1].sides[1]]);
  await audit(app);
});

inApp(
  "a finger draws a loop, which gives clues and a verdict",
  "#/slitherlink/honeycomb/3/3/",
  async (app) => {
    await app.swipe(round(faces[4]));
    await app.press("Clues from loop");
    assert.deepEqual((await record(app)).clues, [0, 1, 0, 1, 6, 1, 1, 1, 1]);
    await app.page.locator("[data-verdict=unique]").waitFor();
    await app.click(faces[0].middle);
    await app.press("5");
    await app.says(/no solution/i);
  },
  PHONE,
);

inApp("a tiling is chosen from its picture, and generated at a grade", SQUARES, async (app) => {
  await app.press("Boards", "Generate…");
  await radio(app, "Penrose rhombs").check();
  await radio(app, "Easy").check();
  await audit(app);
  await app.press("Generate");
  await app.says(/A new 7×7 puzzle/);
  assert.equal((await record(app)).tiling, "penrose-rhombs");
  assert.equal(await exported(app, "loopy"), "");
  await app.press("Boards", "Previous puzzle");
  await app.isAt(SQUARES.replace("?mode=play", ""));
});

inApp(
  "New puzzle leads to the tilings, and a look at them changes nothing",
  SQUARES,
  async (app) => {
    await app.press("New puzzle", "Size, tiling and grade…");
    await radio(app, "Cairo").check();
    await app.press("Close");
    const first = app.hash;
    await app.press("New puzzle");
    await app.until(() => assert.notEqual(app.hash, first));
    assert.match(app.hash, /^#\/slitherlink\/7\/7\//);
  },
);

inApp(
  "Create starts a board of another tiling, and names what needs squares",
  SQUARES,
  async (app) => {
    await app.press("Create", "New board");
    await radio(app, "Cairo").check();
    await app.press("Start");
    await app.isAt("#/slitherlink/cairo/6/6/");
    await app.press("Size");
    await app.shows(/Only a board of squares can be resized.+Cairo/);
  },
);

inApp("Loopy's IDs come and go, and what cannot be opened says why", SQUARES, async (app) => {
  await importText(app, "3x3t9:Bb705d07Ba27a");
  await app.says(/Loopy game ID/);
  assert.equal(await exported(app, "loopy"), "3x3t9:Bb705d07Ba27a");
  assert.match(await exported(app, "svg"), />11</);
  await app.paste("4x4t11:G653,2282,108_a013a");
  await app.says(/penrose-kites/);
  await app.go("#/slitherlink/honeycomb/3/3/7h");
  await app.says(/7 is too large for cell 1/);
  await app.go("#/slitherlink/kites/200/200/");
  await app.says(/limit of 10,000 cells/);
  assert.equal((await record(app)).tiling, "dodecagonal");
});

inApp("a tiled puzzle is printed, and goes into a booklet", HONEYCOMB, async (app) => {
  await app.shows("Unique solution");
  await app.page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(await app.page.locator(".printout canvas").count(), 2);
  await app.page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await app.press("Export", "Booklet");
  await radio(app, "My puzzles").check();
  await app.page.getByLabel("Honeycomb 3×3").check();
  const download = app.page.waitForEvent("download");
  await app.press("Make the PDF");
  assert.equal(readFileSync(await (await download).path()).toString("latin1", 0, 5), "%PDF-");
});

inApp("Learn shows the general techniques on a honeycomb", "#/techniques", async (app) => {
  const card = (name) => app.page.locator(`#technique-${name}`);
  await radio(app, "On a honeycomb").check();
  await card("corner-relay").getByRole("img").waitFor();
  assert.equal(await card("adjacent-threes").count(), 0);
});
