import assert from "node:assert/strict";
import { PHONE } from "./harness.mjs";
import {
  PLAYING,
  RIM,
  ROUND_THE_MIDDLE,
  ROUND_THE_RIM,
  board,
  exported,
  fromMenu,
} from "./slitherlink.mjs";
import { inApp } from "./suite.mjs";

const TEN = "#/slitherlink/10/10/?mode=play";

for (const [hand, stroke, options] of [
  ["mouse", "drag"],
  ["touch", "swipe", PHONE],
]) {
  const solveInTwoSittings = async (app) => {
    await app[stroke](ROUND_THE_RIM.slice(0, 3));
    await app.reload();
    await app[stroke](ROUND_THE_RIM.slice(2));
    await app.says(/You closed the loop in \d+:\d\d/);
    await app.press("Undo", "Undo");
    assert.deepEqual((await board(app)).lines, []);
  };
  inApp(
    `a puzzle is solved by ${hand}, with a reload halfway`,
    PLAYING,
    solveInTwoSittings,
    options,
  );
}

async function wobble(app) {
  // It cuts one corner, overshoots the next, and jumps three cells between two samples.
  // prettier-ignore
  await app.swipe([
    [1.2, 0.8], [1.6, 1.3], [2.3, 0.7], [3.1, 1.3], [3.55, 1.1], [3.9, 1.6], [4.3, 2.2],
    [3.8, 3.4], [4.4, 3.2], [7.1, 2.8],
  ]);
  const meant = ["h1,1", "h1,2", "h1,3", "h3,4", "h3,5", "h3,6", "v1,4", "v2,4"];
  assert.deepEqual((await board(app)).lines, meant);
  await app.press("Undo");
  assert.deepEqual((await board(app)).lines, []);
}
inApp("a fast, wobbly drag marks exactly the edges meant, as one move", TEN, wobble, PHONE);

inApp("a drag erases what it starts on, and takes back what it retraces", TEN, async (app) => {
  await app.drag([
    [0, 0],
    [5, 0],
    [4, 0],
  ]);
  await app.drag([
    [0, 0],
    [2, 0],
    [2, 1],
  ]);
  await app.drag([
    [0.5, 5],
    [2.5, 5],
  ]);
  await app.drag(
    [
      [5.5, 5.5],
      [7.5, 5.5],
    ],
    { button: "right" },
  );
  const { lines, crosses } = await board(app);
  assert.deepEqual(
    [lines, crosses],
    [
      ["h0,2", "h0,3", "h5,0", "h5,1", "h5,2"],
      ["v5,6", "v5,7"],
    ],
  );
});

async function pinch(app) {
  const grid = () => app.board.getAttribute("data-grid");
  const [left, right, farLeft, farRight, away] = await app.points(
    [4, 5],
    [6, 5],
    [2, 5],
    [8, 5],
    [9, 9],
  );
  const before = await grid();
  await app.touch("touchStart", left);
  await app.touch("touchMove", { ...left, x: left.x - 30 });
  await app.touch("touchStart", { ...left, x: left.x - 30 }, right);
  await app.touch("touchMove", farLeft, farRight);
  await app.frames();
  const zoomed = await grid();
  assert.ok(Number(zoomed.split(" ")[2]) > 1.5 * Number(before.split(" ")[2]));
  await app.touch("touchEnd", { ...farRight, id: 1 });
  await app.touch("touchMove", away);
  await app.touch("touchEnd");
  assert.equal(await grid(), zoomed);
  assert.deepEqual((await board(app)).lines, []);
}
inApp("a pinch zooms, and its last finger neither draws nor pans", TEN, pinch, PHONE);

async function shade(app) {
  const clean = await exported(app, "progress");
  await app.click([0.5, 0.5]);
  await app.page.getByRole("radio", { name: "Shade" }).check();
  await app.click([0.5, 2.5], { button: "right" });
  await app.swipe([
    [0.5, 2.5],
    [2.5, 2.5],
  ]);
  await app.board.press("i");
  await app.board.press("o");
  await app.reload();
  assert.match(await exported(app, "pzprv3"), /2 0 0 ?\n0 0 0 ?\n2 2 2/);
  await app.press(...Array(5).fill("Undo"));
  assert.equal(await exported(app, "progress"), clean);
}
inApp("shading goes in by mouse, touch and keys, and survives a reload", PLAYING, shade, PHONE);

inApp("clues are locked outside Create", PLAYING, async (app) => {
  await app.board.press("3");
  await app.says(/locked/);
  await app.press("Create");
  await app.board.press("3");
  assert.equal((await board(app)).clues, "312/1.1/212");
});

inApp("a broken rule shows at once, and goes on undo", PLAYING, async (app) => {
  await app.drag(ROUND_THE_MIDDLE);
  await app.says(/closed too early/);
  await app.board.press("ArrowUp");
  await app.page.getByText("Row 1, column 1: clue 2, broken").waitFor({ state: "attached" });
  await app.press("Undo");
  await app.says(/^Draw one loop/);
});

inApp(
  "either loop of an ambiguous puzzle wins",
  "#/slitherlink/2/2/233c?mode=play",
  async (app) => {
    await app.drag([
      [0, 0],
      [2, 0],
      [2, 1],
      [1, 1],
      [1, 2],
      [0, 2],
      [0, 0],
    ]);
    await app.says(/You closed the loop/);
    await app.press("Undo");
    await app.drag([
      [1, 0],
      [2, 0],
      [2, 2],
      [0, 2],
      [0, 1],
      [1, 1],
      [1, 0],
    ]);
    await app.says(/You closed the loop/);
  },
);

