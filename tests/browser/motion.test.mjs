// The opening runs, the timeline's end, and what moves on the board.

import assert from "node:assert/strict";
import { inApp } from "./suite.mjs";

const MOVING = { reducedMotion: "no-preference" };
const timeline = (app) => app.page.getByRole("slider", { name: "Timeline" });

async function stepsToSolution(app) {
  await app.shows(/Step 0 of \d+ to a solution/);
  return Number(await timeline(app).getAttribute("max"));
}

/** Gives the board's picture at each of these times after a press of Step. */
async function picturesAfterStep(app, times) {
  const setTime = (time) => app.page.evaluate((now) => void (performance.now = () => now), time);
  await setTime(1e6);
  await app.press("Step");
  const pictures = [];
  for (const time of times) {
    await setTime(1e6 + time);
    pictures.push(await app.picture());
  }
  return pictures;
}

for (const hash of ["#/slitherlink", "#/stars", "#/queens/8"]) {
  inApp(
    `the timeline of ${hash} ends at the first solution, which is celebrated and then rests`,
    hash,
    async (app) => {
      const steps = await stepsToSolution(app);
      await timeline(app).fill(String(steps - 1));
      await app.shows(`Step ${steps - 1} of ${steps} to a solution`);
      const pictures = await picturesAfterStep(app, [300, 900, 1500, 2100, 9000]);
      await app.page.locator(".words[data-tone=solution]").waitFor();
      assert.equal(new Set(pictures).size, 4);
      assert.equal(pictures[3], pictures[4]);
    },
    MOVING,
  );
}

inApp("the timeline's end follows the strategy and the board", "#/queens/8", async (app) => {
  const plain = await stepsToSolution(app);
  await app.choose("Strategy", "Forward");
  await app.until(async () => assert.ok((await stepsToSolution(app)) < plain));
  await app.go("#/queens/3");
  await app.shows(/^Step 0 of \d+$/);
  await timeline(app).press("End");
  await app.says(/no solution/i);
});

for (const [manner, shakes] of [
  ["no-preference", "shake"],
  ["reduce", "none"],
]) {
  inApp(
    `a dead end's animation is ${shakes} when motion is set to ${manner}`,
    "#/queens/4?step=8",
    async (app) => {
      const animation = () => app.board.evaluate((it) => getComputedStyle(it).animationName);
      assert.equal(await animation(), "none");
      await app.press("Step");
      await app.page.locator(".words[data-tone=retract]").waitFor();
      assert.equal(await animation(), shakes);
    },
    { reducedMotion: manner },
  );
}
