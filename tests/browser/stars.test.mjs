import assert from "node:assert/strict";
import { audit } from "./audit.mjs";
import { DESKTOP, phone } from "./harness.mjs";
import { inApp } from "./suite.mjs";

const FOUR = "#/stars/1/AABB-CABB-CCDB-CDDD";
const SEVEN = ["AAAAAAA", "ABBACAA", "ABBACCA", "BBBCCCD", "EEFGGDD", "EEFGGDD", "EEFFFDD"];
const middle = ([row, col]) => [col + 0.5, row + 0.5];
const CROWNS = [1, 3, 0, 2].map((col, row) => [row, col]);

async function exported(app, label) {
  await app.press("Export");
  await app.choose("Format", label);
  const text = await app.page.getByRole("dialog").getByRole("textbox").first().inputValue();
  await app.page.keyboard.press("Escape");
  return text;
}

/** Of the board, just inside a cell's top left corner. */
async function colourAt(app, [row, col]) {
  await app.frames();
  return app.board.evaluate(
    (canvas, [down, right]) => {
      const [x, y, size] = canvas.dataset.grid.split(" ").map((it) => it * devicePixelRatio);
      const pixel = canvas.getContext("2d").getImageData(x + right * size, y + down * size, 1, 1);
      return [...pixel.data.slice(0, 3)];
    },
    [row + 0.15, col + 0.5],
  );
}

async function winsByTouch(app) {
  const tap = (cell) => app.swipe([middle(cell)]);
  for (const cell of [
    [0, 0],
    [0, 0],
    [1, 1],
    [1, 1],
  ])
    await tap(cell);
  await app.says(/The crowns at row 1, column 1 and at row 2, column 2 touch/);
  await tap([0, 0]);
  await tap([1, 1]);
  await app.swipe([middle([3, 0]), middle([3, 3])]);
  await app.reload();
  assert.equal(JSON.parse(await exported(app, "JSON record")).crosses.length, 4);
  for (const cell of CROWNS.flatMap((cell) => (cell[0] === 3 ? [cell] : [cell, cell])))
    await tap(cell);
  await app.says(/solved/i);
}
inApp(
  "a colour Queens is won by touch, across a reload",
  `${FOUR}?mode=play`,
  winsByTouch,
  phone(360, 640),
);

inApp("a Star Battle is played by keyboard, and read out", `${FOUR}?mode=play`, async (app) => {
  const hears = (text) =>
    app.page.locator("[aria-live]").getByText(text).waitFor({ state: "attached" });
  const keys = async (names) => {
    for (const key of names.split(" ")) await app.board.press(key.replace(/^(?=[RLD])/, "Arrow"));
  };
  await keys("Right Enter");
  await hears("Row 1, column 2: cross. Region A, with 2 open cells.");
  await keys("Space");
  await hears("Row 1, column 2: crown.");
  await keys("Down Right Right s Down Left Left Left s Down Right Right s");
  await app.says(/solved/i);
});

inApp("each strategy is watched to the solution", FOUR, async (app) => {
  for (const strategy of ["human", "textbook", "learning"]) {
    await app.go(`${FOUR}?strategy=${strategy}&step=2`);
    await app.isAtStep(2);
    const second = await app.picture();
    await app.press("Step", "Step", "Back", "Back");
    await app.until(async () => assert.ok((await app.picture()) === second, strategy));
    await app.go(`${FOUR}?strategy=${strategy}&step=999`);
    await app.says(/found 1 solution/);
  }
  await app.press("Solve");
  await app.says(/unique/);
  await app.press("N-Queens");
  await app.page.getByRole("link", { name: "The same on 4 queens" }).click();
  await app.isAt("#/queens/4?strategy=textbook&step=1");
});

inApp(
  "the lab shows the graph of a Star Battle's conflict",
  `#/stars/1/${SEVEN.join("-")}?lab=1`,
  async (app) => {
    await app.choose("Strategy", "Learning");
    await app.press("Next clause");
    await app.page.locator("canvas#graph").press("ArrowRight");
    await app.shows(/ is a (crown|cross) on row \d, column \d/);
  },
);

inApp(
  "a draft is painted, and changed until it is unique",
  "#/stars/1/AAAAA-BBBBB-CCCCC-DDDDD-EEEEE",
  async (app) => {
    await app.drag([middle([0, 0]), middle([2, 0]), middle([2, 2])]);
    await app.says(/more than one solution\. Moving/);
    for (let changes = 0; /Moving/.test(await app.says(/Moving|unique/)); changes++) {
      assert.ok(changes < 12);
      const before = app.hash;
      await app.press("Make the change");
      await app.until(() => assert.notEqual(app.hash, before));
    }
    await app.reload();
    await app.says(/unique/);
  },
);

inApp(
  "a grid pasted in another view opens here, and bad input leaves it",
  "#/queens/8",
  async (app) => {
    await app.paste(SEVEN.join("\n"));
    await app.says(/Opened a 7×7 puzzle/);
    const link = await exported(app, "puzz.link address");
    await app.paste("AABB\nAABB\nCCBB\nCCBB");
    await app.says(/3 regions, but a 4×4 board needs 4/);
    await app.paste(link.slice(0, -3));
    await app.says(/cut off/);
    await app.isAt(`#/stars/1/${SEVEN.join("-")}`);
  },
);

const THEIRS = ["#ff8a70", "#a0c8ff", "#b4e0a0", "#e6f088", "#c0a0e0", "#dcdcdc", "#ffc890"];

