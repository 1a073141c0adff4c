import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/setup.mjs";
import { gridtrace } from "../command.mjs";
import { audit } from "./audit.mjs";
import { DESKTOP, PHONE, phone } from "./harness.mjs";
import { inApp } from "./suite.mjs";

const DEEP = "#/slitherlink/7/6/c2aci7861dg3372621dl";
const SMALL = "#/slitherlink/5/5/37cg1cg2dgd86b";
const HONEYCOMB = "#/slitherlink/honeycomb/6/5/5b2a2c5332e33342a3a353a";

const reads = (app, selector, pattern) =>
  app.until(async () => assert.match(await app.page.locator(selector).innerText(), pattern));
const square = (row, column) => [column - 0.5, row - 0.5];
const guessesIn = (text) => Number(/after ([\d,]+) guess/.exec(text)[1].replaceAll(",", ""));

inApp(
  "the lab costs the first screen one control, and its tools come only when it is turned on",
  "#/slitherlink",
  async (app) => {
    const controls = app.page.locator("button, a, select, input").filter({ visible: true });
    assert.ok((await controls.count()) <= 18);
    assert.equal(await app.button("Next guess").count(), 0);
    await app.press("Lab", "Next guess");
  },
  phone(390, 720),
);

inApp(
  "the switch keeps the step, and off leaves a plain address",
  `${DEEP}?strategy=textbook&step=150`,
  async (app) => {
    const said = await app.status.textContent();
    await app.press("Lab");
    await app.isAt(`${DEEP}?strategy=textbook&lab=1&step=150`);
    assert.equal(await app.status.textContent(), said);
    await app.choose("Strategy", "Learning");
    await app.press("Step", "Lab");
    await app.isAt(`${DEEP}?strategy=textbook`);
  },
);

inApp("every setting is in the address, which shows the same elsewhere", DEEP, async (app) => {
  await app.press("Lab");
  await app.choose("Strategy", "Textbook");
  await app.page.getByRole("checkbox", { name: "Loops" }).uncheck();
  await app.page.getByRole("radio", { name: "Java" }).check();
  await app.page.getByRole("button", { name: "undo(start);" }).click();
  await app.press("Tree", "Next conflict");
  const settings = "lab=1&without=loops&panel=code&code=java&break=undo";
  const hash = `${DEEP}?strategy=textbook&${settings}&step=${await app.stepNumber()}`;
  await app.isAt(hash);
  const other = await app.tab(hash);
  assert.equal(await other.picture(), await app.picture());
  const text = ({ page }) => page.locator(".lab").innerText();
  assert.equal(await text(other), await text(app));
});

inApp(
  "a layer that is off costs guesses, and the answer stays",
  `${DEEP}?strategy=textbook&lab=1`,
  async (app) => {
    const solve = async (pattern) => {
      const guesses = guessesIn(await app.says(pattern));
      await app.press("Next solution");
      await reads(app, ".run-to", new RegExp(`Guess\\s+${guesses}\\s.*Solution\\s+1$`, "s"));
      return { guesses, picture: await app.picture() };
    };
    const whole = await solve(/^Textbook finds/);
    await app.page.getByRole("checkbox", { name: "Clues" }).uncheck();
    const less = await solve(/^Textbook, without clues, finds/);
    assert.ok(less.guesses > 2 * whole.guesses);
    assert.equal(less.picture, whole.picture);
  },
);

inApp(
  "the work that is told counts from the user's marks",
  `${DEEP}?strategy=learning`,
  async (app) => {
    await app.says(/^Learning finds a solution/);
    await app.click([0.5, 6]);
    await app.says(/^The run starts from what is on the board\. Learning proves that there is no/);
    await app.press("Undo");
    await app.says(/^Learning finds a solution/);
  },
);

inApp("look-ahead and order are told apart", "#/queens/12?panel=compare", async (app) => {
  const seen = new Set();
  for (const strategy of ["Forward", "Arcs"]) {
    for (const order of ["row by row", "fewest left first"]) {
      await app.press(`${strategy} ${order}`);
      const guesses = guessesIn(await app.says(new RegExp(`^${strategy}, ${order}, finds`)));
      await reads(app, ".ladder [aria-current]", new RegExp(`\\s${guesses}\\s`));
      seen.add(guesses);
    }
  }
  assert.equal(seen.size, 4);
});

