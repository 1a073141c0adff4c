// The page before a class: races, lessons, Present, a frame in another page, and pictures for slides.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { root } from "../../scripts/setup.mjs";
import { gridtrace } from "../command.mjs";
import { audit } from "./audit.mjs";
import { PHONE, phone, serve } from "./harness.mjs";
import { browser, inApp, site } from "./suite.mjs";

const PUZZLE = "#/slitherlink/5/5/37cg1cg2dgd86b";
const CAIRO = "#/slitherlink/cairo/5/5/a3b4a1a3b4f33c2b33233a32a44b3";
const LESSONS = JSON.parse(readFileSync(join(root, "www/classroom/lessons/stops.json"), "utf8"));
const FRAME = { viewport: { width: 720, height: 480 } };

/** The file that a press on this button saves. */
async function saved(app, button) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press(button)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The elements, among the page and these, that have more in them than they show. */
function overflowing(page, selector) {
  return page
    .locator(`html, ${selector}`)
    .evaluateAll((elements) =>
      elements
        .filter(
          (it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1,
        )
        .map((it) => it.className || it.tagName),
    );
}

/** Runs a function on files, in an empty page that has no security policy. */
async function inspect(files, look) {
  const page = await browser.newPage();
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${site.url}blank`);
  return page
    .evaluate(
      look,
      files.map(({ bytes }) => bytes.toString("base64")),
    )
    .finally(() => page.close());
}

const counters = (app) =>
  app.page
    .locator(".lane")
    .evaluateAll((lanes) =>
      lanes.map((lane) =>
        [...lane.querySelectorAll("dd")].map((it) => Number(it.textContent.replaceAll(",", ""))),
      ),
    );

/** Steps, guesses and conflicts to the first solution, by the command line. */
function workOf(command) {
  const all = gridtrace(`${command} --limit 4000`);
  const steps = all.slice(0, all.findIndex(({ kind }) => kind === "solution") + 1);
  const count = (wanted) => steps.filter(({ kind }) => kind === wanted).length;
  return [steps.length, count("guess"), count("conflict")];
}

inApp(
  "lanes move in step, and each ends with the work that the command line counts",
  "#/queens/8?lab=1",
  async (app) => {
    await app.press("Race");
    await app.page.getByRole("combobox", { name: "Lane 2" }).selectOption("arcs.rows");
    await app.press("Step", "Step", "Step", "Back");
    const steps = async () => (await counters(app)).map(([count]) => count);
    await app.until(async () => assert.deepEqual(await steps(), [2, 2]));
    await app.press("Add a lane", "Solve");
    await app.says(/^Arcs.*Forward.*Textbook: solved/);
    const lanes = ["textbook", "arcs --order rows", "forward"];
    const expected = lanes.map((lane) => workOf(`queens trace 8 --strategy ${lane}`));
    assert.deepEqual(await counters(app), expected);

    await app.page.getByRole("slider", { name: "Timeline" }).fill("150");
    await app.until(() => assert.match(app.page.url(), /lap=150/));
    await app.reload();
    await app.until(async () => assert.deepEqual(await steps(), [150, expected[1][0], 150]));
    await app.press("Leave the race");
    await app.board.waitFor();
  },
);

inApp(
  "at top speed no lane is ever shown ahead of another",
  "#/queens/40?panel=race&race=textbook,forward.rows,arcs.rows",
  async (app) => {
    await app.page.getByRole("slider", { name: "Speed" }).fill("100");
    await app.press("Play");
    const seen = new Set();
    await app.until(async () => {
      seen.add(String((await counters(app)).map(([steps]) => steps)));
      assert.ok(seen.size > 10);
    });
    for (const steps of seen) assert.equal(new Set(steps.split(",")).size, 1, steps);
  },
);

inApp(
  "a lane names the limit of its strategy, and the others run",
  "#/slitherlink/70/3/?mode=watch&panel=race&race=learning,textbook",
  async (app) => {
    assert.match(await app.page.locator(".lane").first().textContent(), /limit is 64×64/);
    await app.press("Step");
    await app.says(/Step 1/);
  },
);

inApp(
  "a race tells of a board with no solution",
  "#/queens/3?panel=race&race=textbook,repair",
  async (app) => {
    await app.press("Solve");
    await app.says(/Textbook: no solution.*Repair: gave up/);
  },
);

inApp(
  "the plot's CSV has what the command line counts",
  `${PUZZLE}?panel=race&race=learning,textbook.loops&plot=steps`,
  async (app) => {
    const rows = await app.until(async () => {
      const lines = String((await saved(app, "Save as CSV")).bytes)
        .trim()
        .split("\r\n");
      const [head, ...rest] = lines.map((line) => line.split(","));
      const records = rest.map((row) => Object.fromEntries(row.map((it, at) => [head[at], it])));
      const small = records.filter(({ size }) => size === "5");
      assert.equal(small.length, 6);
      return small;
    });
    for (const { solver, board, steps, guesses, conflicts } of rows) {
      const options = `--strategy ${solver.replace(".", " --without ")}`;
      const command = `slitherlink trace https://puzz.link/p?slither/${board} ${options}`;
      assert.deepEqual([steps, guesses, conflicts].map(Number), workOf(command));
    }
  },
);

