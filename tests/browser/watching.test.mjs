import assert from "node:assert/strict";
import { openApp } from "./harness.mjs";
import { FIRST, RIM, board, fromMenu } from "./slitherlink.mjs";
import { browser, inApp, site, test } from "./suite.mjs";

const ENDLESS = "#/slitherlink/9/8/?mode=watch&strategy=textbook";
const slider = (app, name) => app.page.getByRole("slider", { name });
const counters = (app) => app.page.locator(".counters dd").allTextContents();
const seen = async (app) => [
  await app.picture(),
  await app.status.textContent(),
  await counters(app),
];

inApp(
  "a first visit shows an example with the main buttons in view",
  "#/slitherlink",
  async (app) => {
    for (const name of ["Play", "Step", "Back", "Restart", "Solve", "Your turn", "Create"]) {
      const { y, height } = await app.button(name).boundingBox();
      assert.ok(y + height <= 720, name);
    }
    await app.says(/one loop that never branches or touches itself/);
    assert.equal(await app.page.locator("button.primary:visible").count(), 1);
    await app.press("Play");
    await slider(app, "Speed").fill("100");
    await app.says(/^Solved/);
  },
);

for (const strategy of ["human", "textbook"]) {
  const route = `#/slitherlink/7/6/c2aci7861dg3372621dl?strategy=${strategy}`;
  inApp(`a ${strategy} step looks the same however it is reached`, route, async (app) => {
    await app.press("Code");
    const forward = [await seen(app)];
    for (let step = 1; step <= 12; step++) {
      await app.press("Step");
      await app.until(async () => assert.equal(await app.stepNumber(), step));
      forward.push(await seen(app));
    }
    assert.ok(new Set(forward.map(([picture]) => picture)).size > 10);
    await app.press("Back");
    await app.until(async () => assert.deepEqual(await seen(app), forward[11]));
    await slider(app, "Timeline").fill("4");
    await app.until(async () => assert.deepEqual(await seen(app), forward[4]));
    await app.press("Restart");
    assert.deepEqual(await seen(app), forward[0]);
    const linked = await app.tab(`${route}&step=9`);
    await linked.press("Code");
    await app.until(async () => assert.deepEqual(await seen(linked), forward[9]));
  });
}

inApp("the keys drive the transport, unless the board has the arrows", RIM, async (app) => {
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"])
    await app.page.keyboard.press(key);
  await app.isAt(`${RIM}?strategy=human&step=2`);
  await app.board.press("ArrowRight");
  assert.equal(await app.stepNumber(), 2);
  await app.page.keyboard.press("Space");
  await app.button("Pause").waitFor();
});

inApp("a change of speed takes effect while playing", ENDLESS, async (app) => {
  await app.press("Code");
  await app.page.getByLabel("Stop at each solution").uncheck();
  await slider(app, "Speed").fill("0");
  await app.press("Play");
  await slider(app, "Speed").fill("100");
  await app.until(async () => assert.ok((await app.stepNumber()) > 5000));
  assert.equal(await app.status.getAttribute("aria-live"), "off");
  await app.press("Pause");
  assert.equal(await app.status.getAttribute("aria-live"), "polite");
});

inApp("a far seek can be cancelled", `${ENDLESS}&step=900000000000`, async (app) => {
  // On a busy machine the verdict is slow too, and has a Cancel of its own.
  await app.page.locator(".activity", { hasText: "Running ahead" }).getByRole("button").click();
  await app.says(/Cancelled/);
  const stopped = await app.stepNumber();
  await app.frames();
  assert.equal(await app.stepNumber(), stopped);
});

inApp("a run of plain moves can be taken as one", `${RIM}?strategy=textbook`, async (app) => {
  await app.press("Code");
  await app.page.getByLabel("Show simple steps in a row as one").check();
  await app.press("Step", "Step");
  await app.says(/^\d+ simple steps/);
});

