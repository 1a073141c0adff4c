// The front page, and what brings a player back.

import assert from "node:assert/strict";
import { audit } from "./audit.mjs";
import { DESKTOP, phone } from "./harness.mjs";
import { inApp } from "./suite.mjs";

const link = (app, name) => app.page.getByRole("link", { name, exact: true });
const caption = (app) => app.page.locator("figcaption p").textContent();
const RIM = "#/slitherlink/3/3/2126121c?mode=play";
// prettier-ignore
const LOOP = [[0, 0], [3, 0], [3, 3], [0, 3], [0, 0]];

async function leadsEverywhere(app) {
  await audit(app, "the front page");
  for (const [name, address] of [
    ["Watch it work", /^#\/slitherlink\/6\/6\//],
    ["Play today’s", /^#\/slitherlink\/.*mode=play/],
    ["N-Queens", /^#\/queens\/8$/],
    ["Run my own code", /^#\/queens\/8\?mode=code/],
  ]) {
    await link(app, name).last().click();
    await app.until(() => assert.match(app.hash, address));
    await app.until(async () => {
      if (app.hash) await app.page.goBack();
      assert.equal(app.hash, "");
    });
  }
}
inApp("one press leads to each way in", "", leadsEverywhere, DESKTOP);
inApp("and so it does on a dark phone", "", leadsEverywhere, {
  ...phone(360, 640),
  colorScheme: "dark",
});

inApp(
  "a short phone has the three puzzles on its first screen",
  "",
  async (app) => {
    for (const name of ["Slitherlink", "Star Battle", "N-Queens"]) {
      const { y, height } = await link(app, name).last().boundingBox();
      assert.ok(y + height <= 640, name);
    }
    const { y, height } = await app.page.getByText("Colour Queens", { exact: true }).boundingBox();
    assert.ok(y + height <= 640);
  },
  phone(360, 640),
);

inApp(
  "Watch it work plays the first puzzle, and not a game that is under way",
  RIM,
  async (app) => {
    await app.click([0.5, 0]);
    await link(app, "Gridtrace").click();
    await link(app, "Watch it work").click();
    await app.until(() => assert.match(app.hash, /^#\/slitherlink\/6\/6\/.*step=\d\d$/));
    await app.press("Pause");
    await app.reload();
    await app.button("Play").waitFor();
  },
  { reducedMotion: "no-preference" },
);

inApp(
  "a solver is at work until it is paused, and nothing is stored",
  "",
  async (app) => {
    const first = await caption(app);
    await app.until(async () => assert.notEqual(await caption(app), first));
    await app.press("Pause");
    await app.button("Play").waitFor();
    assert.equal(await app.page.evaluate(() => localStorage.length), 0);
  },
  { reducedMotion: "no-preference" },
);

inApp("a chosen screenshot is read", "#/slitherlink", async (app) => {
  const buffer = await app.board.screenshot();
  await link(app, "Gridtrace").click();
  await app.button("Hint from a screenshot").waitFor();
  const file = { name: "puzzle.png", mimeType: "image/png", buffer };
  await app.page.locator("input[type=file]").setInputFiles(file);
  await app.page.getByRole("dialog").getByText(/6×6/).first().waitFor();
});

inApp(
  "someone who comes back finds their game and their streak first",
  RIM,
  async (app) => {
    await app.page.clock.setFixedTime(new Date(2025, 2, 1, 12));
    await app.click([0.5, 0]);
    const begun = await app.picture();
    await app.press("Menu", "Front page");
    const first = app.page.locator("main > :first-child");
    assert.match(await first.textContent(), /^2-day streak.*Continue/);
    await audit(app, "the front page");
    await link(app, "Continue").click();
    await app.until(async () => assert.equal(await app.picture(), begun));
  },
  {
    viewport: { width: 390, height: 720 },
    script: () => {
      const days = ["2025-02-25", "2025-02-27", "2025-02-28"];
      const progress = { lessons: [], practised: [], days, version: 1 };
      localStorage.setItem("gridtrace.progress", JSON.stringify(progress));
    },
  },
);

inApp("the puzzle that was played last comes first", "#/stars?mode=play", async (app) => {
  await app.click([0.5, 0.5]);
  await link(app, "Gridtrace").click();
  assert.equal(await app.page.locator(".genres h2").first().textContent(), "Star Battle");
  await link(app, "Play today’s").click();
  await app.until(() => assert.match(app.hash, /^#\/stars\/.*mode=play/));
});

inApp(
  "Watch it work states the rules before its first step",
  "",
  async (app) => {
    await app.page.clock.install({ time: 0 });
    await app.page.clock.pauseAt(60_000);
    await link(app, "Watch it work").dispatchEvent("click");
    await app.button("Pause").and(app.page.locator(".transport *")).waitFor();
    await app.page.clock.runFor(2500);
    await app.says(/^Draw one loop/);
    await app.page.clock.runFor(1000);
    await app.isAtStep(1);
  },
  { reducedMotion: "no-preference" },
);

inApp(
  "a result is copied with a link that spoils nothing",
  RIM,
  async (app) => {
    await app.drag(LOOP);
    await app.press("Copy my result");
    await app.button("Result copied").waitFor();
    const lines = (await app.page.evaluate(() => navigator.clipboard.readText())).split("\n");
    assert.match(lines[0], /^Gridtrace Slitherlink · 3×3/);
    assert.match(lines[1], /0 hints, 0 mistakes$/);
    assert.equal(lines[2], app.url + RIM);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);
