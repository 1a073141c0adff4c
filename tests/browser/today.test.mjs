// Today's puzzles, the series, and the card that a win brings up.

import assert from "node:assert/strict";
import { placeOf } from "../../www/canvas/slots.ts";
import { MarkCode, solve } from "../../www/wasm/gridtrace.js";
import { Profile } from "../unit/profile.mjs";
import { audit } from "./audit.mjs";
import { phone } from "./harness.mjs";
import { inApp } from "./suite.mjs";

const SMALL = phone(360, 640);
const link = (app, name) => app.page.getByRole("link", { name });
const figures = (app) => app.page.locator(".figures").textContent();

/** Taps every line of the open Slitherlink's loop. */
async function win(app) {
  await app.page.locator(".grade").waitFor();
  const { board, barePosition } = new Profile().tab(app.hash).session;
  const [solution] = solve("slitherlink", barePosition.value).advance(Infinity).solutions;
  const lines = [...solution.keys()].filter((slot) => solution[slot] === MarkCode.line);
  const middles = lines
    .map((slot) => placeOf(board.value, slot))
    .map(([kind, row, col]) => (kind === "h" ? [col + 0.5, row] : [col, row + 0.5]));
  // The last press may have been on a button near the first edge.
  await app.page.waitForTimeout(400);
  for (const { x, y } of await app.points(...middles)) await app.page.mouse.click(x, y);
  await app.says(/closed the loop/);
}

inApp(
  "today's puzzles are one press from every view of a phone",
  "",
  async (app) => {
    for (const hash of ["", "#/stars?mode=play", "#/queens/8", "#/techniques", "#/tutorial"]) {
      await app.go(hash);
      await app.page.getByRole("link", { name: "Today", exact: true }).tap();
      await link(app, /^Star Battle.*Play$/).waitFor();
      // Any sooner, and the next tap is the second of a double tap.
      await app.page.waitForTimeout(400);
    }
    await audit(app, "Today");
  },
  { ...SMALL, colorScheme: "dark" },
);

inApp(
  "a daily win adds to the streak, is shared, shows in another tab, and leads on",
  "#/today",
  async (app) => {
    await app.page.clock.install({ time: new Date(2025, 0, 6, 12) });
    const other = await app.tab("#/today");
    await app.page.bringToFront();
    await app.reload();
    await link(app, /^Slitherlink .*5×5 · Easy Play$/).tap();
    await win(app);
    assert.match(await figures(app), /^Time\d:\d\dDay streak2Hints0$/);
    const controls = app.page.locator(":is(button, a[href], input, select):visible");
    assert.ok((await controls.count()) <= 18);
    await audit(app, "a win");
    await app.press("Share");
    assert.match(
      await app.page.evaluate(() => window.shared),
      /^Gridtrace Slitherlink · 2025-01-06 · 5×5 · Easy\n\d:\d\d · 0 hints, 0 mistakes · 2-day streak\nhttp\S*#\/daily\/2025-01-06$/,
    );
    await other.shows("2-day streak");
    assert.match(await other.page.locator("tbody").textContent(), /^5×5 · Easy1(\d:\d\d)\1$/);
    await app.press("Today’s Star Battle");
    await app.until(() => assert.match(app.hash, /^#\/stars\/1\//));
    await app.shows("Daily 2025-01-06");

    await app.visit("Today");
    await app.press("The month before", "Tuesday, December 31, 2024");
    await link(app, /^Slitherlink .*7×7 · Easy Play$/).tap();
    await app.shows("Daily 2024-12-31");
    await app.page.goBack();
    await app.isAt("#/today/2024-12-31");
  },
  {
    ...SMALL,
    script: () => {
      navigator.share = async ({ text }) => void (window.shared = text);
      const progress = { lessons: [], practised: [], days: ["stars:2025-01-05"], version: 1 };
      localStorage.setItem("gridtrace.progress", JSON.stringify(progress));
    },
  },
);

inApp("a win that is left open overnight leads to the new day's puzzle", "", async (app) => {
  await app.page.clock.install({ time: new Date(2025, 0, 6, 12) });
  await app.go("#/daily");
  await win(app);
  await app.page.clock.setSystemTime(new Date(2025, 0, 7, 8));
  await app.reload();
  await app.press("Today’s Slitherlink");
  await app.shows("Daily 2025-01-07");
});

inApp(
  "the series goes on from each win, and Learn keeps the place",
  "#/techniques",
  async (app) => {
    await link(app, "Start the series").click();
    await app.shows(/^Series: 1 of \d+$/);
    await win(app);
    assert.match(await figures(app), /Series1\/\d+/);
    await app.press("Next puzzle");
    await app.says(/^New in this puzzle: The two border edges/);
    await app.press("3 in a corner");
    await app.page.getByRole("region", { name: "3 in a corner" }).waitFor();
    await app.visit("Learn");
    await app.reload();
    await link(app, "1. The rules alone. Done.").waitFor();
    await link(app, "Next: 3 in a corner").waitFor();
  },
);

inApp(
  "a preset is one press, and New puzzle remembers it",
  "#/stars?mode=play",
  async (app) => {
    await app.press("More", "Size and grade…", "6×6 Easy");
    await app.says(/A new 6×6 puzzle.*Easy/);
    await app.reload();
    await app.press("More", "New puzzle");
    await app.says(/A new 6×6 puzzle.*Easy/);
  },
  SMALL,
);

inApp("the whole masthead fits a small laptop", "#/slitherlink", async (app) => {
  for (const width of [1050, 1220]) {
    await app.page.setViewportSize({ width, height: 700 });
    await app.frames();
    const { x, width: own } = await app.button("Settings").boundingBox();
    assert.ok(x + own <= width, `${x + own} of ${width}`);
  }
});