for (const [lesson, stops] of Object.entries(LESSONS)) {
  const first = `#/queens?lesson=${lesson}&present=1`;
  inApp(
    `the lesson "${lesson}" opens each stop, and its words fit when presented`,
    first,
    async (app) => {
      for (const [index, { name, hash }] of stops.entries()) {
        const [path, search] = hash.split("?");
        const wanted = [
          ...new URLSearchParams(search),
          ["stop", String(index + 1)],
          ["present", "1"],
        ];
        await app.until(async () => {
          const [shownPath, shownSearch] = new URL(app.page.url()).hash.split("?");
          const shown = new URLSearchParams(shownSearch);
          assert.equal(shownPath, path);
          for (const [key, value] of wanted)
            assert.equal(shown.get(key) ?? "", value, `${name} ${key}`);
          assert.equal(
            await app.page.getByRole("combobox", { name: "Part of the lesson" }).inputValue(),
            String(index + 1),
          );
          if (shown.has("step")) assert.equal(await app.stepNumber(), Number(shown.get("step")));
          assert.deepEqual(await overflowing(app.page, "[role=status]"), [], name);
        });
        const bar = app.page.locator(".lesson-bar");
        const [before, answer] = [await bar.boundingBox(), bar.locator(".answer")];
        assert.equal(await answer.isVisible(), false, name);
        await app.press("Show the answer");
        await answer.waitFor();
        assert.deepEqual(await bar.boundingBox(), before, name);
        assert.ok(before.height < 720 / 4, name);
        assert.doesNotMatch(await app.page.locator(".stop-words").textContent(), /stop\.|[{}]/);
        await app.page.keyboard.press("]");
      }
      await app.press("Leave the lesson", "Stop presenting");
      await app.page.getByRole("navigation").waitFor();
      await app.until(() => assert.doesNotMatch(app.page.url(), /lesson|stop|present/));
    },
  );
}

inApp(
  "Present fills the screen with larger type, and a clicker steps",
  "#/queens/8?lab=1",
  async (app) => {
    const type = () => app.status.evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
    const before = await type();
    await app.press("Teach", "Present");
    await app.page.waitForFunction(() => document.fullscreenElement);
    await app.until(async () => assert.ok((await type()) > 1.3 * before));
    // Not even a list that has the focus takes the clicker's keys.
    await app.page.getByRole("combobox", { name: "Strategy" }).focus();
    for (const key of ["PageDown", "PageDown", "PageDown", "PageUp"])
      await app.page.keyboard.press(key);
    await app.until(() => assert.match(app.page.url(), /strategy=textbook.*step=2&present=1$/));
    await app.page.evaluate(() => document.exitFullscreen());
    await app.until(async () => assert.equal(await type(), before));
  },
);

for (const hash of [
  "#/queens/8?step=40",
  `${PUZZLE}?strategy=learning&step=25`,
  `${PUZZLE}?mode=play`,
  `${PUZZLE}?panel=race`,
]) {
  inApp(
    `${hash} fits a frame, and stores nothing`,
    `${hash}&embed=1`,
    async (app) => {
      assert.equal(await app.page.getByRole("navigation").count(), 0);
      if (hash.includes("play")) await app.click([0.5, 0]);
      else await app.page.getByRole("slider", { name: "Speed" }).fill("30");
      assert.deepEqual(await overflowing(app.page, "main"), []);
      const stored = await app.page.evaluate(async () => [
        localStorage.length + sessionStorage.length + document.cookie.length,
        ...(await Promise.all([caches.keys(), indexedDB.databases()])).flat(),
      ]);
      assert.deepEqual(stored, [0]);
    },
    FRAME,
  );
}

