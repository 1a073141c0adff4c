import assert from "node:assert/strict";
import { BLANK, board, generate, importText } from "./slitherlink.mjs";
import { inApp } from "./suite.mjs";

const graded = (app, grade) => app.page.locator(".verdict").getByText(grade).waitFor();

inApp(
  "a new puzzle has the size and grade asked for, and so has the next",
  "#/slitherlink",
  async (app) => {
    await generate(app, 8, 6, "Hard");
    await app.says(/new 8×6/);
    await graded(app, "Hard");
    const first = app.page.url();
    await app.press("New puzzle");
    await app.until(() => assert.notEqual(app.page.url(), first));
    await graded(app, "Hard");
    await app.shows("Unique solution");
  },
);

inApp("generating never blocks input, can be cancelled, and can give up", BLANK, async (app) => {
  await generate(app, 100, 100, "Expert");
  await app.click([0.5, 0]);
  await app.press("Watch", "Solve");
  await app.says(/more than one/);
  await app.press("Cancel");
  await app.says(/Cancelled/);
  await generate(app, 2, 2, "Expert");
  await app.says(/attempts/);
  assert.deepEqual((await board(app)).lines, ["h0,0"]);
  await app.press("Size, tiling and grade…");
  await app.page.getByRole("dialog", { name: "New puzzle" }).waitFor();
});

inApp("a setter's generated puzzle stays in Create, and keeps its name", BLANK, async (app) => {
  await generate(app, 5, 5, "Easy");
  await app.says(/new 5×5/);
  await app.until(() => assert.match(app.hash, /5\/5\/.+mode=create$/));
  const other = await app.tab(app.hash);
  await app.press("More", "Name this puzzle…");
  await app.page.getByRole("textbox", { name: "Name" }).fill(" <b>Zoë</b> ");
  await app.press("Save");
  await other.page.getByRole("heading", { name: "<b>Zoë</b>" }).waitFor();
  await other.press("Your turn");
  await other.click([0.5, 0]);
  await app.says(/another tab/);
  await app.reload();
  await app.press("Boards");
  await app.page.getByRole("button", { name: "<b>Zoë</b> 5×5 · Easy" }).waitFor();
});

inApp("the workbench narrows a draft to one solution, then thins it", BLANK, async (app) => {
  await app.board.press("3");
  await app.shows(/solutions differ/);
  while (!(await app.page.getByText("Unique solution").isVisible())) {
    await app.press("Add a clue");
    await app.says(/^Added a/);
    await app.press("Create");
    await app.says(/solutions differ|removed|Every clue is needed/);
  }
  await importText(app, "212/101/212");
  await app.says(/Opened/);
  await app.press("Thin out");
  await app.shows(/every clue left is needed/);
  await app.shows("Unique solution");
  await app.press("Undo");
  assert.equal((await board(app)).clues, "212/101/212");
});

inApp("the workbench names clashing clues, and never a stale verdict", BLANK, async (app) => {
  for (const key of ["0", "ArrowRight", "3"]) await app.board.press(key);
  await app.shows(/No loop fits the 2 marked clues/);
  const atOnce = await app.board.evaluate(async (canvas) => {
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "1" }));
    // The page is rendered in a microtask, before any worker can answer.
    await Promise.resolve();
    return document.querySelector("main").innerText;
  });
  assert.doesNotMatch(atOnce, /No solution|No loop fits/);
  await app.shows("More than one solution");
});

inApp("a painted inside becomes a puzzle with that loop", "#/slitherlink/5/5/", async (app) => {
  await app.page.getByRole("radio", { name: "Shade" }).check();
  await app.drag([
    [0.5, 4.5],
    [0.5, 0.5],
    [4.5, 0.5],
    [4.5, 4.5],
    [2.5, 4.5],
    [2.5, 2.5],
  ]);
  await app.press("More", "A graded puzzle from my loop…");
  await app.page.getByRole("radio", { name: "Easy" }).check();
  await app.press("Generate");
  await app.says(/Your loop is the only solution/);
  await app.page.getByRole("radio", { name: "Line" }).check();
  await app.press("Your turn");
  // prettier-ignore
  await app.drag([[0, 0], [5, 0], [5, 5], [2, 5], [2, 2], [3, 2], [3, 4], [4, 4], [4, 1], [1, 1], [1, 5], [0, 5], [0, 0]]);
  await app.says(/You closed the loop/);
});
