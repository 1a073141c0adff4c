// The main path in WebKit, the engine of Safari, through its own WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test as base, expect } from "@playwright/test";
import { findProgram } from "../../scripts/setup.mjs";
import { RIM, ROUND_THE_RIM } from "./slitherlink.mjs";
import { site } from "./suite.mjs";

const [driver, display] = [findProgram("WebKitWebDriver"), findProgram("xvfb-run")];
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Playwright drives only a WebKit of its own build. `send` sends a command of a session. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  async send({}, use) {
    const port = await freePort();
    const command = ["-a", driver, `--port=${port}`];
    const child = spawn(display, command, { detached: true, stdio: "ignore" });
    const post = async (path, body) => {
      const request = { method: "POST", body: JSON.stringify(body) };
      const response = await fetch(`http://127.0.0.1:${port}/session${path}`, request);
      const { value } = await response.json();
      assert.ok(response.ok, `${JSON.stringify(body)}: ${value?.error}`);
      return value;
    };
    try {
      await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 60_000 });
      const capabilities = { alwaysMatch: { timeouts: { implicit: 60_000 } } };
      const { sessionId } = await post("", { capabilities });
      await use((path, body = {}) => post(`/${sessionId}/${path}`, body));
    } finally {
      process.kill(-child.pid);
    }
  },
});

test.skip(!(driver && display), "no WebKitWebDriver was found");

test("it works in WebKit", async ({ send }) => {
  const find = async (value) => (await send("element", { using: "xpath", value }))[ELEMENT];
  const click = async (path) => send(`element/${await find(path)}/click`);
  const press = (name) => click(`//button[normalize-space()="${name}"]`);
  const says = (words) => find(`//*[@role="status"][contains(., "${words}")]`);
  const run = (script) => send("execute/sync", { script, args: [] });

  await send("window/rect", { width: 1200, height: 760 });
  await send("url", { url: site.url + RIM });
  await press("Step");
  await says("row ");
  await press("Solve");
  await says("unique");

  await press("Your turn");
  await find("//*[@role='timer']");
  const [left, top, x, y, size] = await run(`
    const board = document.getElementById("board"), { left, top } = board.getBoundingClientRect();
    return [left, top, ...board.dataset.grid.split(" ").map(Number)];`);
  const [first, ...rest] = ROUND_THE_RIM.map(([col, row]) => {
    return { type: "pointerMove", x: (left + x + col * size) | 0, y: (top + y + row * size) | 0 };
  });
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  await send("actions", {
    actions: [{ type: "pointer", id: "mouse", actions: [first, down, ...rest, up] }],
  });
  await says("You closed the loop");
  await send("refresh");
  await says("You closed the loop");
  await press("New puzzle");
  await says("A new 7×7");
  await press("Hint");
  await press("Why?");
  await press("Import");
  await send(`element/${await find("//textarea")}/value`, { text: "23/32" });
  await press("Open");
  await says("Opened a 2×2");

  await click("//nav/a[.='N-Queens']");
  await says("8 queens");
  await press("Solve");
  await says("Solution 1");
  await press("Count");
  await says("92");
  assert.equal(await run("return document.querySelector('.notices').textContent"), "");
});
