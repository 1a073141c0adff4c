// The page fits every window, and a large board can be played with one finger.

import assert from "node:assert/strict";
import { DESKTOP, phone } from "./harness.mjs";
import { FIRST, PLAYING, RIM, lines } from "./slitherlink.mjs";
import { inApp } from "./suite.mjs";

const LARGE = "#/slitherlink/25/30/?mode=play";
/** Its first move takes several beats. */
const LARGE_PUZZLE =
  "#/slitherlink/15/15/dh11cg82d3dg82bg1cg7d62322bg1766722bdi72ccg11ci726162782167c8cgdg2bci35b21cm8bg81c216383bg7bai66722c23c2662cch367cg8d";
const SMALL = phone(360, 640);

const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

async function isInWindow(app, locator) {
  const [{ x, y, width, height }, window] = [await locator.boundingBox(), app.page.viewportSize()];
  return x >= 0 && y >= 0 && x + width <= window.width + 1 && y + height <= window.height + 1;
}

for (const [name, hash, presses] of [
  ["Watch", "#/slitherlink", ["Step", "Step", "Step"]],
  ["Your turn", `${FIRST}?mode=play`, ["Hint", "Why?"]],
  ["Your turn on a large board", LARGE, []],
  ["Watch, explaining on a large board,", LARGE_PUZZLE, ["Step", "Explain"]],
  ["Watch, in an outline on a large board,", `${LARGE_PUZZLE}?step=65`, ["Explain"]],
  ["Your turn, explaining on a large board,", `${LARGE_PUZZLE}?mode=play`, ["Hint", "Why?"]],
  ["Star Battle", "#/stars", ["Step", "Step"]],
  ["Your turn at Star Battle", "#/stars?mode=play", ["Hint", "Why?"]],
  ["N-Queens", "#/queens/8", ["Step"]],
  ["N-Queens on a large board", "#/queens/30", ["Step"]],
  ["Your turn at N-Queens on a large board", "#/queens/30?mode=play", ["Hint"]],
]) {
  const hasFewControls = async (app) => {
    const controls = app.page.locator(":is(button, a[href], input, select, summary):visible");
    for (const button of [...presses, undefined]) {
      if (button) await app.button(button).waitFor();
      await app.frames();
      assert.ok((await controls.count()) <= 18, String(await controls.allTextContents()));
      if (button) await app.press(button);
    }
  };
  inApp(`${name} has at most 18 controls on a phone`, hash, hasFewControls, phone(390, 720));
}

for (const [width, height] of [
  [360, 640],
  [740, 360],
  [900, 560],
  [1280, 500],
  [1920, 1080],
]) {
  const fits = async (app) => {
    const main = { Watch: "Play", "Your turn": "Hint", Create: "Clues from loop" };
    for (const [mode, button] of Object.entries(main)) {
      await app.press(mode);
      const parts = [app.status, app.button(button), app.page.locator(".verdict")];
      for (const part of [app.board, ...parts]) assert.ok(await isInWindow(app, part), `${part}`);
      for (const part of parts)
        assert.ok(!overlap(await part.boundingBox(), await app.board.boundingBox()), `${part}`);
    }
    await app.go("#/queens/6?step=30");
    await app.page.locator("canvas#tree").waitFor();
    const tree = app.page.locator("canvas#tree");
    assert.ok(await isInWindow(app, app.button("Lab")));
    assert.ok((await isInWindow(app, tree)) && (await tree.boundingBox()).height >= 48);
  };
  const options = width < 800 ? phone(width, height) : { viewport: { width, height } };
  inApp(`every mode, and the queens' tree, fit ${width}×${height}`, FIRST, fits, options);
}

/** The words of each control or heading that are cut short, or that leave the window. */
function cutWords(app) {
  return app.page
    .locator(":is(button, h2, .verdict):visible")
    .evaluateAll((parts) =>
      parts
        .filter(
          (part) =>
            part.scrollWidth > part.clientWidth + 1 ||
            part.getBoundingClientRect().right > document.documentElement.clientWidth,
        )
        .map((part) => part.textContent),
    );
}

for (const locale of ["en-GB", "zh-CN"]) {
  const isWhole = async (app) => {
    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      await app.page.setViewportSize({ width, height });
      for (const hash of [FIRST, "#/queens/8"]) {
        await app.go(hash);
        await app.page.locator(hash === FIRST ? ".grade" : ".board-size").waitFor();
        for (const mode of await app.page.locator(".modes button").all()) {
          await mode.click();
          await mode.and(app.page.locator("[aria-pressed=true]")).waitFor();
          await app.until(async () => assert.deepEqual(await cutWords(app), []));
        }
      }
    }
  };
  inApp(`no label is cut on a small phone, either way up, in ${locale}`, "#/slitherlink", isWhole, {
    ...SMALL,
    locale,
  });
}

