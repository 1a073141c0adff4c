// Watching an N-Queens search: the transport, the tree, the gallery, the comparison and Count.

import assert from "node:assert/strict";
import { inApp } from "./suite.mjs";

const counter = (app, name) =>
  app.page.locator(`.counters div:has(dt:text-is("${name}")) dd`).textContent();
const tree = (app) => app.page.getByRole("application", { name: "Search tree" });
const treeCaption = (app) => app.page.locator(".tree .note");
const boards = (app) => app.page.getByRole("button", { name: /^Solution / });
const toTopSpeed = (app) => app.page.getByRole("slider", { name: "Speed" }).fill("100");

inApp("each step says what it did, and lights its line", "#/queens/4", async (app) => {
  await app.press("Code", "Step");
  await app.says(/Nothing attacks row 1, column 1/);
  await app.press("Step");
  await app.says(/row 2, column 1: the queen at row 1, column 1 attacks it along a column/);
  assert.match(await app.page.locator(".code [aria-current]").textContent(), /skip it/);
  await app.isAt("#/queens/4?strategy=textbook&step=2");
  await app.press("Back");
  await app.says(/Nothing attacks/);
});

inApp("Solve goes from solution to solution, and then to the end", "#/queens/4", async (app) => {
  for (const sentence of [/Solution 1/, /Solution 2/, /found 2 solutions/]) {
    await app.press("Solve");
    await app.says(sentence);
  }
  assert.equal(await app.stepNumber(), 60 + 16 + 2);
});

inApp("three queens have no solution, which repair cannot prove", "#/queens/3", async (app) => {
  await app.press("Solve");
  await app.says(/no solution/);
  await app.choose("Strategy", "Repair");
  await app.press("Solve");
  await app.says(/cannot prove/);
  await app.press("Try another random start");
  await app.isAt("#/queens/3?strategy=repair&seed=1");
});

inApp("Play stops at each solution unless told not to", "#/queens/8", async (app) => {
  await toTopSpeed(app);
  await app.press("Code", "Play");
  await app.says(/Solution 1:/);
  assert.equal(await counter(app, "Guesses"), "113");
  await app.page.getByLabel("Stop at each solution").uncheck();
  await app.press("Play");
  await app.says(/found 92 solutions/);
  assert.equal(await counter(app, "Guesses"), "2,056");
});

for (const strategy of ["textbook", "forward", "repair"]) {
  const hash = `#/queens/9/4Q20x?strategy=${strategy}&step=11`;
  inApp(
    `the picture of a ${strategy} step is the same however it is reached`,
    hash,
    async (app) => {
      const pictures = async () => [
        await app.picture(),
        await tree(app).evaluate((c) => c.toDataURL()),
      ];
      const opened = await pictures();
      await app.press("Step");
      assert.notEqual(await app.picture(), opened[0]);
      await app.press("Solve");
      await app.says(/olution/);
      await app.page.getByRole("slider", { name: "Timeline" }).fill("11");
      await app.isAt(hash);
      assert.deepEqual(await pictures(), opened);
    },
  );
}

inApp("a click on a node of the tree goes to its step", "#/queens/4?step=78", async (app) => {
  assert.equal(await tree(app).getAttribute("data-nodes"), "17");
  // The two solutions are alone on the lowest level.
  const { x, y, width, height } = await tree(app).boundingBox();
  const isOnSolution = async () =>
    /completes a solution/.test(await treeCaption(app).textContent());
  for (let across = 0; !(await isOnSolution()); across += 15) {
    assert(across < width, "no solution lies on the lowest level");
    await app.page.mouse.move(x + across, y + Math.min(height - 21, 350));
    await app.frames();
  }
  await app.page.mouse.down();
  await app.page.mouse.up();
  await app.says(/Solution 1:/);
});

inApp("the tree can be explored by keyboard", "#/queens/4?step=31", async (app) => {
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowLeft"]) await tree(app).press(key);
  await app.frames();
  assert.match(await treeCaption(app).textContent(), /row 1, column 1\. Finished, with 4 guesses/);
  await tree(app).press("Enter");
  await app.isAt("#/queens/4?strategy=textbook&step=1");
});

inApp("a deep tree stays small", "#/queens/64?strategy=forward&step=200000", async (app) => {
  await app.until(async () => assert.equal(await app.stepNumber(), 200_000));
  await app.frames();
  const nodes = Number(await tree(app).getAttribute("data-nodes"));
  assert(nodes > 40 && nodes <= 500, `${nodes} nodes`);
});

inApp(
  "the gallery puts 92 solutions in 12 groups, and leads to each",
  "#/queens/8",
  async (app) => {
    await app.press("Gallery", "Find all");
    await app.page.getByLabel("Group by symmetry").check();
    await app.page.getByText("92 solutions in 12 groups.").waitFor();
    await app.button("Solution 1: columns 1, 5, 8, 6, 3, 7, 2, 4").click();
    await app.isAt("#/queens/8?strategy=textbook&step=982");
    await app.page.getByText("92 solutions in 12 groups.").waitFor();
    await app.page.getByLabel("Group by symmetry").uncheck();
    await app.frames();
    await boards(app).first().focus();
    for (let line = 0; line < 10; line++) await app.page.keyboard.press("ArrowDown");
    await app.page.keyboard.press("Enter");
    await app.says(/Solution 41:/);
  },
);

inApp("the gallery of twelve queens holds only what is in view", "#/queens/12", async (app) => {
  await app.press("Gallery", "Find all");
  await app.page.getByText("14,200 solutions found.").waitFor();
  await app.page.locator(".gallery").evaluate((gallery) => gallery.scrollTo(0, 1e9));
  await app.page.getByRole("button", { name: /^Solution 14,200:/ }).waitFor();
  assert((await boards(app).count()) <= 32);
  await app.press("Smaller board");
  await app.page.getByText("No solution has been found yet.").waitFor();
  assert.equal(await boards(app).count(), 0);
});

inApp("the comparison follows the board", "#/queens/8", async (app) => {
  await app.press("Compare");
  await app.page.getByRole("row", { name: "Textbook 113 982" }).waitFor();
  await app.page.getByLabel("Size N").fill("3");
  await app.page.keyboard.press("Enter");
  await app.page.getByRole("row", { name: "Textbook proves no solution 5 23" }).waitFor();
  await app.page.getByRole("row", { name: /Repair gives up/ }).waitFor();
});

inApp("Count shares a board among workers, and keeps fixed queens", "#/queens/15", async (app) => {
  await app.press("Count");
  await app.says(/2,279,184 solutions/);
  for (const [path, sentence] of [
    ["8/Q", /has 4 solutions/],
    ["2", /no solution/],
    ["29", /limit of 28/],
    ["8/QQ", /clash/],
  ]) {
    await app.go(`#/queens/${path}`);
    await app.press("Count");
    await app.says(sentence);
  }
});

inApp(
  "a long count tells the time left, and Cancel ends its workers",
  "#/queens/20",
  async (app) => {
    // One looks for the end of the run, and stays.
    await app.until(() => assert.equal(app.page.workers().length, 1));
    await app.press("Count");
    await app.page.getByText(/about .* left/).waitFor();
    assert.equal(
      app.page.workers().length - 1,
      await app.page.evaluate(() => navigator.hardwareConcurrency),
    );
    await app.click([0.5, 0.5]);
    await app.page.getByText("An earlier board, N = 20").waitFor();
    await app.press("Cancel");
    await app.says(/Cancelled/);
    await app.until(() => assert.equal(app.page.workers().length, 1));
  },
);
