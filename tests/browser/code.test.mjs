import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { BUGGY, RIGHT } from "../data/programs/index.mjs";
import { openApp, serve } from "./harness.mjs";
import { browser, inApp, site, test } from "./suite.mjs";

const QUEENS = "#/queens/8?mode=code";
const editor = (app) => app.page.getByRole("textbox", { name: "Program", exact: true });
const lit = (app) => editor(app).locator("[aria-current]").textContent();

/** Python takes a while to start on a busy machine. */
async function start(app) {
  await app.press("Run");
  await app.status.filter({ hasNotText: /Python…|Fetching/ }).waitFor({ timeout: 150_000 });
}

async function run(app, source) {
  await editor(app).fill(source);
  await start(app);
}

inApp("a program is judged, replayed, raced and kept", QUEENS, async (app) => {
  await run(app, RIGHT["leetcode-sets"].source);
  await app.says(/^Correct/);
  assert.match(await lit(app), /board\[r\]\[c\] = "Q"/);
  await app.press("Step");
  await app.says(/passes over \(1,\s0\), which the queen on \(0,\s0\) attacks/);
  await app.shows("r = 1");
  await app.shows("Step 2 of 17,869");
  await app.press("Solve");
  await app.says(/solution/);
  assert.ok(Number(await app.page.locator("canvas#tree").getAttribute("data-nodes")) > 8);
  await app.press("Back to the verdict", "Race our strategies", "Solve");
  await app.says(/Your program.*982/);

  await run(app, BUGGY.find(({ cause }) => cause === "still-marked").source);
  await app.says(/^Not correct.*N = 4.*never fully lifted.*passes over \(1,\s3\)/);
  assert.match(await lit(app), /if c in col/);
  await app.shows("The smallest board that fails: 4×4");
  assert.equal(await app.page.getByRole("spinbutton").count(), 0);
  assert.equal(
    await app.page.getByRole("combobox", { name: "It should find" }).inputValue(),
    "all",
  );
  await app.page.setViewportSize({ width: 360, height: 640 });
  await expect(app.status).toBeInViewport({ ratio: 1 });
  await app.press("Back to the code");
  await expect(editor(app)).toBeInViewport();
  await run(app, "n = int(input())\nprint('<b>bold</b>')\nprint(n / 0)");
  await app.says(/^Not correct.*ZeroDivisionError.*line 3/);
  assert.equal(await lit(app), "print(n / 0)");
  await app.page.getByRole("radio", { name: "Output" }).check();
  await app.shows("<b>bold</b>");

  await app.reload();
  await app.says(/Press Run/);
  assert.match(await editor(app).textContent(), /print\(n \/ 0\)/);
});

inApp("a verdict numbers squares as the board and the program do", QUEENS, async (app) => {
  const program = (first) => `n = int(input())
board = {}
def solve(row):
    if row == n + ${first}:
        return True
    for col in range(${first}, n + ${first}):
        if all(c != col and c - r != col - row for r, c in board.items()):
            board[row] = col
            if solve(row + 1):
                return True
            del board[row]
print(list(board.values()) if solve(${first}) else "no solution")`;
  await run(app, program(0));
  await app.says(/queens at \(0,\s1\) and \(1,\s0\) clash/);
  await run(app, program(1));
  await app.says(/queens at \(1,\s2\) and \(2,\s1\) clash.*a queen on \(2,\s1\)/);
});

inApp("an exercise draws its failure, and Learn remembers it", "#/slitherlink", async (app) => {
  await app.visit("Learn");
  await app.page.getByRole("link", { name: "The safety test" }).click();
  const test = (body) => run(app, `def is_safe(queens, row, column):\n    return ${body}\n`);
  await test("column not in queens");
  await app.says(/^Not correct.*diagonal/);
  await app.shows(/is_safe\(\[[01]\], 1, [01]\)/);
  await test("all(abs(c - column) not in (0, row - r) for r, c in enumerate(queens))");
  await app.says(/^Correct/);
  await app.press("Next exercise");
  await expect(editor(app)).toContainText("def place");
  await app.visit("Learn");
  await app.page.getByRole("link", { name: "The safety test, done" }).waitFor();

  // The lesson now leads past it, and the last exercise leads on to the next lesson.
  await app.go("#/queens?lesson=backtracking&stop=11");
  await app.press("Show the answer");
  await app.page.getByRole("link", { name: "Now code it" }).click();
  await expect(editor(app)).toContainText("def place");
  await app.choose("Task", "Forward checking");
  await run(
    app,
    `def prune(free, row, column):
    return {r: {c for c in left if abs(c - column) not in (0, abs(r - row))}
            for r, left in free.items() if r != row}`,
  );
  await app.press("Next lesson");
  await app.until(() => assert.match(app.hash, /lesson=learning&stop=1$/));
});

