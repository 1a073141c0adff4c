// The page says only what is so, whatever came before.

import assert from "node:assert/strict";
import { openApp } from "./harness.mjs";
import { FIRST, PLAYING, RIM, ROUND_THE_RIM } from "./slitherlink.mjs";
import { exported, generate } from "./slitherlink.mjs";
import { browser, inApp, site } from "./suite.mjs";

/** While `window.holding` names tasks, workers are not asked for them: they are as slow as can be. */
const SLOW_TASKS = {
  script: () => {
    const { postMessage } = Worker.prototype;
    window.held = [];
    Worker.prototype.postMessage = function (request) {
      const send = () => postMessage.call(this, request);
      if (window.holding?.includes(request.starter)) window.held.push(send);
      else send();
    };
  },
};
const hold = (app, ...tasks) => app.page.evaluate((names) => (window.holding = names), tasks);
const release = (app) =>
  app.page.evaluate(() => {
    window.holding = undefined;
    for (const send of window.held.splice(0)) send();
  });

async function inCleanProfile(hash, look) {
  const stranger = await openApp(browser, site, hash);
  await look(stranger);
  await stranger.page.context().close();
}

inApp("a step's address holds the marks and the filled crosses", FIRST, async (app) => {
  await app.press("Your turn", "More");
  await app.page.getByLabel("Fill in obvious crosses").check();
  await app.page.keyboard.press("Escape");
  await app.click([0, 0.5]);
  await app.click([2, 0.5]);
  await app.press("Watch", ...Array(5).fill("Step"));
  await app.until(() => assert.match(app.hash, /step=5$/));
  const seen = async (tab) => [await tab.picture(), await tab.status.textContent()];
  await inCleanProfile(app.hash, async (stranger) => {
    await stranger.isAtStep(5);
    assert.deepEqual(await seen(stranger), await seen(app));
  });
});

inApp(
  "a count that rests on marks says so, and a clue fits the drawn loop",
  "#/slitherlink",
  async (app) => {
    await app.go("#/slitherlink/3/3/dl");
    // prettier-ignore
    await app.drag([[0, 0], [2, 0], [2, 1], [0, 1], [0, 0]]);
    await app.page.getByRole("slider", { name: "Speed" }).fill("100");
    await app.press("Play");
    await app.says(/with your marks there is 1 solution/);
    await app.press("Create");
    while (!(await app.page.getByText("Unique solution").isVisible())) {
      await app.press("Add a clue");
      await app.says(/^Added a/);
      await app.page.locator(".verdict:not([data-verdict=waiting])").waitFor();
    }
    await app.press("Your turn", "Check");
    await app.says(/^Right so far/);
  },
);

inApp("the words follow which solutions show", "#/slitherlink/2/2/233c", async (app) => {
  await app.press("Solve");
  await app.says(/Here are two/);
  await app.press("Show the first");
  assert.doesNotMatch(await app.says(/Here is one/), /two|shaded/);
  await app.press("Create");
  await app.says(/shaded cells/);
  await app.press("More");
  await app.page.getByLabel("Show the findings on the board").uncheck();
  await app.says(/^There is more than one solution\.$/);
});

/** A Solve from marks is work of its own, whatever is known of the clues. */
const MARKED = `${RIM}?marks=19&mode=watch`;

async function forgetsCancel(app) {
  await hold(app, "solve");
  await app.press("Solve");
  await app.page.locator(".activity", { hasText: "Solving" }).getByRole("button").click();
  await app.says(/Cancelled/);
  await app.press("Solve");
  assert.doesNotMatch(await app.status.textContent(), /Cancelled/);
  await app.says(/^Solving/);
}
inApp("“Cancelled” goes with the next Solve", MARKED, forgetsCancel, SLOW_TASKS);

inApp("“Cancelled” goes with the next Count", "#/queens/21", async (app) => {
  await app.press("Count", "Cancel");
  await app.says(/Cancelled/);
  await app.press("Count");
  await app.says(/^Counting/);
});

inApp("a step's counters and code line go under a Solve", `${FIRST}?step=5`, async (app) => {
  await app.press("Code");
  await app.page.locator(".code [aria-current]").waitFor();
  await app.press("Solve");
  await app.says(/unique/);
  assert.equal(await app.page.locator(".code [aria-current]").count(), 0);
  assert.doesNotMatch(await app.page.locator(".counters").textContent(), /\d/);
});

