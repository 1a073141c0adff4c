import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { BLANK, RIM, ROUND_THE_RIM, board, exported, importText } from "./slitherlink.mjs";
import { inApp } from "./suite.mjs";

inApp("a click draws a line, and another or a right-click a cross", BLANK, async (app) => {
  await app.click([3.5, 0]);
  await app.click([4, 2.5]);
  await app.click([4, 2.5]);
  await app.click([0.5, 3], { button: "right" });
  assert.deepEqual(await board(app), {
    clues: "..../..../....",
    lines: ["h0,3"],
    crosses: ["h3,0", "v2,4"],
  });
});

inApp("a drawn loop becomes a puzzle, as one move", "#/slitherlink/3/3/", async (app) => {
  await app.drag(ROUND_THE_RIM);
  await app.says(/When your loop is closed/);
  await app.press("Clues from loop");
  assert.deepEqual(await board(app), { clues: "212/101/212", lines: [], crosses: [] });
  await app.isAt("#/slitherlink/3/3/21210121c?mode=create");
  await app.press("Undo");
  assert.equal((await board(app)).lines.length, 12);
  await app.press("Redo", "Watch", "Solve");
  await app.says(/unique/);
});

inApp("a blank board offers to draw a loop and watch it being found", BLANK, async (app) => {
  await app.says(/Draw a loop.*watch it being found/);
  await app.drag(ROUND_THE_RIM);
  await app.press("Clues from loop", "Watch it being found");
  await app.page.getByRole("slider", { name: "Speed" }).fill("100");
  await app.says(/^Solved/);
});

inApp("a drawing that is not one loop says why, and stays", BLANK, async (app) => {
  await app.press("Clues from loop");
  await app.says(/no loop yet/);
  await app.drag([
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ]);
  await app.press("Clues from loop");
  await app.says(/stops at the dot at the top left of row 1, column 1/);
  await app.click([0, 0.5]);
  await app.drag([
    [2, 2],
    [3, 2],
    [3, 3],
    [2, 3],
    [2, 2],
  ]);
  await app.press("Clues from loop");
  await app.says(/2 separate loops/);
  assert.equal((await board(app)).lines.length, 8);
});

inApp("clues are clicked and typed, and the address follows", BLANK, async (app) => {
  for (let clicks = 0; clicks < 3; clicks++) await app.click([1.5, 0.5]);
  for (const key of ["ArrowRight", "3", "ArrowDown", "?", "ArrowLeft", "2", "Backspace", "7"]) {
    await app.page.keyboard.press(key);
  }
  await app.says(/7 cannot be a clue/);
  assert.equal((await board(app)).clues, ".13./..?./....");
  await app.isAt("#/slitherlink/4/3/g1dg.k?mode=create");
});

inApp("resizing, turning and mirroring keep the clues", "#/slitherlink/2/1/13", async (app) => {
  await app.press("Create", "Size", "Left: add cells", "Bottom: add cells", "Mirror", "Rotate");
  await app.page.getByLabel("Width").fill("300");
  await app.press("Resize");
  await app.page.getByText("from 1 to 256").waitFor();
  await app.page.keyboard.press("Escape");
  assert.equal((await board(app)).clues, ".3/.1/..");
  await app.press("Undo", "Undo", "Undo", "Undo");
  await app.isAt("#/slitherlink/2/1/1d?mode=create");
});

inApp("an import names its format, and the last board can be returned to", BLANK, async (app) => {
  await app.click([0.5, 0]);
  await importText(app, "https://puzz.link/p?slither/5/4/327dh212583d");
  await app.says(/5×4 puzzle from a puzz.link address/);
  await app.press("Boards", "Previous puzzle");
  assert.deepEqual((await board(app)).lines, ["h0,0"]);
});

inApp("bad input is refused beside the box, and changes nothing", RIM, async (app) => {
  await importText(app, "212\n171\n212");
  const message = app.page.getByRole("dialog").getByRole("alert");
  await app.until(async () => assert.match(await message.textContent(), /row 2, column 2/i));
  await app.press("Close");
  assert.equal((await board(app)).clues, "212/1.1/212");
});

inApp("a damaged or cut-off link is refused", RIM, async (app) => {
  await app.go("#/slitherlink/3/3/21!");
  await app.says(/could not be opened.*row 1, column 3/);
  assert.equal((await board(app)).clues, "212/1.1/212");
  await app.go("#/slitherlink/999/3/");
  await app.says(/limit of 256/);
  await app.go("#/slitherlink/3/3/212");
  await app.says(/cut off.*3 of/);
  assert.equal((await board(app)).clues, "212/1.1/212");
});

function drop(app, bytes) {
  return app.page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(content)], "grid.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, bytes);
}

inApp("a paste anywhere and a dropped file both open a puzzle", "#/techniques", async (app) => {
  await app.paste("3，3\n，\n");
  await app.isAt("#/slitherlink/2/2/3d");
  await drop(app, [...Buffer.from("\ufeff2\t1\t2\r\n1\t\t1\r\n2\t1\t2\r\n", "utf16le")]);
  await app.isAt(RIM);
  await drop(app, [0x50, 0x4b, 3, 4, 0, 0, 0, 13]);
  await app.says(/Nothing was opened. “grid.txt”/);
});

inApp("an imported title stays text, in the page and in SVG", BLANK, async (app) => {
  const title = "<img src=x onerror=alert(1)>";
  await importText(app, `${title}\n212\n1.1\n212`);
  await app.page.getByRole("heading", { name: title }).waitFor();
  assert.equal(await app.page.locator("main img").count(), 0);
  assert.doesNotMatch(await exported(app, "svg"), /<img/);
});

inApp("an export warns of what it drops, and saves a PNG", RIM, async (app) => {
  await app.click([0.5, 0]);
  await app.press("Export");
  await app.page.getByRole("combobox", { name: "Format" }).selectOption("puzzlink");
  await app.page
    .getByRole("dialog")
    .getByText(/holds no lines or crosses/)
    .waitFor();
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press("PNG")]);
  assert.equal((await readFile(await download.path())).toString("latin1", 1, 4), "PNG");
});

inApp("printing gives the puzzle, and the solution on its own page", RIM, async (app) => {
  await app.page.getByText("Unique solution").waitFor();
  const pdf = (await app.page.pdf()).toString("latin1");
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, 2);
});
