import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { BLANK, RIM, board, fromMenu, lines } from "./slitherlink.mjs";
import { inApp } from "./suite.mjs";

const stored = (app) => app.page.evaluate(() => ({ ...localStorage }));
const seeded = (records) => ({
  script: `if (!localStorage.length) Object.assign(localStorage, ${JSON.stringify(records)})`,
});

// Written by the first release. Never change this file: add another beside it.
const VERSION_1 = JSON.parse(
  readFileSync(new URL("../data/browser-storage-v1.json", import.meta.url)),
);

async function opensVersion1(app) {
  assert.equal(await app.page.locator("html").getAttribute("data-theme"), "dark");
  assert.deepEqual(await board(app), {
    clues: "212/1.1/212",
    lines: ["h0,0", "h0,1"],
    crosses: ["h1,1"],
  });
  await app.press("Redo");
  assert.deepEqual(await lines(app), ["h0,0", "h0,1", "h0,2"]);
  await app.press("Discard");
  await app.page.getByRole("heading", { name: "Kept" }).waitFor();
  assert.deepEqual(await lines(app), ["h0,0"]);
}
inApp(
  "games and settings of version 1 open whole",
  "#/slitherlink",
  opensVersion1,
  seeded(VERSION_1),
);

inApp("share links of version 1 open whole", `${RIM}?marks=1406000001`, async (app) => {
  assert.deepEqual(await board(app), {
    clues: "212/1.1/212",
    lines: ["h0,0", "h0,1"],
    crosses: ["h2,1"],
  });
});

inApp("opening another link loses nothing", RIM, async (app) => {
  await app.click([0.5, 0]);
  await app.go(BLANK);
  await app.click([3.5, 3]);
  await app.go(`${RIM}?marks=19`);
  assert.deepEqual(await lines(app), ["h0,2"]);
  await app.page.goBack();
  assert.deepEqual(await lines(app), ["h3,3"]);
  await app.page.goBack();
  assert.deepEqual(await lines(app), ["h0,0"]);
  await fromMenu(app, "Boards", /^Draft 4×3/);
  assert.deepEqual(await lines(app), ["h3,3"]);
});

inApp("two tabs share one game, and keep their own others", RIM, async (app) => {
  const [twin, other] = [await app.tab(RIM), await app.tab(BLANK)];
  await app.click([0.5, 0]);
  await other.click([3.5, 3]);
  await twin.until(async () => assert.deepEqual(await lines(twin), ["h0,0"]));
  await twin.click([1.5, 0]);
  await Promise.all([twin.page.close(), other.page.close()]);
  assert.deepEqual(await lines(await app.tab(RIM)), ["h0,0", "h0,1"]);
  assert.deepEqual(await lines(await app.tab(BLANK)), ["h3,3"]);
});

async function keepsBoth(app) {
  const twin = await app.tab(RIM);
  await twin.click([0.5, 0]);
  await app.click([1.5, 0]);
  const games = Object.values(await stored(app)).map(
    (text) => JSON.parse(text).moves.split("\n")[0],
  );
  assert.deepEqual(games.sort(), ["3/3/2126121c/11", "3/3/2126121c/13"]);
}
inApp("a tab that missed another's move saves beside it", RIM, keepsBoth, {
  script: () => addEventListener("storage", (event) => event.stopImmediatePropagation()),
});

const FAULTS = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 22, count = 0; size > 0;) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};
for (const [fault, script] of Object.entries(FAULTS)) {
  const carriesOn = async (app) => {
    await app.click([0.5, 0]);
    await app.page.getByText(fault === "full" ? /storage is full/ : /blocks storage/).waitFor();
    await app.go(BLANK);
    await app.go(RIM);
    assert.deepEqual(await lines(app), ["h0,0"]);
  };
  inApp(`with storage ${fault}, the app works and says so`, RIM, carriesOn, { script });
}

const [[GAME, SAVED]] = Object.entries(VERSION_1);
const UNREADABLE = [
  ["is cut off", /damaged/, SAVED.slice(0, 60)],
  [
    "has damaged moves",
    /damaged/,
    JSON.stringify({ ...JSON.parse(SAVED), moves: "3/3/2126121c/1\n< 999:1" }),
  ],
  [
    "is from a newer version",
    /newer version/,
    JSON.stringify({ ...JSON.parse(SAVED), version: 99 }),
  ],
];
for (const [fault, notice, text] of UNREADABLE) {
  const records = { [GAME]: text, "gridtrace.settings": fault.includes("moves") ? "[" : text };
  const leavesItAlone = async (app) => {
    await app.page.getByText(notice).waitFor();
    await app.click([0.5, 0]);
    await app.page.getByRole("slider", { name: "Speed" }).fill("50");
    await app.reload();
    assert.deepEqual(await lines(app), ["h0,0"]);
    const after = await stored(app);
    for (const [key, before] of Object.entries(records)) assert.equal(after[key], before);
  };
  inApp(
    `a record that ${fault} is reported and never overwritten`,
    RIM,
    leavesItAlone,
    seeded(records),
  );
}