async function namesOrderedGrade(app) {
  await hold(app, "generate");
  await generate(app, 7, 7, "Expert");
  await app.press("Boards", "Generate…");
  await app.page.getByRole("radio", { name: "Easy" }).check();
  await app.press("Close");
  await release(app);
  await app.says(/Grade: Expert/);
}
inApp("a new puzzle is called what was ordered", RIM, namesOrderedGrade, SLOW_TASKS);

inApp("the end of a search is still the end after a reload", "#/queens/3", async (app) => {
  await app.press("Solve");
  await app.says(/no solution/);
  await app.until(() => assert.match(app.hash, /step=/));
  await app.reload();
  await app.says(/no solution/);
});

inApp("a full gallery never passes for all the solutions", "#/queens/14", async (app) => {
  app.page.setDefaultTimeout(120_000);
  await app.choose("Strategy", "Forward");
  await app.press("Gallery", "Find all");
  await app.shows(/The first 100,000 solutions/);
  await app.press("Restart");
  await app.isAtStep(0);
  assert.equal(await app.page.getByText(/solutions found/).count(), 0);
});

inApp("Hint and Check agree about wrong shading", PLAYING, async (app) => {
  await app.click([1.5, 1.5], { button: "right" });
  await app.press("Check");
  await app.says(/^Not quite/);
  await app.press("Hint", "Show me", "Erase it", "Check");
  await app.says(/^Right so far/);
});

inApp("the clock keeps thought, skips editing, and stops at a win", undefined, async (app) => {
  const reads = (time) =>
    app.until(async () => assert.match(await app.page.getByRole("timer").textContent(), time));
  await app.page.clock.install();
  await app.go(PLAYING);
  await app.page.clock.fastForward("02:00");
  await app.reload();
  await reads(/^2:\d\d$/);
  await app.press("Create");
  await app.page.clock.fastForward("03:00");
  await app.press("Your turn");
  await app.drag(ROUND_THE_RIM);
  await app.says(/closed the loop in 2:\d\d/);
  await app.press("Undo");
  await app.page.clock.fastForward("03:00");
  await app.press("Redo");
  await reads(/^2:\d\d$/);
  await inCleanProfile(new URL(await exported(app, "progress")).hash, async (stranger) =>
    assert.doesNotMatch(await stranger.says(/finished/), /\d:\d\d/),
  );
});

for (const command of ["Step", "Play"]) {
  const replacesOpenly = async (app) => {
    await hold(app, "solve");
    await app.press("Solve");
    await app.says(/^Solving/);
    await app.press(command);
    await app.shows("Stopped, to do what you asked next: Solving…");
    await release(app);
    await app.shows("Unique solution");
    assert.ok((await app.stepNumber()) > 0);
    assert.doesNotMatch(await app.status.textContent(), /unique/);
  };
  inApp(`${command} replaces a long Solve, and says so`, MARKED, replacesOpenly, SLOW_TASKS);
}

async function verdictCanBeStopped(app) {
  await hold(app, "deduce", "solve");
  await app.board.press("3");
  await app.shows("Still looking for the solutions…");
  await app.press("Cancel");
  await app.button("Check again").waitFor();
  await release(app);
  await app.board.press("2");
  await app.shows("More than one solution");
}
const SLOW_VERDICT = "a slow verdict says so, can be cancelled, and gives way to an edit";
inApp(SLOW_VERDICT, "#/slitherlink/4/3/", verdictCanBeStopped, SLOW_TASKS);

inApp("a technique opens beside the board, and the hint stays", PLAYING, async (app) => {
  await app.press("Hint", "Why?");
  const [words, address] = [await app.status.textContent(), app.hash];
  const technique = app.page.locator(".actions button[aria-pressed]");
  await technique.click();
  await app.page.getByRole("heading", { name: await technique.textContent() }).waitFor();
  assert.deepEqual([await app.status.textContent(), app.hash], [words, address]);
  await app.visit("Learn");
  await app.page.goBack();
  await app.until(async () => assert.equal(await app.status.textContent(), words));
});
