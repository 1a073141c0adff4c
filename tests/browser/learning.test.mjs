import assert from "node:assert/strict";
import { practise } from "../../www/wasm/gridtrace.js";
import "../unit/profile.mjs";
import { phone } from "./harness.mjs";
import { inApp } from "./suite.mjs";

const link = (app, name) => app.page.getByRole("link", { name });
// prettier-ignore
const RING = [[0, 0], [2, 0], [2, 1], [0, 1], [0, 0]];

async function winByHints(app) {
  await app.until(async () => {
    for (let presses = 0; presses < 40; presses++) {
      if (/closed the loop/.test(await app.status.textContent())) return;
      await app.button("Hint").dispatchEvent("click");
      await app.frames();
    }
    assert.fail("the loop is still open");
  });
}

inApp(
  "the first screen's rules lead to the tutorial, whose progress another tab sees",
  "#/slitherlink",
  async (app) => {
    await link(app, /Learn to play/).tap();
    await app.says(/Draw one closed loop/);
    const other = await app.tab("#/techniques");
    await app.page.bringToFront();
    await app.swipe(RING);
    await app.says(/That is the whole game/);
    await other.shows("1 of 10 done");
    await app.button("Next").tap();
    await app.isAt("#/tutorial/loop");
    await app.reload();
    await app.says(/Join the loose ends/);
  },
  phone(360, 640),
);

async function toAndFro(app) {
  for (const view of ["Learn", "N-Queens", "Learn", "Slitherlink", "Learn"]) await app.visit(view);
  await link(app, "Start the tutorial").tap();
  await app.says(/Draw one closed loop/);
}
inApp("a phone's menu leads to Learn, time after time", "#/slitherlink", toAndFro, phone(360, 640));

inApp(
  "a wrong move is answered with why, and stays until it is mended",
  "#/tutorial/zero",
  async (app) => {
    await app.says(/Press each edge of the 0/);
    await app.board.focus();
    for (const key of ["ArrowDown", "ArrowRight", "Shift+ArrowUp"])
      await app.page.keyboard.press(key);
    await app.says(/^Not so\..*0.*allows no lines/);
    await app.page.keyboard.press("Shift+ArrowUp");
    await app.says(/^Right so far/);
    await app.click([0, 1.5]);
    await app.says(/^Not so: the ringed mark leads to a broken rule/);
    await app.press("Explain");
    await app.says(/^\(1\) What if the left edge of row 2, column 1 were/);
    await app.press("Erase it");
    await app.says(/^Right so far/);
  },
);

inApp(
  "a technique is practised on fresh positions, and counted",
  "#/techniques/corner-three",
  async (app) => {
    const card = app.page.locator("#technique-corner-three");
    await card.getByRole("link", { name: "Practise" }).click();
    await app.says(/Find it here/);
    await app.until(() => assert.match(app.page.url(), /#\/practise\/corner-three\?seed=\d+$/));
    const [address, picture] = [app.page.url(), await app.picture()];
    await app.reload();
    await app.says(/Find it here/);
    assert.equal(await app.picture(), picture);
    await app.press("Hint", "Why?", "Make the move");
    await app.says(/^That is the move/);
    await app.press("Another");
    await app.until(() => assert.notEqual(app.page.url(), address));
    await app.says(/Find it here/);
    const seed = Number(/\d+$/.exec(app.hash)[0]);
    const [answer] = practise("slitherlink", "corner-three", seed).advance(Infinity).answers;
    for (const {
      at: [kind, row, col],
    } of answer)
      await app.click(kind === "h" ? [col + 0.5, row] : [col, row + 0.5]);
    await app.says(/^Found it/);
    await link(app, "Back to Learn").click();
    await card.getByText("Found 1×").waitFor();
  },
);

inApp(
  "a daily puzzle is won, reviewed, and ticked in the calendar",
  "#/daily/2025-01-06",
  async (app) => {
    await app.shows("Daily 2025-01-06");
    await app.shows(/^Easy 1\.\d$/);
    await winByHints(app);
    const review = app.page.getByRole("region", { name: "Review" });
    assert.match(await review.locator("dl").textContent(), /^Time\d+:\d\dHints[1-9]\d*Mistakes0$/);
    await app.button("Today’s Slitherlink").waitFor();
    await review.getByRole("link", { name: /^Practise what the hints used/ }).click();
    await app.says(/Find it here/);
    await app.page.clock.setFixedTime(new Date(2025, 0, 15, 12));
    await app.visit("Today");
    await app.page
      .getByRole("button", { name: /January 6: 1 of 2 solved, on a later day/ })
      .waitFor();
  },
);

inApp("#/daily is today's puzzle, and Back leaves it", "", async (app) => {
  await app.page.clock.setFixedTime(new Date(2025, 0, 7, 23, 30));
  await link(app, "Play today’s").click();
  await app.shows("Daily 2025-01-07");
  await app.page.goBack();
  await app.isAt("");
});

inApp(
  "a date that is none, or is still to come, is answered clearly",
  "#/daily/2025-02-30",
  async (app) => {
    await app.says(/“2025-02-30” is not a date/);
    await app.go("#/daily/9999-01-01");
    await app.says(/9999-01-01 is not out yet/);
  },
);

inApp("every technique's card shows the solver using it", "#/techniques", async (app) => {
  await app.page.locator(".lesson .told").first().waitFor();
  const sentences = await app.page.locator(".lesson .told").allTextContents();
  assert.ok(sentences.length >= 20);
  assert.deepEqual(
    sentences.filter((sentence) => /^Solved|before the first step|[{}]/.test(sentence)),
    [],
  );
  assert.equal(await link(app, /^Practise$/).count(), sentences.length);
  const card = app.page.locator(".lesson").last();
  await card.getByRole("button", { name: "Earlier step" }).click();
  assert.notEqual(await card.locator(".told").textContent(), sentences.at(-1));
});

inApp("a backup brings its progress in beside what is here", "#/tutorial/corner", async (app) => {
  await app.says(/spare only one edge/);
  await app.press("Hint", "Why?", "Make the move");
  await app.says(/your first pattern/);
  await app.go("#/slitherlink");
  await app.press("Boards");
  const [download] = await Promise.all([
    app.page.waitForEvent("download"),
    app.press("Save a backup"),
  ]);
  await app.page.evaluate(() =>
    localStorage.setItem(
      "gridtrace.progress",
      '{"lessons":["zero"],"practised":[],"days":[],"version":1}',
    ),
  );
  await app.page.locator("dialog input[type=file]").setInputFiles(await download.path());
  await app.shows(/^Restored: 1 new item/);
  await app.go("#/techniques");
  await app.shows("2 of 10 done");
});

inApp(
  "a tap that follows a quick stroke is not lost",
  "#/tutorial/numbers",
  async (app) => {
    await app.says(/Draw one closed loop/);
    for (let round = 0; round < 6; round++) {
      await app.swipe([
        [0, 0],
        [1, 0],
        [2, 0],
      ]);
      await app.says(/^Right so far/);
      await app.button("Undo").tap();
      await app.says(/^Each number is a clue/);
    }
  },
  phone(360, 640),
);
