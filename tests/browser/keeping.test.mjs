// No command loses or alters a person's work.

import assert from "node:assert/strict";
import { openApp } from "./harness.mjs";
import { FIRST, PLAYING, RIM, ROUND_THE_RIM } from "./slitherlink.mjs";
import { board, exported, fromMenu, lines } from "./slitherlink.mjs";
import { browser, inApp, site } from "./suite.mjs";

const ON_FIRST = `${FIRST}?mode=play`;

async function drawAlongTheTop(app, ...columns) {
  for (const column of columns) await app.click([column + 0.5, 0]);
}

async function undoByKey(app, times) {
  for (let press = 0; press < times; press++) await app.page.keyboard.press("Control+z");
}

inApp("Undo stays in one game, and going back is a command", ON_FIRST, async (app) => {
  await drawAlongTheTop(app, 0, 1, 2);
  await app.press("Boards", "The 3×3");
  await drawAlongTheTop(app, 0);
  await undoByKey(app, 5);
  assert.deepEqual(await board(app), { clues: "212/1.1/212", lines: [], crosses: [] });
  await app.press("Redo");
  assert.deepEqual(await lines(app), ["h0,0"]);
  await app.press("Boards", "Previous puzzle");
  assert.deepEqual(await lines(app), ["h0,0", "h0,1", "h0,2"]);
});

inApp("neither Undo nor going back revives a deleted game", ON_FIRST, async (app) => {
  await drawAlongTheTop(app, 0);
  await app.press("Boards", "The 3×3");
  await app.press("Boards", "Delete");
  assert.equal(await app.button("Previous puzzle").isEnabled(), false);
  await app.press("Close");
  await undoByKey(app, 2);
  assert.equal((await board(app)).clues, "212/1.1/212");
  await app.go(ON_FIRST);
  assert.deepEqual(await lines(app), []);
});

inApp("a tab that returns to a game gets another tab's moves", ON_FIRST, async (app) => {
  await drawAlongTheTop(app, 0);
  await app.press("Boards", "The 3×3");
  await drawAlongTheTop(await app.tab(ON_FIRST), 1, 2);
  await app.press("Boards", "Previous puzzle");
  assert.deepEqual(await lines(app), ["h0,0", "h0,1", "h0,2"]);
  assert.deepEqual(await lines(await app.tab(FIRST)), ["h0,0", "h0,1", "h0,2"]);
});

inApp("a clue is changed on a copy, and the link still resumes the game", PLAYING, async (app) => {
  await drawAlongTheTop(app, 0);
  await app.press("Create");
  await app.board.press("3");
  await app.says(/working on a copy/);
  const original = await app.tab(RIM);
  assert.deepEqual(await board(original), { clues: "212/1.1/212", lines: ["h0,0"], crosses: [] });
});

inApp("a new blank board is still blank after a reload", "#/slitherlink/4/3/", async (app) => {
  await drawAlongTheTop(app, 0);
  await app.press("Boards", "Blank board", "Start");
  await app.reload();
  assert.deepEqual(await board(app), { clues: "..../..../....", lines: [], crosses: [] });
});

inApp("Undo brings a discarded trial back, and Redo discards it again", PLAYING, async (app) => {
  await drawAlongTheTop(app, 0);
  await app.press("More", "Try a guess");
  await drawAlongTheTop(app, 1);
  await app.press("Discard", "Undo");
  await app.says(/guess is back/);
  assert.deepEqual(await lines(app), ["h0,0", "h0,1"]);
  await app.press("Redo");
  assert.deepEqual(await lines(app), ["h0,0"]);
  assert.equal(await app.button("Discard").count(), 0);
});

inApp("a win ends a trial, so that Discard cannot take it away", PLAYING, async (app) => {
  await app.press("More", "Try a guess");
  await app.drag(ROUND_THE_RIM);
  await app.says(/closed the loop/);
  assert.equal(await app.button("Discard").count(), 0);
});

inApp("Discard does not take back a clue", PLAYING, async (app) => {
  await app.press("More", "Try a guess");
  await drawAlongTheTop(app, 1);
  await app.press("Create");
  await app.board.press("3");
  await app.press("Your turn");
  if (await app.button("Discard").count()) await app.press("Discard");
  assert.equal((await board(app)).clues, "312/1.1/212");
});

inApp("a rewind says that it ends a trial", PLAYING, async (app) => {
  await app.click([1.5, 1]);
  await app.press("More", "Try a guess");
  await drawAlongTheTop(app, 1);
  await app.press("Check", "Rewind to the mistake");
  await app.says(/ends your guess/);
});

inApp("a share link leaves a trial's marks out", PLAYING, async (app) => {
  await drawAlongTheTop(app, 0);
  const settled = await exported(app, "progress");
  await app.press("More", "Try a guess");
  await drawAlongTheTop(app, 1);
  assert.equal(await exported(app, "progress"), settled);
});

async function backsUp(app) {
  assert.equal(await app.page.evaluate(() => window.askedToPersist), undefined);
  await drawAlongTheTop(app, 0);
  await app.press("Boards");
  assert.equal(await app.page.evaluate(() => window.askedToPersist), true);
  await app.shows(/Safari does so after seven days/);
  const [saved] = await Promise.all([
    app.page.waitForEvent("download"),
    app.press("Save a backup"),
  ]);

  const elsewhere = await openApp(browser, site, ON_FIRST);
  await drawAlongTheTop(elsewhere, 4);
  await elsewhere.press("Boards");
  await elsewhere.page.locator("dialog input[type=file]").setInputFiles(await saved.path());
  await elsewhere.shows(/Restored: 1 new item/);
  await elsewhere.press("Close");
  assert.deepEqual(await lines(elsewhere), ["h0,4"]);
  await fromMenu(elsewhere, "Boards", /^The 3×3 3×3/);
  assert.deepEqual(await lines(elsewhere), ["h0,0"]);
  await elsewhere.page.context().close();
}
inApp("storage is asked to last, and a backup merges in elsewhere", PLAYING, backsUp, {
  script: () => (navigator.storage.persist = async () => !(window.askedToPersist = true)),
});

inApp("N-Queens keeps its gallery and history through other views", "#/queens/8", async (app) => {
  await app.click([0.5, 0.5]);
  await app.click([0.5, 0.5]);
  await app.press("Gallery", "Find all");
  await app.shows("92 solutions found.");
  await app.page.getByRole("button", { name: /^Solution 2:/ }).click();
  await app.says(/Solution 2:/);
  await app.visit("Slitherlink");
  await app.visit("N-Queens");
  await app.shows("92 solutions found.");
  await app.says(/Solution 2:/);
  await undoByKey(app, 1);
  await app.isAt("#/queens/8/Q");
});

inApp("a count goes on through a change of view and language", "#/queens/21", async (app) => {
  await app.press("Count");
  await app.visit("Slitherlink");
  await app.visit("N-Queens");
  await app.press("Settings");
  await app.page.getByRole("radio", { name: "简体中文" }).click();
  await app.page.keyboard.press("Escape");
  await app.button("取消").waitFor();
});

inApp("Undo returns to the strategy that its step belongs to", "#/queens/8", async (app) => {
  await app.press("Solve");
  await app.says(/Solution 1:/);
  await app.click([7.5, 7.5]);
  await app.choose("Strategy", "Forward");
  await undoByKey(app, 1);
  await app.isAt("#/queens/8?strategy=textbook&step=982");
  await app.says(/Solution 1:/);
});