/** A game in some other app, with a crown in the top row and a cross under it. */
async function screenshot(app) {
  const page = await app.page.context().newPage();
  const signs = {
    2: "M6 30L3 10l10 8 7-12 7 12 10-8-3 20z",
    9: "M14 13l13 13-1 1-13-13zM26 13L13 26l1 1 13-13z",
  };
  const cells = [...SEVEN.join("")].map((region, at) => {
    const fill = THEIRS[region.charCodeAt(0) - 65];
    return `<svg viewBox="-5 -5 50 50" style="background:${fill}"><path d="${signs[at] ?? ""}"/></svg>`;
  });
  await page.setContent(`<h1>Today</h1><div style="display:inline-grid;margin:40px;gap:1px;background:#000;
    border:4px solid;grid:repeat(7,60px)/repeat(7,60px)">${cells.join("")}</div>`);
  const picture = await page.screenshot();
  await page.close();
  return picture;
}

inApp(
  "a screenshot pasted in any view is corrected, keeps its colours, and gets a hint",
  "#/slitherlink",
  async (app) => {
    await app.pastePicture(await screenshot(app));
    const dialog = app.page.getByRole("dialog");
    await dialog.getByText("7×7 · Unique solution").waitFor();
    await audit(app, "the review");
    const sheet = dialog.getByRole("application");
    const size = (await sheet.boundingBox()).width / 8;
    const press = ([row, col]) =>
      sheet.click({ position: { x: (col + 1) * size, y: (row + 1) * size } });
    await press([0, 2]);
    await dialog.getByRole("radio", { name: "Correct a region" }).click();
    await press([1, 0]);
    for (const key of ["ArrowDown", "ArrowDown", "a"]) await sheet.press(key);
    await app.press("Open");
    await app.says(/7×7 puzzle from a picture/);
    await app.reload();
    const { regions, placed = [], crosses } = JSON.parse(await exported(app, "JSON record"));
    assert.deepEqual(
      { regions, placed, crosses },
      { regions: SEVEN, placed: [], crosses: [[1, 2]] },
    );
    assert.deepEqual(await colourAt(app, [0, 3]), [255, 138, 112]);
    await app.press("Hint");
    await app.says(/^Look at/);
    await app.press("Why?");
    await app.says(/crown/);
  },
);

inApp("the front page's screenshot gets its hint, and Back leads there again", "", async (app) => {
  const file = { name: "queens.png", mimeType: "image/png", buffer: await screenshot(app) };
  await app.page.locator("input[type=file]").setInputFiles(file);
  await app.shows("7×7 · Unique solution");
  await app.press("Open");
  await app.says(/^Look at|wrong/);
  await app.press("More");
  await app.shows(/screenshot’s colours/);
  await app.page.goBack();
  await app.isAt("");
});

inApp("only a game from a screenshot offers its colours", `${FOUR}?mode=play`, async (app) => {
  await app.press("More");
  await app.shows("Hide the clock");
  assert.equal(await app.page.getByText(/screenshot’s colours/).count(), 0);
});

inApp("Learn keeps to the puzzle that it was asked from", "#/techniques", async (app) => {
  for (const view of ["Star Battle", "Learn", "Learn", "N-Queens", "Learn"]) {
    await app.visit(view);
    if (view === "Learn") await app.isAt("#/techniques?genre=stars");
  }
  for (const view of ["Slitherlink", "Learn"]) await app.visit(view);
  await app.isAt("#/techniques");
});

inApp(
  "Learn teaches a lesson, and leads to a new two-star puzzle",
  "#/tutorial?genre=stars",
  async (app) => {
    await app.says(/takes one crown/);
    await app.click(middle([3, 2]), { clickCount: 2 });
    await app.says(/^Solved/);
    await app.press("Next");
    await app.says(/Drag along/);
    await app.go("#/daily/2026-01-05?genre=stars");
    await app.shows("Daily 2026-01-05");
    await app.press("More", "Size and grade…");
    await app.choose("Stars in each row", "2 stars");
    await app.press("Generate");
    await app.says(/A new 9×9 puzzle/);
    await app.until(() => assert.match(app.hash, /^#\/stars\/2\//));
  },
);

inApp("a booklet of Star Battles is made", FOUR, async (app) => {
  await app.press("Export", "Booklet");
  await app.page.getByRole("spinbutton", { name: "How many" }).fill("2");
  await Promise.all([app.page.waitForEvent("download"), app.press("Make the PDF")]);
  await app.shows("The booklet is in your downloads.");
});

inApp(
  "in Chinese a hint speaks of crowns",
  `${FOUR}?mode=play`,
  async (app) => {
    await app.press("提示");
    await app.says(/^(?!在每行)/);
    await app.rest();
    await app.press("提示");
    assert.doesNotMatch(await app.says(/王冠/), /[a-z星]/);
  },
  { locale: "zh-CN" },
);

async function auditStars(app) {
  const isWide = !(await app.button("Menu").isVisible());
  await (isWide ? app.press("N-Queens") : app.choose("Show", "N-Queens"));
  await audit(app, "watching");
  await app.press("Your turn", "Hint", "Why?");
  await audit(app, "a hint");
  await app.press("More", "Size and grade…");
  await audit(app, "a new puzzle");
  await app.page.keyboard.press("Escape");
  await app.press("Create");
  await audit(app, "creating");
  await app.go("#/techniques?genre=stars");
  await audit(app, "Learn");
}
inApp("axe finds nothing in Star Battle on a light desktop", "#/stars", auditStars, DESKTOP);
inApp("axe finds nothing in Star Battle on a dark phone", "#/stars", auditStars, {
  ...phone(320, 568),
  colorScheme: "dark",
});