inApp(
  "the snippet opens the same step in another page, where no link ends the embedding",
  `${PUZZLE}?strategy=learning&step=25`,
  async (app) => {
    await app.press("Export", "Embed in a page…");
    const snippet = await app.page.getByRole("textbox").inputValue();
    const host = await browser.newPage({ locale: "en-GB" });
    await host.route("**/host", (route) =>
      route.fulfill({ contentType: "text/html", body: snippet }),
    );
    await host.goto(`${site.url}host`);
    const frame = host.frames()[1];
    await app.until(async () =>
      assert.equal(await frame.getByRole("slider", { name: "Timeline" }).inputValue(), "25"),
    );
    assert.match(await frame.getByRole("status").textContent(), /stuck/);
    await frame.evaluate(() => (location.hash = "#/queens/6"));
    await frame.getByRole("button", { name: "Count" }).click();
    await app.until(() => assert.match(frame.url(), /queens\/6\?embed=1$/));
    assert.equal(await frame.evaluate(() => localStorage.length), 0);
    await host.close();
  },
);

for (const hash of [
  "#/queens/8?strategy=forward&step=30",
  `${PUZZLE}?strategy=learning&step=48`,
  `${PUZZLE}?strategy=textbook&panel=forest&step=38`,
  `${CAIRO}?mode=watch&strategy=learning&step=106`,
]) {
  inApp(`the SVG of ${hash} is a drawing of what its PNG shows`, hash, async (app) => {
    await app.press("Export", "Picture or animation…");
    await app.page.getByRole("radio", { name: "Both" }).check();
    const files = [await saved(app, "Save as SVG"), await saved(app, "Save as PNG")];
    assert.match(files[0].name, /-both-step-\d+\.svg$/);
    assert.doesNotMatch(String(files[0].bytes), /<image|NaN|undefined|cell \d/);
    const { inked, differing } = await inspect(files, async ([svg, png]) => {
      const pixels = async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const context = new OffscreenCanvas(2880, 1605).getContext("2d");
        context.drawImage(image, 0, 0, 2880, 1605);
        return context.getImageData(0, 0, 2880, 1605).data;
      };
      const [a, b] = [
        await pixels(`data:image/svg+xml;base64,${svg}`),
        await pixels(`data:image/png;base64,${png}`),
      ];
      const tally = { inked: 0, differing: 0 };
      for (let at = 1; at < a.length; at += 4) {
        tally.inked += b[at] < 160;
        tally.differing += Math.abs(a[at] - b[at]) > 90;
      }
      return tally;
    });
    assert.ok(inked > 20_000 && differing < inked / 20, `${differing} of ${inked}`);
  });
}

inApp(
  "an animation has a frame for each step up to the run's end, and leaves the page as it was",
  "#/queens/4?step=5",
  async (app) => {
    const before = await app.picture();
    await app.press("Export", "Picture or animation…");
    await app.page.getByLabel("From step").fill("73");
    await app.page.getByText("the second larger than the first").waitFor();
    await app.page.getByLabel("To step").fill("90");
    const gif = await saved(app, "Save as GIF");
    assert.equal(gif.name, "queens-board-steps-73-78.gif");
    const frames = await inspect([gif], async ([text]) => {
      const data = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type: "image/gif" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const pictures = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const canvas = document.createElement("canvas");
        canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
        pictures.push([image.duration / 1000, canvas.toDataURL()]);
      }
      return pictures;
    });
    assert.deepEqual(
      frames.map(([milliseconds]) => milliseconds),
      [500, 500, 500, 500, 500, 2000],
    );
    assert.equal(new Set(frames.map(([, picture]) => picture)).size, 6);
    await app.press("Close");
    assert.equal(await app.picture(), before);
  },
);

inApp(
  "setting a stop up again starts its race afresh",
  "#/queens/12?panel=race&race=forward.rows,forward&lesson=backtracking&stop=8",
  async (app) => {
    await app.press("Play");
    await app.says(/^Step/);
    await app.press("Reset this example");
    await app.says(/Press Play/);
    await app.page.goto(`${site.url}#/queens/5?lesson=nothing`);
    await app.page.getByText("There is no lesson called “nothing”.").waitFor();
  },
);

