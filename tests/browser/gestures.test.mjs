// Fingers and double taps: none leads to a dead board, or does what was not meant.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, phone } from "./harness.mjs";
import { BLANK, FIRST, PLAYING, ROUND_THE_RIM, board, exported, lines } from "./slitherlink.mjs";
import { inApp } from "./suite.mjs";

const LARGE = "#/slitherlink/25/30/?mode=play";
const LARGE_PUZZLE =
  "#/slitherlink/15/15/dh11cg82d3dg82bg1cg7d62322bg1766722bdi72ccg11ci726162782167c8cgdg2bci35b21cm8bg81c216383bg7bai66722c23c2662cch367cg8d?mode=play";
// prettier-ignore
const ALONG = [[1, 1], [2, 1], [3, 1]];

const view = (app) => app.board.getAttribute("data-grid");
const lookAtTopLeft = (app) =>
  app.page.getByRole("img", { name: /^Overview/ }).click({ position: { x: 12, y: 2 } });
const onPhone = (name, hash, body) => inApp(name, hash, body, PHONE);

/** The times are given, so that a slow machine does not make two taps of it. */
async function doubleTap(app, { x, y }, between) {
  const [devtools, now] = [await app.page.context().newCDPSession(app.page), Date.now() / 1000];
  const send = (type, touchPoints, after) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: now + after });
  for (const after of [0, 0.2]) {
    await send("touchStart", [{ x, y }], after);
    await send("touchEnd", [], after + 0.05);
    if (after === 0) await between?.();
  }
  await app.frames();
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

for (const [name, leave] of [
  ["the whole board is shown", (app) => app.press("Show the whole board")],
  ["a smaller puzzle is opened", (app) => app.go(PLAYING)],
  ["Line is chosen", (app) => app.page.getByRole("radio", { name: "Line" }).click()],
]) {
  onPhone(`Move ends when ${name}`, "#/slitherlink/10/10/?mode=play", async (app) => {
    await app.board.press("+");
    await lookAtTopLeft(app);
    await app.press("Move");
    await leave(app);
    await app.frames();
    await app.swipe(ALONG);
    assert.deepEqual(await lines(app), ["h1,1", "h1,2"]);
  });
}

onPhone("a double tap on tiny cells zooms in there, and a reload stays", LARGE, async (app) => {
  await app.press("Show the whole board");
  const [tapped] = await app.points([12.5, 20]);
  await doubleTap(app, tapped);
  const [now] = await app.points([12.5, 20]);
  assert.ok((await app.cellSize()) >= 28);
  assert.ok(Math.hypot(now.x - tapped.x, now.y - tapped.y) < 8);
  assert.deepEqual(await lines(app), []);
  const zoomed = await view(app);
  await app.reload();
  await app.until(async () => assert.equal(await view(app), zoomed));
});

const ZOOM_V1 = readFileSync(new URL("../data/zoom-v1.json", import.meta.url), "utf8");
inApp(
  "a zoom of version 1 opens",
  LARGE,
  (app) => app.until(async () => assert.equal(await app.cellSize(), 50)),
  { script: `sessionStorage["gridtrace.zoom.slitherlink"] = ${JSON.stringify(ZOOM_V1)}` },
);

onPhone("the view stays where a hint led, and goes to an Undo", LARGE_PUZZLE, async (app) => {
  await app.board.press("+");
  await app.board.press("+");
  await lookAtTopLeft(app);
  const away = await view(app);
  await app.press("Hint", "Why?", "Hint");
  await app.says(/The move is made/);
  const led = await view(app);
  assert.notEqual(led, away);
  await app.press("Check");
  await app.says(/^Right so far/);
  assert.equal(await view(app), led);

  await lookAtTopLeft(app);
  await app.until(async () => assert.equal(await view(app), away));
  await app.press("Undo");
  await app.until(async () => assert.notEqual(await view(app), away));
  const undone = await app.picture();
  await app.press("Redo");
  assert.notEqual(await app.picture(), undone);
});

for (const [hand, options, twice] of [
  ["mouse", undefined, (app, name) => app.button(name).dblclick()],
  ["finger", PHONE, async (app, name) => doubleTap(app, await middleOf(app.button(name)))],
]) {
  const isOnePress = async (app) => {
    await app.drag(ROUND_THE_RIM);
    await twice(app, "Clues from loop");
    await app.button("Watch it being found").waitFor();
    await app.go(`${FIRST}?mode=play`);
    await app.press("Hint");
    await twice(app, "Why?");
    const { lines, crosses } = await board(app);
    assert.deepEqual([...lines, ...crosses], []);
    await twice(app, "More");
    await app.button("Try a guess").waitFor();
    await app.page.keyboard.press("Escape");
    await app.press("Watch");
    await twice(app, "Step");
    await twice(app, "Step");
    await twice(app, "Back");
    await app.isAtStep(2);
  };
  inApp(`a double tap by ${hand} is one press, but not on Step`, BLANK, isOnePress, options);
}

