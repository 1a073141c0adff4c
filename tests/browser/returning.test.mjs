// What a person finds on coming back: by a backup, another tab, the Back button or the next day.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { LESSONS } from "../../www/genres/slitherlink/state/lessons.ts";
import { writeBackup } from "../../www/platform/backup.ts";
import { move } from "../../www/puzzle/commands/moves.ts";
import { solve } from "../../www/wasm/gridtrace.js";
import { Profile } from "../unit/profile.mjs";
import { openApp } from "./harness.mjs";
import { BLANK, PLAYING, RIM, board, lines } from "./slitherlink.mjs";
import { browser, inApp, site } from "./suite.mjs";

async function downloaded(app, ...buttons) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.press(...buttons)]);
  return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
}

async function restore(app, backup) {
  await app.press("Boards");
  const file = { ...backup, mimeType: "application/json" };
  await app.page.locator("dialog input[type=file]").setInputFiles(file);
}

async function name(app, title) {
  await app.press("More", "Name this puzzle…");
  await app.page.getByRole("textbox", { name: "Name" }).fill(title);
  await app.press("Save");
}

inApp(
  "a name is in a file's name, and in a full storage's refusal",
  `${RIM}?mode=create`,
  async (app) => {
    await name(app, "Zoë 1/2");
    await app.press("Export");
    await app.choose("Format", "JSON record");
    assert.equal((await downloaded(app, "Download")).name, "Zoë 1 2.json");
    const backup = await downloaded(app, "Close", "Boards", "Save a backup");
    const full = await openApp(browser, site, BLANK);
    await full.page.evaluate(() => {
      for (let length = 1 << 23; length > 0; length >>= 1)
        try {
          localStorage.setItem(length, "x".repeat(length));
        } catch {
          // A shorter one may fit.
        }
    });
    await restore(full, backup);
    await full.shows(/1 item was not stored: Zoë 1\/2\..*Stored: 0 new/);
    assert.equal(await full.page.locator(".games li").count(), 0);
    await full.page.context().close();
  },
);

inApp("two versions of a game are told apart, and Delete is undone", PLAYING, async (app) => {
  await app.click([0.5, 0]);
  const backup = await downloaded(app, "Boards", "Save a backup");
  await app.press("Close");
  await app.click([1.5, 1]);
  await restore(app, backup);
  await app.shows("Version 2 of 2 ·");
  await app.shows("Version 1 of 2, from a backup");
  await app.button("Delete").dblclick();
  await app.shows("“The 3×3” is deleted.");
  await app.press("Close", "Boards", "Undo delete");
  await app.reload();
  await app.press("Boards");
  await app.page.getByRole("button", { name: /from a backup/ }).click();
  assert.deepEqual(await lines(app), ["h0,0"]);
});

inApp(
  "the daily puzzle that is done opens as it was won, after a restore",
  "#/daily/2025-01-06",
  async (app) => {
    await app.board.waitFor();
    const winner = new Profile().tab(app.hash);
    const [solution] = solve("slitherlink", winner.session.barePosition.value).advance(
      Infinity,
    ).solutions;
    move(winner, (game) => solution.forEach((mark, slot) => game.setMark(slot, mark)));
    const buffer = Buffer.from(writeBackup(winner.services.records));
    await restore(app, { name: "backup.json", buffer });
    await app.shows(/^Restored/);
    await app.press("Close");
    await app.visit("Learn");
    await app.page.goto(`${app.url}#/daily/2025-01-06`);
    await app.says(/closed the loop/);
  },
);

inApp(
  "Today and the backup go by the local date, past midnight too",
  BLANK,
  async (app) => {
    await app.page.clock.install({ time: new Date("2025-03-01T23:58:00+13:00") });
    await app.visit("Today");
    const today = app.page.getByRole("link", { name: /^Slitherlink.*Play/ });
    assert.equal(await today.getAttribute("href"), "#/daily/2025-03-01");
    await app.page.clock.fastForward("03:00");
    await app.until(async () =>
      assert.equal(await today.getAttribute("href"), "#/daily/2025-03-02"),
    );
    assert.equal(await app.page.locator("[aria-current=date]").textContent(), "2");
    await app.visit("Slitherlink");
    const backup = await downloaded(app, "Boards", "Save a backup");
    assert.equal(backup.name, "gridtrace-backup-2025-03-02.json");
  },
  { timezoneId: "Pacific/Auckland" },
);

inApp("Back goes to the lesson before, whose given lines stay", "#/tutorial/loop", async (app) => {
  await app.board.waitFor();
  await app.drag([
    [0, 0],
    [3, 0],
  ]);
  await app.says(/was given/);
  assert.equal(await app.button("Undo").isEnabled(), false);
  await app.press("Next");
  await app.shows("3 of 10");
  await app.page.goBack();
  await app.shows("2 of 10");
  await app.page.goForward();
  await app.shows("3 of 10");
});

inApp("a tutorial that is done is no longer offered", "#/slitherlink", async (app) => {
  const offer = app.page.getByText(/in five minutes/);
  await offer.waitFor();
  const progress = JSON.stringify({
    lessons: LESSONS.map(({ name }) => name),
    practised: [],
    days: [],
    version: 1,
  });
  await app.page.evaluate((text) => localStorage.setItem("gridtrace.progress", text), progress);
  await app.reload();
  assert.equal(await offer.count(), 0);
  await app.visit("Learn");
  await app.shows("You have finished the tutorial");
  assert.equal(await offer.count(), 0);
});

inApp("a setting reaches a second tab", PLAYING, async (app) => {
  const other = await app.tab(PLAYING);
  await other.page.getByRole("timer").waitFor();
  await app.press("More");
  await app.page.getByLabel("Hide the clock").check();
  await other.page.getByRole("timer").waitFor({ state: "detached" });
});

inApp("a click picks a cell, and the keys go on working after the pad", BLANK, async (app) => {
  await app.click([0.5, 0.5]);
  await app.click([2.5, 0.5]);
  await app.press("2");
  for (const key of ["ArrowDown", "3"]) await app.page.keyboard.press(key);
  assert.equal((await board(app)).clues, "..2./..3./....");
});

inApp("all of several dropped files are offered", PLAYING, async (app) => {
  await app.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    const texts = { "one.txt": "212\n1.1\n212", "two.txt": "32\n23", "note.txt": "Dear all" };
    for (const [file, text] of Object.entries(texts))
      dataTransfer.items.add(new File([text], file));
    dataTransfer.items.add(new File([], "photo.png", { type: "image/png" }));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await app.shows(/“note.txt”/);
  await app.button("photo.png Read this picture").waitFor();
  await app.press("two 2×2");
  assert.equal((await board(app)).clues, "32/23");
});

inApp(
  "the app on a Home Screen offers once to restore Safari's puzzles",
  "#/slitherlink",
  async (app) => {
    await app.shows(/storage of its own/);
    await app.press("Restore a backup…");
    await app.page
      .getByRole("dialog")
      .getByText(/from Safari/)
      .waitFor();
    await app.reload();
    assert.equal(await app.page.getByText(/storage of its own/).count(), 0);
  },
  { script: () => (navigator.standalone = true) },
);

inApp(
  "Safari tells of that storage beside the backup",
  "#/slitherlink",
  async (app) => {
    await app.press("Boards");
    await app.shows(/Home Screen, that app has storage of its own/);
  },
  { script: () => (navigator.standalone = false) },
);