inApp(
  "a link that names only a stop sets it up, and on a phone it can be tried, answered and reloaded",
  "#/queens?lesson=backtracking&stop=3",
  async (app) => {
    await app.says(/^No queen can go on row 3, column 4/);
    const { y, height } = await app.button("Play").boundingBox();
    assert.ok(y + height <= 640, `Play ends at ${y + height}`);
    const says = (pattern) =>
      app.until(async () =>
        assert.match(await app.page.locator(".stop-words").innerText(), pattern),
      );
    await says(/Which queen.*Try it.*solver does\.$/s);
    await app.press("Step", "Step");
    await app.says(/^Nothing attacks row 2, column 4/);
    await expect(app.board).toBeInViewport({ ratio: 1 });
    await expect(app.button("Show the answer")).toBeInViewport({ ratio: 1 });
    await app.press("Show the answer");
    await expect(app.page.locator(".answer")).toBeInViewport({ ratio: 1 });
    await app.until(() => assert.match(app.hash, /step=10.*answer=1/));
    await app.reload();
    await app.isAtStep(10);
    await says(/Which queen.*Answer.*newest/s);
    await app.page.getByRole("combobox", { name: "Part of the lesson" }).press("]");
    await app.until(() => assert.match(app.hash, /stop=4$/));
  },
  phone(360, 640),
);

inApp(
  "what a learner does at one stop leaves the others as they are written",
  "#/queens?lesson=backtracking",
  async (app) => {
    await app.click([0.5, 0.5]);
    await app.click([2.5, 2.5]);
    await app.says(/clash/);
    const stops = app.page.getByRole("combobox", { name: "Part of the lesson" });
    await stops.selectOption("6");
    await app.says(/^Nothing attacks row 4, column 2/);
    await stops.selectOption("5");
    await app.press("Next solution");
    await expect(app.page.locator(".calls li")).toHaveCount(LESSONS.backtracking[4].figures.calls);
  },
);

inApp("a lesson ends at its exercises, and Back returns to it", "#/queens", async (app) => {
  for (const [lesson, title] of [
    ["backtracking", "The safety test"],
    ["learning", "The clue rule"],
  ]) {
    await app.go(`#/queens?lesson=${lesson}&stop=${LESSONS[lesson].length - 1}`);
    await app.press("Show the answer", "Continue", "Show the answer");
    await app.page.getByRole("link", { name: "Now code it" }).click();
    const task = app.page.getByRole("combobox", { name: "Task" });
    await expect(task.locator("option:checked")).toHaveText(title);
    await app.page.goBack();
    await app.page.getByRole("link", { name: "Now code it" }).waitFor();
  }
});

/** How many frames a GIF has. */
const framesOf = (gif) =>
  inspect([gif], async ([text]) => {
    const data = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    return decoder.tracks.selectedTrack.frameCount;
  });

inApp(
  "a range far past the end is spread over the steps that there are",
  "#/queens/4",
  async (app) => {
    const last = gridtrace("queens trace 4").length;
    await app.press("Export", "Picture or animation…");
    await app.page.getByLabel("To step").fill("100000");
    await app.page.getByLabel("From step").fill("500");
    await app.press("Save as GIF");
    await app.shows(`The run ends at step ${last}, so there is nothing`);
    await app.page.getByLabel("From step").fill(String(last - 7));
    assert.equal(await framesOf(await saved(app, "Save as GIF")), 8);
  },
);

inApp(
  "a picture during a race is of the race, or its plot",
  "#/queens/6?panel=race&lap=30",
  async (app) => {
    await app.press("Export", "Picture or animation…");
    const svg = await saved(app, "Save as SVG");
    assert.equal(svg.name, "queens-race-step-30.svg");
    for (const [steps, guesses] of await counters(app))
      assert.match(String(svg.bytes), new RegExp(`>${steps} steps, ${guesses} guess`));
    assert.match(String(svg.bytes), />Textbook<.*>Forward/s);
    await app.page.getByLabel("From step").fill("28");
    const gif = await saved(app, "Save as GIF");
    assert.deepEqual([gif.name, await framesOf(gif)], ["queens-race-steps-28-30.gif", 3]);
    await app.press("Close");
    await app.page.getByRole("radio", { name: "Work by size" }).check();
    await app.press("Export", "Picture or animation…");
    assert.match(String((await saved(app, "Save as SVG")).bytes), /Guesses to the first solution/);
  },
);

