// Arguments told card by card and beat by beat, in Watch and in hints.

import assert from "node:assert/strict";
import { PHONE } from "./harness.mjs";
import { PLAYING } from "./slitherlink.mjs";
import { inApp } from "./suite.mjs";

const FIRST = "#/slitherlink/7/6/381ch56758d66666bh161c";
/** Its second step is a 0, and its third the seven beats of two 3s side by side. */
const [ZERO, THREES] = [2, 3].map((step) => `${FIRST}?strategy=human&step=${step}`);
const WHAT_IF = "#/slitherlink/4/3/g2b3c2b";
/** Its step 18 is an outline of three cards, along a diagonal of 2s. */
const BEFORE_DIAGONAL = `${WHAT_IF}?strategy=human&step=17`;
const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 720 } };
const MOST_CONTROLS = 18;

const beats = (app) => app.page.getByRole("group", { name: "Explanation" });
const next = (app) => beats(app).locator(".onward");
const legend = (app) => app.page.getByRole("list", { name: "Legend" }).textContent();
const shown = async (app) => [await app.status.textContent(), await app.picture()];

/** Goes from the beat in view to the last, and gives what `look` sees at each. */
async function readOn(app, look) {
  const seen = [];
  for (;;) {
    seen.push(await look(app));
    const [, number, count] = /(\d+) of (\d+)/.exec(await next(app).textContent()) ?? [];
    if (number === count) return seen;
    await next(app).click();
  }
}

/** The controls in view, each with its name and its place. */
function controls(app) {
  return app.page.locator("a, button, input, select, summary").evaluateAll((all) =>
    all
      .filter((control) => control.checkVisibility({ visibilityProperty: true }))
      .map((control) => [control.textContent, control.getBoundingClientRect()])
      .filter(([, { width, top, bottom }]) => width > 1 && bottom > 0 && top < innerHeight)
      .map(([name, { x, y, width }]) => ({ name, place: [x, y, width].map(Math.round).join() })),
  );
}

/** How many colours there are to the left of the grid. */
async function margin(app) {
  await app.frames();
  return app.board.evaluate((canvas) => {
    const [x, y, size] = canvas.dataset.grid.split(" ").map(Number);
    const { data } = canvas.getContext("2d").getImageData(0, y + 3 * size, x - 8, 2 * size);
    return new Set(new Uint32Array(data.buffer)).size;
  });
}

inApp("a step plays beat by beat, both ways, and keeps its number", THREES, async (app) => {
  await app.says(/outer edges/);
  const whole = await shown(app);
  await app.press("Explain");
  const forwards = await readOn(app, shown);
  assert.equal(new Set(forwards.map(([, picture]) => picture)).size, 7);
  for (const beat of forwards.toReversed()) {
    assert.deepEqual(await shown(app), beat);
    assert.equal(await app.stepNumber(), 3);
    await app.press("Previous card");
  }
  assert.deepEqual(await shown(app), whole);
  await app.isAt(THREES);

  for (const key of "nnnp") await app.page.keyboard.press(key);
  assert.deepEqual(await shown(app), forwards[1]);
  await app.press("Step", "Back");
  assert.deepEqual(await shown(app), whole);
});

inApp(
  "a card opens into its beats, and closes again",
  `${WHAT_IF}?strategy=human&step=9`,
  async (app) => {
    await app.press("Explain");
    await next(app).click();
    const card = await shown(app);
    await app.press("Step by step");
    assert.match(await next(app).textContent(), /2\.1 of 4/);
    assert.notDeepEqual(await shown(app), card);
    await app.page.keyboard.press("d");
    assert.deepEqual(await shown(app), card);
  },
);

