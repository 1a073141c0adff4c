// Setting up an N-Queens board and solving it by hand, by pointer, touch and keyboard.

import axe from "axe-core";
import assert from "node:assert/strict";
import { PHONE } from "./harness.mjs";
import { inApp } from "./suite.mjs";

const square = (row, column) => [column - 0.5, row - 0.5];

const undo = (app) => app.page.keyboard.press("Control+z");

inApp("queens and blocks go in the address, and can be undone", "#/queens/4", async (app) => {
  await app.click(square(1, 2));
  await app.click(square(3, 4), { button: "right" });
  await app.isAt("#/queens/4/1Q9x");
  await app.press("Undo", "Undo");
  await app.isAt("#/queens/4");
  await app.page.keyboard.press("Control+y");
  await app.isAt("#/queens/4/1Q");
  await app.drag([square(1, 2), square(1, 3)]);
  await app.isAt("#/queens/4/2Q");
  await app.click(square(1, 3));
  await app.isAt("#/queens/4");
});

inApp("a drag blocks squares as one move, and spares queens", "#/queens/4/1Q", async (app) => {
  await app.press("Create");
  await app.page.getByRole("radio", { name: "Block" }).check();
  await app.drag([1, 2, 3, 4].map((column) => square(1, column)));
  await app.isAt("#/queens/4/xQxx?mode=create");
  await undo(app);
  await app.isAt("#/queens/4/1Q?mode=create");
});

inApp(
  "Undo takes back a stray click in the middle of a search",
  "#/queens/8?step=500",
  async (app) => {
    await app.click(square(8, 8));
    await app.isAt("#/queens/8/63Q");
    await app.press("Undo");
    await app.isAt("#/queens/8?strategy=textbook&step=500");
  },
);

inApp("a clash is named at once, and by the solver", "#/queens/5/Q", async (app) => {
  await app.click(square(3, 3));
  await app.says(/row 1, column 1 and row 3, column 3 clash: they share a diagonal/);
  await app.press("Solve");
  await app.says(/clash.*no solution/);
});

inApp("a strategy goes on from the user's queens", "#/queens/4/2Q", async (app) => {
  await app.press("Gallery", "Solve");
  await app.button("Solution 1: columns 3, 1, 4, 2").waitFor();
  await app.go("#/queens/4/Q");
  await app.press("Solve");
  await app.says(/no solution with these fixed queens/);
});

inApp("hints lead from a dead end to a solution", "#/queens/4?mode=play", async (app) => {
  await app.click(square(1, 1));
  await app.press("Check");
  await app.says(/^No/);
  await app.press("Hint");
  await app.says(/Lift the queen at row 1, column 1/);
  await app.press("Lift it", "Hint", "Make the move", "Check");
  await app.says(/^Yes/);
  for (let queens = 1; queens < 4; queens++) await app.press("Hint", "Make the move");
  await app.says(/^Solved/);
});

inApp(
  "the keyboard places queens, and a screen reader hears each square",
  "#/queens/4",
  async (app) => {
    const hears = async (text) =>
      assert.equal(await app.page.locator(".board [aria-live]").textContent(), text);
    for (const key of ["ArrowRight", "Enter"]) await app.board.press(key);
    await hears("Row 1, column 2: your queen.");
    await app.board.press("ArrowDown");
    await hears("Row 2, column 2: attacked.");
    await app.board.press("Enter");
    await hears("Row 2, column 2: a queen, in a clash.");
    await app.board.press("Enter");
    await hears("Row 2, column 2: blocked.");
    await app.isAt("#/queens/4/1Q3x");
  },
);

inApp("a bad size or link is refused, and the board stays", "#/queens/6/Q", async (app) => {
  for (const [size, reason] of [
    ["0", /at least 1/],
    ["65", /limit of 64/],
    ["2.5", /whole number/],
    ["", /whole number/],
  ]) {
    await app.page.getByLabel("Size N").fill(size);
    await app.page.keyboard.press("Enter");
    await app.says(reason);
    await app.isAt("#/queens/6/Q");
  }
  for (const [path, reason] of [
    ["eight", /“eight” is not/],
    ["99", /limit of 64/],
    ["4/99Q", /character 3/],
  ]) {
    await app.go(`#/queens/${path}`);
    await app.says(reason);
    await app.isAt("#/queens/6/Q");
  }
});

inApp("a board goes in and out as text", "#/queens/8", async (app) => {
  const box = app.page.getByRole("textbox");
  await app.press("Import");
  await box.fill(".Q..\n..?.\n....\n....");
  await app.press("Open");
  await app.page.getByText("“?” at row 2, column 3").waitFor();
  await box.fill(".Q..\n....\n...x\n....");
  await app.press("Open");
  await app.isAt("#/queens/4/1Q9x");
  await app.press("Export");
  assert.match(await box.inputValue(), /^http.*#\/queens\/4\/1Q9x$/);
  await app.page.getByRole("combobox", { name: "Format" }).selectOption("text");
  assert.equal(await box.inputValue(), ".Q..\n....\n...x\n....");
});

inApp(
  "a game is timed, and is found again under Boards",
  "#/queens/4/1x?mode=play",
  async (app) => {
    await app.click(square(1, 2));
    await app.says(/was given/);
    for (const [row, column] of [
      [1, 3],
      [2, 1],
      [3, 4],
      [4, 2],
    ])
      await app.click(square(row, column));
    await app.says(/^Solved in 0:/);
    await app.go("#/queens/5");
    await app.reload();
    await app.press("Boards");
    await app.page.getByRole("button", { name: /4 Queens.*Solved in/ }).click();
    await app.isAt("#/queens/4/1x?mode=play");
    await app.press("Undo");
    await app.says(/3 of 4 queens/);
  },
);

inApp(
  "a phone in Chinese takes taps, and nothing sticks out",
  "#/queens/8",
  async (app) => {
    await app.swipe([square(1, 1)]);
    await app.says(/已放 1 个皇后/);
    await app.choose("显示", "解的图集");
    await app.press("全部找出");
    await app.page.getByText("已找到 4 个解。").waitFor();
    assert.equal(await app.page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.doesNotMatch(await app.page.locator("main").innerText(), /[a-z]{3}/);
  },
  { ...PHONE, locale: "zh-CN" },
);

for (const colorScheme of ["light", "dark"]) {
  inApp(
    `axe finds nothing in the ${colorScheme} theme`,
    "#/queens/8",
    async (app) => {
      const check = async () => {
        const { violations } = await app.page.evaluate(() => globalThis.axe.run());
        assert.deepEqual(
          violations.map(({ id, nodes }) => [id, nodes[0].html]),
          [],
        );
      };
      await check();
      await app.press("Gallery", "Find all", "Back", "Count");
      await app.says(/has 92 solutions/);
      await check();
    },
    { colorScheme, script: axe.source },
  );
}