inApp(
  "there is no CSV until there is a row",
  "#/queens/8?panel=race&plot=steps",
  async (app) => assert.equal(await app.button("Save as CSV").isEnabled(), false),
  { script: () => (Worker.prototype.postMessage = () => {}) },
);

inApp("a race names the limit of N, in a link or typed", "#/queens/99?panel=race", async (app) => {
  await app.says(/64/);
  await app.press("Step");
  await app.says(/^Step 1/);
  await app.page.getByRole("spinbutton").fill("99");
  await app.page.keyboard.press("Enter");
  await app.says(/64/);
});

inApp(
  "Space plays a race's stop, and a lesson has Export",
  "#/queens?lesson=backtracking&stop=6",
  async (app) => {
    const next = app.button("Next part");
    await next.click();
    await app.until(() => assert.match(app.hash, /strategy=forward.*stop=7/));
    // After a key, the browser takes the button's focus for the keyboard's.
    await app.page.keyboard.press("ArrowRight");
    await app.isAtStep(10);
    await next.click();
    await app.says(/Press Play/);
    await app.page.keyboard.press("Space");
    await app.says(/^Step|solved/);
    assert.match(app.hash, /stop=8/);
    await app.press("Export", "Picture or animation…");
    await app.button("Save as GIF").waitFor();
  },
);

const isLineInView = (app) =>
  app.until(async () => {
    const isOnTop = await app.page.locator("li[aria-current=step]").evaluate((line) => {
      const { x, y, width, height } = line.getBoundingClientRect();
      return line.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    assert.ok(isOnTop);
  });

inApp(
  "on a phone each step's line of code is in view, in a lesson and in Watch",
  undefined,
  async (app) => {
    for (const hash of ["#/queens?lesson=backtracking&stop=5", "#/queens/4?show=code&step=6"]) {
      await app.go(hash);
      await app.page.locator("li[aria-current=step]").waitFor();
      for (let step = 0; step < 5; step++) {
        await app.press("Step");
        await isLineInView(app);
      }
    }
  },
  phone(360, 640),
);

inApp(
  "an embed keeps its panel, fills its column, and works in a sandbox",
  `${PUZZLE}?strategy=textbook&step=40`,
  async (app) => {
    await app.press("Tree", "Export", "Embed in a page…");
    const [host, course] = [await serve(), await serve()];
    const snippet = (await app.page.getByRole("textbox").inputValue()).replace(site.url, host.url);
    course.alter = () => snippet.replace("<iframe", '<iframe sandbox="allow-scripts"');
    const page = await browser.newPage({ locale: "en-GB", viewport: { width: 500, height: 700 } });
    await page.goto(course.url);
    const frame = page.frameLocator("iframe");
    await frame.getByText("add allow-same-origin").waitFor();
    host.headers = { "access-control-allow-origin": "*" };
    await page.reload();
    await frame.locator("canvas#tree").waitFor();
    assert.ok((await page.locator("iframe").boundingBox()).width < 500);
    await frame.getByRole("button", { name: "Solve" }).click();
    await frame.getByRole("status").getByText("unique").waitFor();
    await page.close();
    host.close();
    course.close();
  },
);

async function auditClassroom(app) {
  await app.go("#/techniques");
  await app.page.getByRole("link", { name: /^Lesson: backtracking/ }).click();
  await app.press("Show the answer");
  await audit(app, "a lesson");
  for (const hash of [
    `${PUZZLE}?panel=race&lap=200`,
    "#/queens/8?panel=race&race=forward,arcs,repair&plot=steps&present=1",
  ]) {
    await app.go(hash);
    await app.page.locator(hash.includes("plot") ? ".growth" : "[data-result]").waitFor();
    await audit(app, hash);
  }
  await app.go("#/queens/8?step=40");
  await app.button("Play").waitFor();
  await app.press("Export", "Picture or animation…");
  await app.button("Save as GIF").waitFor();
  await audit(app, "pictures");
}
inApp("axe finds nothing in the classroom on a desktop", undefined, auditClassroom);
inApp("axe finds nothing in the classroom on a dark phone", undefined, auditClassroom, {
  ...PHONE,
  colorScheme: "dark",
});