inApp(
  "at the first speed, each card stays long enough to be read",
  BEFORE_DIAGONAL,
  async (app) => {
    await app.status.evaluate((status) => {
      window.told = new Map();
      const note = () =>
        window.told.has(status.textContent) ||
        window.told.set(status.textContent, performance.now());
      new MutationObserver(note).observe(status, {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });
    await app.press("Play");
    const lasted = await app.until(async () => {
      const told = await app.page.evaluate(() => [...window.told]);
      const at = told.findIndex(([words]) => words.includes("must send exactly one line"));
      assert.match(told[at + 1][0], /^So exactly one line comes to the marked dot/);
      return told[at + 1][1] - told[at][1];
    });
    assert.ok(lasted > 1000, `${lasted} ms`);
  },
);

inApp("a step of one beat is plain, whichever solver takes it", ZERO, async (app) => {
  for (const strategy of ["human", "textbook", "learning"]) {
    await app.go(`${FIRST}?strategy=${strategy}&step=1`);
    await app.says(/allows no lines/);
    assert.equal(await beats(app).count(), 0, strategy);
  }
});

inApp("a place is “this 0” to the eye, and lights up when pointed at", ZERO, async (app) => {
  await app.says(/^The 0 at row 3, column 2 allows/);
  assert.match(await app.status.ariaSnapshot(), /row 3, column 2/);
  assert.doesNotMatch(await app.status.ariaSnapshot(), /This 0/);
  const [place, plain] = [app.status.locator("[data-near='This 0']"), await app.picture()];
  await place.hover();
  assert.notEqual(await app.picture(), plain);
  await app.page.mouse.move(0, 0);
  assert.equal(await app.picture(), plain);
});

inApp("a hint rings the dot that it says to look at", PLAYING, async (app) => {
  await app.click([0.5, 0]);
  await app.press("Hint");
  await app.says(/^Look at the top-left dot of row 1, column 1/);
  const inkBeyondDot = (canvas) => {
    const [x, y, size] = canvas.dataset.grid.split(" ").map(Number);
    return canvas.getContext("2d").getImageData(x - 0.19 * size, y - 0.19 * size, 1, 1).data[3];
  };
  await app.until(async () => assert.equal(await app.board.evaluate(inkBeyondDot), 255));
});

inApp("rows and columns are numbered once the words name a place", FIRST, async (app) => {
  assert.equal(await margin(app), 1);
  await app.press("Step");
  assert.ok((await margin(app)) > 1);
});

inApp(
  "a hint plays a what-if as ghosts, and leads to a line",
  `${WHAT_IF}?mode=play`,
  async (app) => {
    const told = [];
    while (!/closed the loop/.test(await app.status.textContent())) {
      await app.press("Hint", "Why?");
      const look = async () => ({
        words: await app.status.textContent(),
        marks: await legend(app),
      });
      told.push(...((await beats(app).count()) ? await readOn(app, look) : []));
      await app.press("Make the move");
      await app.says(/^The move is made|closed the loop/);
      assert.doesNotMatch(await legend(app), /only supposed/);
    }
    const from = told.findIndex(({ words }) => /^\(?1\)? ?What if/.test(words));
    const to = told.findIndex(({ words }) => /That cannot be, so/.test(words));
    assert.ok(0 <= from && from + 1 < to, JSON.stringify(told));
    for (const { marks } of told.slice(from, to)) assert.match(marks, /only supposed/);
  },
);

inApp(
  "beats are in Chinese too",
  THREES,
  async (app) => {
    await app.says(/。$/);
    const said = new Set();
    for (let beat = 0; beat < 7; beat++) {
      await app.page.keyboard.press("n");
      await app.frames();
      said.add(await app.status.textContent());
    }
    assert.ok(said.size > 4);
    for (const words of said) assert.match(words, /^[^a-z{}]+。$/);
  },
  { locale: "zh-CN" },
);

inApp(
  "on a phone the controls stay few, and still",
  THREES,
  async (app) => {
    const assertCalm = (views) => {
      const places = views.map((view) => view.map(({ place }) => place));
      for (const view of places) assert.deepEqual(view, places[0]);
      const names = views[0].map(({ name }) => name);
      assert.ok(names.length <= MOST_CONTROLS, names.join());
    };
    await app.says(/outer edges/);
    const place = await next(app).boundingBox();
    await app.press("Explain");
    assertCalm(await readOn(app, controls));
    assert.deepEqual(await next(app).boundingBox(), place);

    await app.go(`${FIRST}?mode=play`);
    await app.press("Hint", "Why?", "Explain");
    assertCalm(await readOn(app, controls));
  },
  SMALL_PHONE,
);

const TEN = "#/slitherlink/10/10/83c2bo7b66ch28713212a36267dgc828bo26cg31cg1d273c?mode=play";

/** Takes hints until one has several cards and is shown larger. Gives the usual size of a cell. */
async function openCloseUp(app) {
  const whole = await app.cellSize();
  for (;;) {
    await app.press("Hint", "Why?");
    await app.frames();
    if ((await app.cellSize()) > 1.2 * whole) return whole;
    await app.press("Make the move");
    await app.says(/^The move is made/);
  }
}

inApp(
  "on small cells a hint is read close up, and ends on the whole board",
  TEN,
  async (app) => {
    const whole = await openCloseUp(app);
    assert.equal(await app.button("Zoom in").count(), 0);
    await readOn(app, () => app.frames());
    assert.equal(await app.cellSize(), whole);
    await app.press("Previous card", "Make the move");
    await app.until(async () => assert.equal(await app.cellSize(), whole));
  },
  SMALL_PHONE,
);

inApp(
  "a touch on a close-up keeps the board under the finger, and there is a way back",
  TEN,
  async (app) => {
    const whole = await openCloseUp(app);
    const close = await app.cellSize();
    await app.board.tap();
    await app.button("Zoom in").waitFor();
    assert.ok((await app.cellSize()) > 0.85 * close);
    await app.press("Undo", "Show the whole board");
    await app.until(async () => assert.equal(await app.cellSize(), whole));
  },
  SMALL_PHONE,
);