async function cardIsWhole(app) {
  await app.press("Step");
  const board = await app.board.boundingBox();
  await app.press("A clue has all its lines");
  await app.until(async () => assert.ok(await isInWindow(app, app.page.locator("dialog .told"))));
  await app.press("Close");
  assert.deepEqual(await app.board.boundingBox(), board);
}
inApp("on a phone, a technique's card is seen whole", "#/slitherlink", cardIsWhole, SMALL);

inApp("the timeline gives no total while the end is not known", "#/queens/64", async (app) => {
  await app.press("Step", "Step");
  await app.shows(/^Step 2$/);
  await app.press("Back");
  await app.shows("Step 1 of 2");
});

for (const [name, options] of [
  ["a phone", SMALL],
  ["a laptop", DESKTOP],
]) {
  const holdsStill = async (app) => {
    const places = () => Promise.all([app.board.boundingBox(), app.button("Step").boundingBox()]);
    const before = await places();
    for (let step = 1; step <= 30; step++) {
      await app.page.keyboard.press("ArrowRight");
      assert.deepEqual(await places(), before, `step ${step}`);
    }
    await app.isAtStep(30);
  };
  inApp(
    `on ${name}, neither the board nor Step moves with the words`,
    "#/slitherlink",
    holdsStill,
    options,
  );
}

async function hintsStayOff(app) {
  const board = await app.board.boundingBox();
  for (let press = 0; press < 18; press++) {
    await app.press("Hint");
    await app.page.locator(".words:not([data-tone=plain])").waitFor();
    assert.deepEqual(await app.board.boundingBox(), board);
    assert.ok(!overlap(await app.page.locator(".words").boundingBox(), board));
  }
}
inApp("no hint covers the board or moves it", `${FIRST}?mode=play`, hintsStayOff, SMALL);

async function playsLargeBoard(app) {
  assert.ok((await app.cellSize()) >= 28);
  await app.press("More", "Try a guess");
  assert.ok(await isInWindow(app, app.button("Zoom in")));
  await app.page.getByRole("img", { name: /^Overview/ }).waitFor();

  const [edge] = await app.points([2.5, 2]);
  await app.touch("touchStart", edge);
  await app.touch("touchMove", { x: edge.x + 3, y: edge.y + 4 });
  await app.touch("touchEnd");
  await app.press("Move");
  const before = await app.board.getAttribute("data-grid");
  // prettier-ignore
  await app.swipe([[6, 6], [4, 4], [2, 2]]);
  assert.notEqual(await app.board.getAttribute("data-grid"), before);
  assert.deepEqual(await lines(app), ["h2,2"]);
}
inApp("a large board opens playable, forgives a slip, and pans", LARGE, playsLargeBoard, SMALL);

async function swipeDrawsNothing(app) {
  await app.press("Show the whole board");
  // prettier-ignore
  await app.swipe([[10, 20], [10, 15], [10, 8]]);
  assert.deepEqual(await lines(app), []);
}
inApp("a swipe over tiny cells draws nothing", LARGE, swipeDrawsNothing, SMALL);

async function halfPinch(app) {
  const [from, to] = await app.points([1, 1], [3, 1]);
  const words = await app.status.boundingBox();
  const off = { x: words.x + 20, y: words.y + 5 };
  await app.touch("touchStart", from);
  await app.touch("touchStart", from, off);
  await app.touch("touchMove", to, off);
  await app.touch("touchEnd");
  assert.deepEqual(await lines(app), []);
}
inApp("a pinch with one finger off the board draws nothing", PLAYING, halfPinch, SMALL);

inApp("a saved game shows its picture, grade and progress", `${FIRST}?mode=play`, async (app) => {
  await app.shows("Medium");
  // prettier-ignore
  await app.drag([[0, 1], [0, 0], [1, 0], [1, 1]]);
  await app.go(RIM);
  await app.press("Boards");
  const games = app.page.getByRole("dialog").getByRole("listitem");
  await games.first().waitFor();
  assert.equal(await games.count(), 1);
  assert.match(await games.textContent(), /Many patterns 7×6 · Medium.*[1-9]\d*% of the clues/);
  assert.equal(await games.locator("canvas").count(), 1);
});