inApp("code runs to a breakpoint and out of a call", "#/queens/4?code=python", async (app) => {
  const line = app.page.getByRole("button", { name: /(?<!self\.)queens\[row\] = -1/ });
  await line.click();
  await app.page.getByRole("slider", { name: "Speed" }).fill("100");
  await app.press("Play");
  // Queens stand in columns 0 and 2, and all four squares of the next row are attacked.
  await app.isAtStep(9);
  await reads(app, ".listing [aria-current]", /queens\[row\] = -1/);
  await reads(app, ".calls", /\[0, -1, -1, -1\].*row = 1\s*column = 2.*row = 0\s*column = 0/s);
  await line.click();
  await app.press("Step out");
  await reads(app, ".calls", /\[-1, -1, -1, -1\]\s+place\s+row = 0\s*column = 0\s*$/);
  await app.page.getByRole("radio", { name: "Pseudo-code" }).check();
  await reads(app, ".calls", /row = 1\s*column = 1/);
});

inApp(
  "a strategy with no program lists its open guesses",
  "#/queens/8?strategy=arcs",
  async (app) => {
    await app.press("Next guess", "Next guess");
    await reads(app, ".calls", /^depth = 2\s+2\.\s+guess = cell 2,3\s+1\.\s+guess = cell 1,1\s*$/);
  },
);

inApp(
  "Repair shows no guesses, and never a backtrack",
  "#/queens/8?strategy=repair&lab=1",
  async (app) => {
    await app.press("Next lift");
    await reads(app, ".listing [aria-current]", /lift it/);
    assert.doesNotMatch(await app.page.locator(".lab").innerText(), /Backtrack|Guesses in force/);
  },
);