inApp("each example does what its name says", "#/slitherlink", async (app) => {
  await app.choose("Strategy", "Textbook");
  await app.press("Code");
  await app.page.getByLabel("Stop at each solution").uncheck();
  await slider(app, "Speed").fill("100");
  const watch = async (name, verdict) => {
    await fromMenu(app, "Boards", new RegExp(`^${name}$`));
    await app.press("Solve");
    await app.says(verdict);
    await app.press("Play");
    await app.says(/The search is over/);
    const [, guesses, , solutions] = await counters(app);
    return [Number(guesses), Number(solutions)];
  };
  assert.equal((await watch("The 3×3", /unique/))[1], 1);
  assert.deepEqual(await watch("Propagation alone", /unique/), [0, 1]);
  assert.ok((await watch("Lots of backtracking", /unique/))[0] > 30);
  assert.equal((await watch("An impossible one", /no solution/))[1], 0);
  assert.equal((await watch("Two solutions", /more than one/))[1], 2);
});

inApp("the solver blames a wrong mark, and leaves it alone", RIM, async (app) => {
  await app.click([1.5, 0], { button: "right" });
  await app.press("Solve");
  await app.says(/no solution with your marks/);
  await app.press("Ignore my marks");
  await app.says(/unique/);
  await slider(app, "Speed").fill("100");
  await app.press("Play");
  await app.says(/a mark of yours is wrong/);
  assert.deepEqual(await board(app), { clues: "212/1.1/212", lines: [], crosses: ["h0,1"] });
});

inApp(
  "a grade links to the step at which each technique is first used",
  "#/slitherlink",
  async (app) => {
    await app.press("Techniques");
    const link = app.page.locator(".usage a").last();
    const title = await link.textContent();
    await link.click();
    await app.press(title);
    await app.page.getByRole("heading", { name: title }).waitFor();
  },
);

test("an engine that will not load leaves a message and a way on", async () => {
  const app = await openApp(browser, site);
  await app.page.route("**/*.wasm", (route) => route.fulfill({ body: "not wasm" }), { times: 1 });
  await app.page.goto(site.url + RIM);
  await app.page.getByText("This part of Gridtrace could not be downloaded").waitFor();
  await app.press("Try again", "Solve");
  await app.says(/unique/);
});

inApp("undoing a stray click brings the run back", `${ENDLESS}&step=40`, async (app) => {
  await app.click([0.5, 0]);
  assert.equal(await app.stepNumber(), 0);
  await app.press("Undo");
  await app.until(async () => assert.equal(await app.stepNumber(), 40));
});

inApp("Space plays after a click, and leaving the view keeps the step", ENDLESS, async (app) => {
  await app.press("Step");
  await app.page.keyboard.press("Space");
  await app.until(async () => assert.ok((await app.stepNumber()) > 2));
  await app.page.getByRole("link", { name: "N-Queens" }).click();
  await app.says(/queens/);
  await app.page.getByRole("link", { name: "Slitherlink" }).click();
  await app.until(async () => assert.ok((await app.stepNumber()) > 2));
  await app.press("Restart");
  await app.page.getByRole("link", { name: "Slitherlink" }).click();
  await app.frames();
  assert.equal(await app.stepNumber(), 0);
});

inApp("the log leads back, and the legend names what is on the board", FIRST, async (app) => {
  const legend = app.page.getByRole("list", { name: "Legend" });
  assert.equal(await legend.getByRole("listitem").count(), 0);
  await app.press("Step");
  const first = await app.status.innerText();
  assert.match(await legend.textContent(), /the reason.*no line/);
  assert.doesNotMatch(await legend.textContent(), /proved/);
  await app.press("Step", "Step");
  assert.match(await legend.textContent(), /proved/);
  await app.page.getByRole("list", { name: "Log" }).getByRole("button").last().click();
  await app.isAtStep(1);
  assert.equal(await app.status.innerText(), first);
});
