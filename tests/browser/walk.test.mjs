// A short seeded random walk on the page itself. tests/unit/walk.test.mjs takes the long one.

import assert from "node:assert/strict";
import { seeded } from "../seeded.mjs";
import { PHONE, openApp } from "./harness.mjs";
import { FIRST, exported } from "./slitherlink.mjs";
import { browser, inApp, site } from "./suite.mjs";

const BUTTONS = [
  ...["Watch", "Your turn", "Create", "Step", "Step", "Step", "Back", "Solve"],
  ...["Hint", "Why?", "Check", "Undo", "Redo", "Keep", "Discard", "Clues from loop", "1", "3"],
  "Make the change",
];
/** A press is on the top of a cell, or so far down it. */
const WALKS = [
  {
    view: "Slitherlink",
    hash: FIRST,
    down: 0,
    length: 60,
    examples: ["The 3×3", "A first puzzle"],
  },
  {
    view: "Star Battle",
    hash: "#/stars/1/AAABB-AABBB-CCCBB-CDDEB-CDDDD",
    down: 0.5,
    length: 36,
    examples: ["Five crowns", "Colour Queens"],
  },
];

const openGame = (app) => app.page.evaluate(() => history.state);
const storedMoves = (app) =>
  app.page.evaluate(() =>
    Object.fromEntries(
      Object.entries(localStorage).map(([key, text]) => [key, JSON.parse(text).moves]),
    ),
  );

async function commandsOf(app, { below, pick }, { view, down, examples }) {
  const offered = await app.page.locator("button:visible:not([aria-disabled])").allTextContents();
  const presses = BUTTONS.filter((name) => offered.includes(name));
  const commands = presses.map((name) => () => app.press(name));
  if (offered.includes("Check") && !offered.includes("Keep"))
    commands.push(() => app.press("More", "Try a guess"));
  const draw = () => app.click([below(3) + 0.5, below(3) + down]);
  const example = () => app.press("Boards", pick(examples));
  const leave = () => app.visit("N-Queens").then(() => app.visit(view));
  return [...commands, draw, draw, draw, example, leave];
}

async function holdsAtRest(app) {
  const game = await exported(app, "progress");
  const undo = app.page.locator(".controls").getByRole("button", { name: "Undo", disabled: false });
  if (await undo.count()) await app.press("Undo", "Redo");
  await app.reload();
  await app.rest();
  assert.equal(await exported(app, "progress"), game);
  if (!app.hash.includes("step=")) return;
  const stranger = await openApp(browser, site, app.hash);
  await app.until(async () => assert.equal(await stranger.picture(), await app.picture()));
  await stranger.page.context().close();
}

async function wander(first, walk) {
  const [random, tabs] = [seeded(2026), [first, await first.tab(walk.hash)]];
  for (let count = 1; count <= walk.length; count++) {
    const app = tabs[Math.floor(count / 15) % 2];
    // The same commands are on offer on a slow machine only once both tabs have caught up.
    await app.until(async () => assert.deepEqual(...(await Promise.all(tabs.map(storedMoves)))));
    await app.frames();
    await app.rest();
    const [before, open] = [await storedMoves(app), await openGame(app)];
    await random.pick(await commandsOf(app, random, walk))();
    await app.rest();
    const after = await storedMoves(app);
    for (const [key, moves] of Object.entries(before))
      if (!key.endsWith(open)) assert.equal(after[key], moves, `command ${count}`);
    if (count % 6 === 0) await holdsAtRest(app);
  }
  assert.deepEqual(tabs[1].errors, []);
}
for (const walk of WALKS)
  inApp(`random commands in two tabs of ${walk.view} lose nothing`, walk.hash, (app) =>
    wander(app, walk),
  );

async function wanderWithMove(app) {
  const { pick } = seeded(20);
  const VIEWING = ["Move", "Move", "Move", "Zoom in", "Show the whole board", "Watch", "Your turn"];
  const links = ["10/10/3", "25/30/3", "3/3/3"].map((path) => `#/slitherlink/${path}?mode=play`);
  const shown = async () => [await app.picture(), await app.status.textContent()].join();
  let moving = 0;
  for (let count = 1; count <= 24; count++) {
    const offered = await app.page.locator("button:visible:not([aria-disabled])").allTextContents();
    const presses = VIEWING.filter((name) => offered.includes(name));
    await pick([
      ...presses.map((name) => () => app.press(name)),
      () => app.board.press("+"),
      () => app.go(pick(links)),
    ])();
    await app.frames();
    const isMoving = await app.board.evaluate((board) => board.matches(".panning"));
    const isOffered = await app.page.getByRole("button", { name: "Move", pressed: true }).count();
    assert.equal(Number(isMoving), isOffered, `command ${count}`);
    moving += isOffered;

    // The edge that is nearest the middle of the canvas.
    const [box, [corner], size] = [
      await app.board.boundingBox(),
      await app.points([0, 0]),
      await app.cellSize(),
    ];
    const col = Math.floor((box.x + box.width / 2 - corner.x) / size);
    const row = Math.round((box.y + box.height / 2 - corner.y) / size);
    const [before, isZooming] = [await shown(), size < 20];
    await app.swipe([[col + 0.5, row]]);
    await app.until(async () => assert.ok((await shown()) !== before, `tap ${count}`));
    // Or the next tap would be the second of a double one.
    if (isZooming) await app.page.waitForTimeout(400);
  }
  assert.ok(moving > 0);
}
inApp("after any zooming and moving, a tap does something", FIRST, wanderWithMove, PHONE);