inApp(
  "a copy is the whole program",
  `${DEEP}?strategy=textbook&code=python`,
  async (app) => {
    await app.press("Copy");
    await app.button("Copied").waitFor();
    const program = readFileSync(join(root, "listings/slitherlink.py"), "utf8");
    const copied = await app.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, program.replace(/ +# line: .*/g, ""));
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

inApp("each step of each strategy lights a line of its code", undefined, async (app) => {
  for (const route of [
    ...["textbook", "forward", "arcs", "repair"].map((name) => `#/queens/6?strategy=${name}`),
    ...["textbook", "human", "learning"].map((name) => `${DEEP}?strategy=${name}`),
  ]) {
    await app.go(`${route}&panel=code`);
    await app.isAt(`${route}&lab=1&panel=code`);
    const unlit = await app.button("Step").evaluate(async (button) => {
      const steps = [];
      for (let step = 1; step <= 100; step++) {
        button.click();
        await new Promise(queueMicrotask);
        if (!document.querySelector(".listing [aria-current]")) steps.push(step);
      }
      return steps;
    });
    assert.deepEqual(unlit, [], route);
  }
});

inApp(
  "the union-find joins, refuses and undoes",
  "#/slitherlink/2/2/j?mode=watch&strategy=textbook&panel=forest",
  async (app) => {
    await app.press("Next guess");
    await reads(
      app,
      ".explanation",
      /^Find a1\. Find b1\. Two roots, so union hangs b1 under a1\.$/,
    );
    await app.press("Next backtrack");
    await reads(app, ".explanation", /^Backtracking undoes \d unions?/);
    await app.go(`${DEEP}?strategy=textbook&panel=forest&break=early-loop`);
    await app.press("Next solution");
    await reads(app, ".explanation", /^Find (?:\w+\s→\s)*(\w+)\. Find (?:\w+\s→\s)*\1\. One root/);
  },
);

inApp(
  "a conflict becomes a clause, which fires later",
  `${DEEP}?strategy=learning`,
  async (app) => {
    await app.press("Next use");
    const [, number] = /clause (\d+)/.exec(await app.says(/clause \d+/));
    const clause = await app.page.locator(".clause p").innerText();
    const used = await app.stepNumber();
    await app.press("Where was it learned?");
    await app.says(new RegExp(`Clause ${number}: no solution has`));
    assert.equal(await app.page.locator(".clause p").innerText(), clause);
    assert.ok((await app.stepNumber()) < used);

    const plain = await app.picture();
    await app.page.locator("#graph").press("ArrowRight");
    await reads(app, ".explanation", /^A is a (line|cross) on the (top|left) edge of row \d/);
    assert.notEqual(await app.picture(), plain, "its edge is ringed");
    for (const words of [/^Trace/, /Cut just after it/, /jumps back/]) {
      await app.page.keyboard.press("n");
      await app.says(words);
    }
    await app.press("Step");
    await app.says(new RegExp(`^Clause ${number} applies at depth`));
  },
);

inApp(
  "on a projector the graph grows with its panel, and a node answers where it is drawn",
  "#/slitherlink/5/5/37cg1cg2dgd86b?strategy=learning&panel=clauses&step=48",
  async (app) => {
    // The conflict is the one solid disc of its colour, and the rightmost thing.
    const disc = await app.until(async () => {
      const found = await app.page.locator("#graph").evaluate((canvas) => {
        const { width, height } = canvas;
        const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
        const isSolid = (x, y) => data[4 * (y * width + x) + 3] === 255;
        for (let x = width - 1; x > 0; x--)
          for (let y = 0; y < height; y++) {
            if (!isSolid(x, y)) continue;
            let across = 0;
            while (isSolid(x - across, y)) across++;
            return { x: x - across / 2, y, across };
          }
      });
      assert.ok(found.across > 40, `${found.across} px across`);
      return found;
    });
    await app.page.locator("#graph").hover({ position: disc });
    await reads(app, ".explanation", /^The conflict: /);
  },
  { viewport: { width: 1920, height: 1080 } },
);

inApp(
  "a board too large to learn on is told the limit",
  "#/slitherlink/65/1/3zzzj?strategy=learning&step=5",
  async (app) => {
    await app.says(/65×1 board is too large.*limit is 64×64/);
    await app.choose("Strategy", "Human");
    await app.says(/^Human/);
    await app.choose("Strategy", "Learning");
    await app.says(/64×64/);
  },
);

inApp(
  "a person's guesses are compared with the solver's",
  "#/queens/4?part=choose",
  async (app) => {
    await app.says(/one of the 4 ringed/);
    await app.click(square(1, 1));
    await app.says(/one of the 2 ringed/);
    await app.click(square(2, 2));
    await app.says(/cannot pick that/);
    await app.press("Restart");
    await app.click(square(1, 2));
    await app.says(/Solved, with 4 guesses in all\. By itself the solver needs 8: you win/);
    await app.isAt("#/queens/4?strategy=textbook&lab=1&part=choose&choices=c0.1&step=5");
    await app.reload();
    await app.says(/you win/);
    await app.go("#/queens/4?part=choose&choices=c0.1_x");
    await app.says(/Choice 2 in this link is damaged/);
  },
);

inApp(
  "an edge is chosen with the keyboard, and draws nothing on the game",
  "#/slitherlink/2/2/j?mode=watch&strategy=learning&part=choose",
  async (app) => {
    await app.says(/one of the 12 ringed edges/);
    await app.board.press("Shift+ArrowDown");
    await app.until(() => assert.match(app.hash, /choices=h1\.0&/));
    await app.press("Your turn");
    assert.equal(await app.button("Undo").getAttribute("aria-disabled"), "true");
  },
);

inApp("a prediction is scored once", "#/queens/4?part=predict", async (app) => {
  await app.click(square(1, 1));
  await app.says(/^Right\. Score: 1 of 1\./);
  await app.click(square(2, 3));
  await app.says(/^Not there\. Score: 1 of 2\. No queen can go on row 2, column 1/);
  await app.press("Back");
  await app.click(square(2, 1));
  await app.says(/^Right\. Score: 1 of 2\./);
});

inApp(
  "a person can choose on a tiling, and then on squares",
  `${HONEYCOMB}?mode=watch&strategy=textbook&part=choose`,
  async (app) => {
    await app.says(/ringed edges/);
    await app.board.press("Shift+ArrowUp");
    await app.until(() => assert.match(app.hash, /choices=h0\.\d+&/));
    await app.go("#/slitherlink/2/2/j?mode=watch&strategy=textbook&part=choose");
    await app.says(/one of the 12 ringed edges/);
  },
);

inApp(
  "on a tiling the tools name no row, and offer no program for squares",
  "#/slitherlink/honeycomb/3/3/a304d5?mode=watch&strategy=textbook&code=python",
  async (app) => {
    await app.press("Next conflict");
    const [, dot] = /(dot \d+)/.exec(await app.says(/meet at dot \d+/));
    await reads(app, ".calls", new RegExp(`node =\\s+${dot}\\D.*edge =\\s+edge \\d+`, "s"));
    assert.equal(await app.page.getByRole("radio", { name: "Python" }).count(), 0);
    await app.press("Union-find", "Restart", "Next guess");
    await reads(app, ".explanation", /^Find [a-z→\s]+\. Find [a-z→\s]+\. Two roots/);
  },
);

inApp(
  "Next use follows the clause in view, and stays if it has no more",
  `${SMALL}?strategy=learning`,
  async (app) => {
    const uses = gridtrace(
      `slitherlink trace https://puzz.link/p?slither/${SMALL.slice(14)} --strategy learning`,
    ).flatMap(({ text }, index) => (/clause 2(,| forbids)/.test(text) ? [index + 1] : []));
    assert.ok(uses.length > 1);
    await app.press("Next clause", "Next clause");
    for (const step of uses) {
      await app.press("Next use");
      await app.isAtStep(step);
    }
    await app.press("Next use");
    await app.says(/^Clause 2 is not used after this step/);
    await app.isAtStep(uses.at(-1));
  },
);

inApp("a counter with no next step stays, and says so", "#/queens/3?lab=1&step=4", async (app) => {
  await app.press("Next solution");
  await app.says(/^No solution comes after this step/);
  await app.isAtStep(4);
});

inApp(
  "a conflict that teaches no clause says why",
  "#/slitherlink/2/1/30?mode=watch&strategy=learning",
  async (app) => {
    await app.press("Next conflict");
    await app.says(/rests on no guess/);
    await app.shows("This conflict teaches no clause.");
    await app.go(`${SMALL}?strategy=learning&lab=1`);
    await app.press("Next solution");
    await app.until(async () => {
      await app.press("Next conflict");
      assert.match(await app.status.textContent(), /stay fixed while more solutions are sought/);
    });
  },
);

inApp(
  "no tool tells of a step beside Solve's answer",
  `${SMALL}?strategy=learning&step=48`,
  async (app) => {
    await app.page.locator("#graph").waitFor();
    await app.press("Solve");
    await app.says(/unique/);
    assert.equal(await app.page.locator("#graph").count(), 0);
    await app.press("Code");
    assert.equal(await app.page.locator(".listing [aria-current]").count(), 0);
    await app.press("Clauses", "Step");
    await app.page.locator("#graph").waitFor();
  },
);

inApp("one Cancel stops a count and a search together", "#/queens/21?lab=1", async (app) => {
  await app.press("Count");
  await app.page.getByRole("spinbutton").fill("40");
  await app.page.keyboard.press("Enter");
  await app.press("Next solution");
  await app.shows("Running ahead…");
  await app.press("Cancel");
  await app.rest();
  await app.says(/Cancelled/);
});

for (const hash of ["#/queens/30?lab=1", "#/queens/30?panel=race", `${DEEP}?strategy=textbook`]) {
  inApp(`a reload while ${hash} plays keeps its place`, hash, async (app) => {
    await app.page.getByRole("slider", { name: "Speed" }).fill("30");
    await app.press("Play");
    await app.until(() => assert.match(app.hash, /(step|lap)=\d\d/));
    await app.reload();
    await app.until(async () => assert.ok((await app.stepNumber()) >= 10));
  });
}

inApp(
  "on a phone the lab's buttons can be read",
  undefined,
  async (app) => {
    for (const [panel, step] of [
      ["clauses", 48],
      ["code", 20],
    ]) {
      await app.go(`${SMALL}?strategy=learning&panel=${panel}&step=${step}`);
      await app.page.locator(`[data-tool=${panel}]`).waitFor();
      const sizes = await app.page
        .locator(".lab button:not(.listing *)")
        .evaluateAll((buttons) => buttons.map((it) => parseFloat(getComputedStyle(it).fontSize)));
      assert.ok(sizes.length > 2 && Math.min(...sizes) >= 12, String(sizes));
    }
  },
  phone(360, 640),
);

/** Notes, for each backjump's label, whether it lies on the canvas where nothing is painted yet. */
function watchLabels() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.labels = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    if (text.includes("backjump")) {
      const [{ width }, ratio] = [this.measureText(text), devicePixelRatio];
      const box = [x - width / 2, y - 10, width, 26].map((length) => Math.round(length * ratio));
      const isClear = !this.getImageData(...box).data.some(Boolean);
      window.labels.push(isClear && box[0] + box[2] <= this.canvas.width);
    }
    fillText.call(this, text, x, y);
  };
}

inApp(
  "the backjump's label is clear of the tree, however full that is",
  `${DEEP}?strategy=learning&panel=tree`,
  async (app) => {
    for (let conflict = 0; conflict < 14; conflict++) {
      await app.press("Next conflict");
      await app.frames();
    }
    assert.deepEqual([...new Set(await app.page.evaluate(() => window.labels))], [true]);
  },
  { ...phone(360, 640), script: watchLabels },
);

async function auditTools(app) {
  for (const route of [
    `${DEEP}?strategy=textbook&step=150&code=python`,
    `${DEEP}?strategy=textbook&step=68&panel=forest`,
    `${DEEP}?strategy=learning&step=140`,
    "#/queens/6?strategy=arcs&panel=compare",
    "#/queens/6?strategy=arcs&panel=setup&step=9",
  ]) {
    await app.go(route);
    await app.page.locator(".lab .panel").first().waitFor();
    await audit(app, route);
  }
}
inApp("axe finds nothing in the lab on a desktop", undefined, auditTools, DESKTOP);
inApp("axe finds nothing in the lab on a dark phone", undefined, auditTools, {
  ...PHONE,
  colorScheme: "dark",
});