onPhone("a double tap on New puzzle makes one", PLAYING, async (app) => {
  const games = () =>
    app.page.evaluate(() => Object.values(localStorage).filter((text) => /"moves"/.test(text)));
  const before = await games();
  // On its side, a phone has room for the button.
  await app.page.setViewportSize({ width: 740, height: 360 });
  await doubleTap(app, await middleOf(app.button("New puzzle")), () => app.says(/^A new/));
  await app.rest();
  assert.equal((await games()).length, before.length + 1);
});

inApp("a click on a cell in Watch keeps the run, and one on an edge draws", FIRST, async (app) => {
  await app.press("Step", "Step", "Step");
  // prettier-ignore
  for (const point of [[2.5, 2.5], [2.75, 2.3]]) await app.click(point);
  await app.says(/press the middle of an edge/);
  await app.isAtStep(3);
  await app.click([2.5, 2]);
  assert.deepEqual(await lines(app), ["h2,2"]);
});

onPhone("a swipe over a lesson's board scrolls the page", "#/queens/4", async (app) => {
  await app.go("#/queens/4?lesson=backtracking&stop=1");
  await app.page.locator(".lesson-bar").waitFor();
  const before = await app.picture();
  // prettier-ignore
  await app.swipe([[1.5, 3.5], [1.5, 3], [1.5, 2.5], [1.5, 1.5]]);
  await app.until(async () => assert.ok((await app.page.evaluate(() => scrollY)) > 0));
  assert.equal(await app.picture(), before);
});

onPhone("a tap outside closes a menu that the browser leaves open", PLAYING, async (app) => {
  await app.page.locator(".controls .menu").evaluate((menu) => (menu.popover = "manual"));
  await app.press("More");
  await app.button("Try a guess").waitFor();
  await app.swipe([[0.5, 0]]);
  await app.button("Try a guess").waitFor({ state: "hidden" });
  assert.deepEqual(await lines(app), []);
});

onPhone("a tap means the nearest edge, and a long press a cross", PLAYING, async (app) => {
  await app.swipe([[0.5, 0.36]]);
  await app.swipe([[1.5, 1.5]]);
  await app.says(/Tap nearer/);
  const rest = async (point) => {
    const before = await app.picture();
    await app.touch("touchStart", ...(await app.points(point)));
    await app.until(async () => assert.notEqual(await app.picture(), before));
    await app.page.waitForTimeout(600);
  };
  await rest([1.5, 2]);
  await app.touch("touchEnd");
  // A finger that rests before it drags leaves no cross.
  await rest([0.1, 3]);
  await app.touch("touchMove", ...(await app.points([1, 3])));
  await app.touch("touchEnd");
  const { lines, crosses } = await board(app);
  assert.deepEqual([lines, crosses], [["h0,0", "h3,0"], ["h2,1"]]);
  assert.match(await exported(app, "pzprv3"), /(0 0 0 ?\n){3}/);
});

function boardsOf(side) {
  const stripes = [..."ABCDEFGHIJ".slice(0, side)].map((region) => region.repeat(side));
  return [
    `slitherlink/${side}/${side}/3${"g".repeat(side * side - 1)}`,
    `stars/1/${stripes.join("-")}`,
    `queens/${side}`,
  ].map((route) => [side, route]);
}

for (const [width, height] of [
  [360, 640],
  [390, 720],
  [412, 915],
]) {
  const fillsTheWidth = async (app) => {
    for (const [side, route] of [4, 5, 7, 10].flatMap(boardsOf)) {
      await app.go(`#/${route}?mode=play`);
      await app.until(async () => {
        const share = (side * (await app.cellSize())) / width;
        assert.ok(share >= 0.92 && share < 1, `${route} takes ${share}`);
      });
    }
  };
  inApp(
    `the grid takes 92% of ${width}×${height}`,
    "#/slitherlink",
    fillsTheWidth,
    phone(width, height),
  );
}

inApp("no panel names a place of a tiling by its number", "#/slitherlink", async (app) => {
  const seen = (part) =>
    app.page.locator(part).evaluate((element) => {
      const copy = element.cloneNode(true);
      for (const unseen of copy.querySelectorAll(".unseen")) unseen.remove();
      return copy.outerHTML.replace(/aria-label="[^"]*"/g, "");
    });
  const pointsIn = async (part) => {
    await app.page.locator(`${part} .named`).first().waitFor();
    assert.doesNotMatch(await seen("main"), /(edge|cell|dot) \d/i);
  };
  await app.go("#/slitherlink/honeycomb/3/3/?strategy=textbook&step=4");
  await app.press("Tree");
  const plain = await app.picture();
  await app.page.locator("canvas#tree").press("ArrowLeft");
  await pointsIn(".tree");
  assert.notEqual(await app.picture(), plain);
  await app.press("Create");
  await app.board.press("Shift+ArrowUp");
  await app.press("Clues from loop");
  await pointsIn(".words");
});
