// Texts that hold several puzzles, and a learner's own N-Queens solutions.

import assert from "node:assert/strict";
import { importText } from "./slitherlink.mjs";
import { inApp } from "./suite.mjs";

const showsBoard = (app, path) =>
  app.until(() => assert.equal(new URL(app.page.url()).hash.split("?")[0], path));

inApp("one of several puzzles is picked, and then another", "#/slitherlink/1/1/e", async (app) => {
  const dialog = app.page.getByRole("dialog", { name: "Choose one of 3 puzzles" });
  await app.paste("<b>Monday</b>\n3 3\n212\n1.1\n212\n\n2 2\n27\n22\n\n2 5\n3...3\n3...3\n");
  assert.match(await dialog.textContent(), /<b>Monday<\/b> 3×3.*Puzzle 2 The clue 7 at row 1/);
  await showsBoard(app, "#/slitherlink/1/1/e");

  await app.press("Puzzle 3 5×2");
  await app.says(/Opened a 5×2 puzzle/);
  await app.press("Choose another", "<b>Monday</b> 3×3");
  await showsBoard(app, "#/slitherlink/3/3/2126121c");
  assert.equal(await dialog.count(), 0);
});

inApp("a pasted board shows its clash, and Undo takes it back", "#/queens/8", async (app) => {
  await app.paste("0 1 0 0\n0 0 1 0\n1 0 0 0\n0 0 0 1");
  await app.says(/row 1, column 2 and row 2, column 3 clash/);
  await showsBoard(app, "#/queens/4/1Q4Q1Q6Q");
  await app.paste("1Q2/3K/4/4");
  await app.says(/Nothing was opened.*“K” at row 2, column 4/);
  await app.board.press("Control+z");
  await showsBoard(app, "#/queens/8");
});

inApp("a pasted list is reviewed, and each board can be looked at", "#/queens/8", async (app) => {
  const group = (name) => app.page.getByRole("region", { name });
  await app.paste("2 4 6 1 3 5\n1 2 3 4 5 6\n2 4 6 1 3 5\n3 6 2 5 1 4\n3 6 2 5 1 9\n");
  await app.page
    .getByText("2 right, 2 wrong and 1 repeated. Of the 4 solutions, 2 are missing.")
    .waitFor();
  assert.match(await group("Wrong").textContent(), /Board 5: Number 6 of the list is 9/);
  await showsBoard(app, "#/queens/6/Q6Q6Q6Q6Q6Q");

  await group("Repeated").getByRole("button").click();
  await app.says(/Board 3: .* the same as board 1/);
  await app.press("Back to the list");
  await group("Missing").getByRole("button").first().click();
  await app.says(/not in your list/);
  await showsBoard(app, "#/queens/6/3Q2Q9Q2Q9Q2Q");
});

inApp("a pasted answer is held to the open board, each time", "#/queens/4/1x", async (app) => {
  for (const text of [
    "2 4 1 3\n3 1 4 2\nTime: 0.01",
    "queen(1,2) queen(2,4) queen(3,1) queen(4,3)",
  ]) {
    await app.paste(text);
    await app.page.getByRole("region", { name: "Wrong" }).getByRole("button").click();
    await app.says(/row 1, column 2, which is blocked/);
  }
});

inApp("rows of queens lead to their own view", "#/slitherlink/1/1/e", async (app) => {
  await app.paste('["..Q.","Q...","...Q",".Q.."]');
  await showsBoard(app, "#/queens/4/2Q1Q6Q1Q");
});

inApp("a dropped file opens in the view that it is for", "#/queens/8", async (app) => {
  const drop = (text) =>
    app.page.evaluate((contents) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([contents], "out.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, text);
  await drop("3 1 4 2\n");
  await showsBoard(app, "#/queens/4/2Q1Q6Q1Q");
  await drop("212\n1.1\n212\n");
  await showsBoard(app, "#/slitherlink/3/3/2126121c");
});

inApp("Import hands a text on to the genre that it is of", "#/queens/8", async (app) => {
  await importText(app, "https://puzz.link/p?slither/3/3/2126121c");
  await showsBoard(app, "#/slitherlink/3/3/2126121c");
  await importText(app, "Quiz 1\n2 2\n3 3\n. .");
  await app.says(/Opened a 2×2 puzzle/);
  await importText(app, ".Q..\n....\n...x\n....");
  await showsBoard(app, "#/queens/4/1Q9x");
});
