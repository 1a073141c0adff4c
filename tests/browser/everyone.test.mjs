import assert from "node:assert/strict";
import { audit } from "./audit.mjs";
import { DESKTOP, PHONE } from "./harness.mjs";
import { BLANK, RIM, board } from "./slitherlink.mjs";
import { inApp } from "./suite.mjs";

async function auditEverything(app) {
  const isWide = !(await app.button("Menu").isVisible());
  const visit = async (...names) => {
    await app.press(...names);
    await app.page.locator("dialog[open], :popover-open").waitFor();
    await audit(app, names.join());
    await app.page.keyboard.press("Escape");
  };
  const panels = async (...names) => {
    for (const name of names) {
      await (isWide ? app.press(name) : app.choose("Show", name));
      await audit(app, name);
    }
  };
  await audit(app, "a first visit");
  await app.press("Step", "Step");
  await panels("Tree", "Code", "Techniques");
  await app.press("Your turn", "Hint", "Why?");
  await audit(app, "a hint");
  await app.click([0.5, 0]);
  await visit("More");
  await visit("Boards");
  await visit("More", "Size, tiling and grade…");
  await app.go(BLANK);
  await audit(app, "creating");
  await visit("More", "A graded puzzle from my loop…");
  for (const name of ["Size", "Import", "Export", isWide ? "Settings" : "Menu"]) await visit(name);
  await app.page.keyboard.press("F1");
  await audit(app, "the shortcuts");
  await app.page.keyboard.press("Escape");
  await app.visit("Learn");
  await audit(app, "Learn");
  await app.go("#/queens/8?step=30");
  await app.button("Count").waitFor();
  await audit(app, "N-Queens");
  await panels("Code", "Compare");
}
inApp("axe finds nothing on a light desktop", "#/slitherlink", auditEverything, DESKTOP);
inApp("axe finds nothing on a dark phone", "#/slitherlink", auditEverything, {
  ...PHONE,
  colorScheme: "dark",
});

function luminance(colour) {
  const linear = (byte) => (byte <= 10 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = colour.match(/\d+/g).map(linear);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

for (const colorScheme of ["light", "dark"]) {
  const inksStandOut = async (app) => {
    const read = (name) =>
      app.page.evaluate((name) => {
        document.body.style.color = `var(--${name})`;
        return getComputedStyle(document.body).color;
      }, name);
    const guesses = [1, 2, 3, 4, 5, 6].map((depth) => `guess-${depth}`);
    for (const [ground, least] of [
      ["paper", 4.5],
      ["lit", 3],
    ]) {
      for (const ink of ["ink", "soft", "faint", "accent", "error", "good", ...guesses]) {
        const [dark, light] = [await read(ink), await read(ground)].map(luminance).sort();
        const ratio = (light + 0.05) / (dark + 0.05);
        assert.ok(ratio >= least, `${ink} on ${ground}: ${ratio}`);
      }
    }
  };
  inApp(`the board's ${colorScheme} inks meet WCAG AA`, RIM, inksStandOut, { colorScheme });
}

inApp(
  "a loop is drawn by keyboard alone, and read out",
  "#/slitherlink/2/1/3d?mode=play",
  async (app) => {
    const { keyboard } = app.page;
    for (let tabs = 0; !(await app.board.evaluate((canvas) => canvas.matches(":focus"))); tabs++) {
      assert.ok(tabs < 30);
      await keyboard.press("Tab");
    }
    for (const key of ["Shift+ArrowUp", "Shift+ArrowLeft", "Shift+ArrowDown", "ArrowRight"]) {
      await keyboard.press(key);
    }
    const spoken = "Row 1, column 2: clue 3. Top open, right open, bottom open, left open.";
    await app.page.locator("[aria-live]").getByText(spoken).waitFor({ state: "attached" });
    for (const side of ["Up", "Right", "Down"]) await keyboard.press(`Shift+Arrow${side}`);
    await app.says(/You closed the loop/);
    await keyboard.press("Control+z");
    assert.equal((await board(app)).lines.length, 5);
  },
);

async function switchesLanguage(app) {
  assert.equal(await app.page.title(), "数回 · Gridtrace");
  await app.press("单步");
  assert.doesNotMatch(await app.says(/第 \d 行/), /[a-z]/);
  await app.press("设置");
  await app.until(() => assert.match(app.page.url(), /step=1$/));
  const address = app.page.url();
  // A reload may come at any moment, so the address must never be without the step.
  const detours = [];
  app.page.on("framenavigated", (frame) => frame.url() !== address && detours.push(frame.url()));
  await app.frames();
  await app.page.getByRole("radio", { name: "English" }).click();
  await app.says(/row \d/);
  await app.reload();
  assert.deepEqual(detours, []);
  assert.equal(await app.page.locator("html").getAttribute("lang"), "en");
  await app.until(async () => assert.equal(await app.stepNumber(), 1));
}
inApp("the language follows the browser until it is switched", RIM, switchesLanguage, {
  locale: "zh-CN",
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 740, height: 360 },
]) {
  const showsBoth = async (app) => {
    const [grid, sentence] = [await app.board.boundingBox(), await app.status.boundingBox()];
    const play = await app.button("Play").boundingBox();
    for (const { y, height } of [grid, sentence, play]) assert.ok(y + height <= viewport.height);
    assert.ok(grid.x + grid.width <= sentence.x || grid.y + grid.height <= sentence.y);
  };
  const name = `the board, the sentence and Play fit on ${viewport.width}×${viewport.height}`;
  inApp(name, `${RIM}?strategy=textbook&step=2`, showsBoth, { ...PHONE, viewport });
}