inApp("a recording that was cut short goes on from where it ended", QUEENS, async (app) => {
  await run(app, RIGHT["leetcode-sets"].source);
  await app.says(/^Correct/);
  await app.page.getByRole("spinbutton").fill("9");
  await app.page.keyboard.press("Enter");
  await app.button("Record more").waitFor({ timeout: 150_000 });
  await app.page.getByRole("slider", { name: "Timeline" }).press("End");
  await app.says(/^Only its first 40,000 steps/);
  await app.press("Record more");
  await app.page.getByText("Step 40,000 of 81,124").waitFor({ timeout: 150_000 });
});

test("a program reaches neither the network, the page nor what is stored", async () => {
  const heard = [];
  const server = createServer((request, response) => response.end(void heard.push(request.url)));
  server.on("connection", () => heard.push("a connection"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;
  const app = await openApp(browser, site, QUEENS);
  await run(app, "import js\nprint(input(), js.fetch)");
  await app.says(/^Not correct.*AttributeError/);

  // Even code that had the whole of the worker to itself would get nowhere.
  const worker = app.page.workers().find((each) => each.url().startsWith("blob:null"));
  const reached = await worker.evaluate(async (host) => {
    const opened = (source) =>
      new Promise((resolve, reject) => Object.assign(source, { onopen: resolve, onerror: reject }));
    const tries = {
      fetch: () => fetch(`http://${host}/`, { mode: "no-cors" }),
      import: () => import(`http://${host}/x.js`),
      socket: () => opened(new WebSocket(`ws://${host}/`)),
      events: () => opened(new EventSource(`http://${host}/`)),
      caches: () => caches.keys(),
      database: () => indexedDB.open("x"),
      files: () => navigator.storage.getDirectory(),
      page: () => parent.document,
      control: () => {},
    };
    const ends = await Promise.allSettled(Object.values(tries).map(async (each) => each()));
    return Object.keys(tries).filter((_, at) => ends[at].status === "fulfilled");
  }, host);
  server.close();
  assert.deepEqual([reached, heard], [["control"], []]);
});

test("the page and the code outlive a runaway program", async () => {
  const app = await openApp(browser, site, QUEENS);
  await run(app, "n = input()\nkept = []\nwhile True: kept.append(bytearray(50_000_000))");
  await app.says(/^Not correct.*memory.*line 3/);
  await run(app, "n = input()\nwhile True:\n    pass");
  await app.says(/^Not correct.*time limit.*line [23]/);
  await run(app, "n = input()\nprint(sum(range(10**15)))");
  await app.says(/Running/);
  await app.press("Stop");
  await app.says(/Stopped/);
  await app.until(() => assert.ok(app.page.workers().every((it) => !it.url().startsWith("blob:"))));
  await run(app, RIGHT.bitmask.source);
  await app.says(/^Correct/);
});

test("Python is fetched at the first Run and not before, and then works offline", async () => {
  const host = await serve();
  const app = await openApp(browser, host, "#/queens/6", { serviceWorkers: "allow" });
  const stored = () =>
    app.page.evaluate(async () => {
      await navigator.serviceWorker.ready;
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.filter(({ url }) => /pyodide|python_|my-code.*js/.test(url)).length;
    });
  await app.press("My code");
  await editor(app).waitFor();
  await app.paste(RIGHT.generator.source);
  await app.says(/Press Run/);
  assert.equal(await stored(), 0);
  await start(app);
  await app.says(/^Correct/);
  await app.until(async () => assert.equal(await stored(), 6));
  host.close();
  await app.reload();
  await start(app);
  await app.says(/^Correct/);
  assert.deepEqual(app.errors, []);
});

inApp("a pasted answer with two loops gets the judge's verdict", "#/slitherlink", async (app) => {
  await app.paste("+-+ +-+\n| |2| |\n+-+ +-+\n");
  await app.says(/^Not correct.*(2|two) (separate )?loops/);
});

inApp(
  "the union-find shows its arrays",
  "#/slitherlink/3/3/o?mode=watch&strategy=textbook&step=6&panel=forest",
  async (app) => {
    const rows = app.page.getByRole("group", { name: /parent and size/ }).getByRole("row");
    await rows.first().getByRole("columnheader").first().waitFor();
    const [dots, parents, sizes] = await rows.evaluateAll((all) =>
      all.map((row) => [...row.cells].slice(1).map((cell) => cell.textContent)),
    );
    const ofRoots = sizes.filter((_, at) => dots[at] === parents[at]).map(Number);
    assert.ok(ofRoots.every((size) => size > 1));
    assert.equal(
      ofRoots.reduce((a, b) => a + b),
      dots.length,
    );
  },
);