inApp("a discarded trial restores the board, and a kept one stays", PLAYING, async (app) => {
  await app.click([0.5, 0]);
  const before = await board(app);
  await fromMenu(app, "More", "Try a guess");
  await app.button("Clear my marks").waitFor({ state: "hidden" });
  await app.click([0.5, 0]);
  await app.click([1.5, 0]);
  await app.reload();
  await app.press("Discard");
  assert.deepEqual(await board(app), before);
  await fromMenu(app, "More", "Try a guess");
  await app.click([1.5, 0]);
  await app.press("Keep");
  assert.deepEqual((await board(app)).lines, ["h0,0", "h0,1"]);
});

inApp("a check offers to show a wrong mark that no move made", PLAYING, async (app) => {
  await app.paste(JSON.stringify({ clues: ["212", "1.1", "212"], lines: [["h", 1, 1]] }));
  await app.says(/^Opened/);
  await app.press("Check", "Show me");
  await app.says(/^The ringed mark is/);
  await app.press("Erase it");
  assert.deepEqual((await board(app)).lines, []);
});

inApp("a check covers crosses, reveals nothing, and rewinds", PLAYING, async (app) => {
  await app.click([0.5, 0]);
  await app.press("Check");
  await app.says(/^Right so far/);
  await app.click([3, 2.5], { button: "right" });
  await app.click([0, 0.5]);
  const picture = await app.picture();
  await app.press("Check");
  await app.says(/^Not quite/);
  assert.equal(await app.picture(), picture);
  await app.press("Rewind to the mistake");
  assert.deepEqual(await board(app), { clues: "212/1.1/212", lines: ["h0,0"], crosses: [] });
});

inApp(
  "a hint reports a wrong mark first, then hints alone finish the puzzle",
  PLAYING,
  async (app) => {
    await app.click([1.5, 1]);
    await app.press("Hint", "Show me", "Erase it");
    for (let moves = 0; !/closed the loop/.test(await app.status.textContent()); moves++) {
      assert.ok(moves < 24);
      const before = await exported(app, "progress");
      await app.press("Hint", "Why?");
      assert.equal(await exported(app, "progress"), before);
      await app.press("Hint");
      assert.notEqual(await exported(app, "progress"), before);
    }
  },
);

inApp("a share link holds the position, and none of its history", PLAYING, async (app) => {
  await app.click([0.5, 0]);
  const direct = await exported(app, "progress");
  for (let press = 0; press < 30; press++) await app.board.press("Shift+ArrowDown");
  assert.equal(await exported(app, "progress"), direct);
  await app.page.evaluate(() => localStorage.clear());
  const friend = await app.tab(new URL(direct).hash);
  assert.deepEqual((await board(friend)).lines, ["h0,0"]);
});

inApp("undoing out of a trial and back leaves its marks on trial", PLAYING, async (app) => {
  await app.click([0.5, 0]);
  await fromMenu(app, "More", "Try a guess");
  await app.click([1.5, 0]);
  for (const key of ["z", "z", "y", "y"]) await app.page.keyboard.press(`Control+${key}`);
  await app.press("Discard");
  assert.deepEqual((await board(app)).lines, ["h0,0"]);
});

inApp("clues from a player's loop go to a new draft", PLAYING, async (app) => {
  await app.drag(ROUND_THE_MIDDLE);
  await app.press("Create", "Clues from loop");
  assert.equal((await board(app)).clues, "010/141/010");
  await app.go(RIM);
  assert.equal((await board(app)).lines.length, 4);
});

async function switchOn(app, setting) {
  await app.press("More");
  await app.page.getByLabel(setting).check();
  await app.page.keyboard.press("Escape");
}

inApp("shading the inside wins, and the win offers the next puzzle", PLAYING, async (app) => {
  await app.page.getByRole("radio", { name: "Shade" }).check();
  // prettier-ignore
  await app.drag([[0.5, 0.5], [2.5, 0.5], [2.5, 1.5], [0.5, 1.5], [0.5, 2.5], [2.5, 2.5]]);
  await app.says(/You closed the loop/);
  await app.press("Next puzzle");
  await app.says(/A new 3×3/);
});

inApp("crossing out all but the loop wins", "#/slitherlink/2/1/3d?mode=play", async (app) => {
  await app.click([1, 0.5], { button: "right" });
  await app.says(/You closed the loop/);
});

inApp("a line is carried on where it has one way out, as one move", PLAYING, async (app) => {
  await switchOn(app, /Carry a line on/);
  await app.click([0.5, 0]);
  assert.deepEqual((await board(app)).lines, ["h0,0", "v0,0"]);
  await app.press("Undo");
  assert.deepEqual((await board(app)).lines, []);
});

inApp("faint edges change the picture, and not the marks", PLAYING, async (app) => {
  await app.click([1, 1.5], { button: "right" });
  await app.page.mouse.move(0, 0);
  const before = await app.picture();
  await switchOn(app, /faintly/);
  assert.notEqual(await app.picture(), before);
  assert.deepEqual((await board(app)).crosses, ["v1,1"]);
});

inApp("the clock can be paused, and hidden", undefined, async (app) => {
  const clock = app.page.getByRole("timer");
  await app.page.clock.install();
  await app.go(PLAYING);
  await app.page.clock.fastForward("01:00");
  await app.press("Pause the clock");
  await app.page.clock.fastForward("05:00");
  assert.match(await clock.textContent(), /^1:\d\d$/);
  await switchOn(app, "Hide the clock");
  await app.drag(ROUND_THE_RIM);
  await app.says(/^You closed the loop\. /);
  assert.equal(await clock.count(), 0);
});
