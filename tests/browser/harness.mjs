// Serves the built site from a sub-folder, and drives it as a user would.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { findChromium, root } from "../../scripts/setup.mjs";

const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const PATIENCE_MS = 30_000;
const POLLING = { timeout: PATIENCE_MS, intervals: [25] };

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });

/** On a narrow screen these are in the masthead's menu. */
const IN_MENU = ["Boards", "Import", "Export", "My code"];

/** A static host. A test may set its `folder`, its `headers`, or a function to `alter` its page. */
export async function serve() {
  const site = { folder: join(root, "dist") };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const file = pathname.slice(FOLDER.length) || "index.html";
    const body =
      pathname.startsWith(FOLDER) && (await readFile(join(site.folder, file)).catch(() => false));
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(file)] ?? "application/octet-stream",
      ...site.headers,
    });
    response.end((file === "index.html" && site.alter?.(String(body))) || body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export const CHROMIUM = {
  executablePath: findChromium(),
  args: ["--disable-quic"],
};

/** For the benchmarks. Tests are given a browser. */
export const launch = () => chromium.launch(CHROMIUM);

/** One tab, with the words that tests use for it. */
export class App {
  errors = [];

  constructor(page, url) {
    Object.assign(this, {
      page,
      url,
      status: page.getByRole("status"),
      board: page.locator("canvas#board"),
    });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
  }

  async go(hash = "") {
    await this.page.goto(this.url + hash);
    await this.ready();
    return this;
  }

  async ready() {
    await this.page.locator("main > :visible").first().waitFor();
    await this.frames();
  }

  /** Waits until nothing is being worked out. */
  rest() {
    return this.page.locator(".activities[data-working=false]").waitFor({ state: "attached" });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Another tab of the same browser. */
  async tab(hash) {
    return new App(await this.page.context().newPage(), this.url).go(hash);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) {
      if (IN_MENU.includes(name) && (await this.button("Menu").isVisible()))
        await this.press("Menu");
      await this.button(name).click();
    }
  }

  choose(menu, label) {
    return this.page.getByRole("combobox", { name: menu, exact: true }).selectOption({ label });
  }

  /** Follows the masthead's link to a view, and waits for that view. */
  async visit(name) {
    if (await this.button("Menu").isVisible()) await this.press("Menu");
    await this.page.getByRole("link", { name, exact: true }).click();
    await this.until(async () => assert.equal(await this.page.title(), `${name} · Gridtrace`));
  }

  shows(text) {
    return this.page.getByText(text).first().waitFor();
  }

  paste(text) {
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  pastePicture(bytes, type = "image/png") {
    return this.page.evaluate(
      ([base64, type]) => {
        const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([data], "image", { type }));
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      },
      [bytes.toString("base64"), type],
    );
  }

  get hash() {
    return new URL(this.page.url()).hash;
  }

  /** The size of a cell, in pixels. */
  async cellSize() {
    return Number((await this.board.getAttribute("data-grid")).split(" ")[2]);
  }

  /** Waits until the status matches, and gives its text. */
  async says(pattern) {
    await this.until(async () => assert.match(await this.status.textContent(), pattern));
    return this.status.textContent();
  }

  async isAt(hash) {
    await this.until(() => assert.equal(this.hash, hash));
  }

  async isAtStep(step) {
    await this.until(async () => assert.equal(await this.stepNumber(), step));
  }

  /** Tries an assertion until it holds, and gives what it gave. */
  async until(assertion) {
    let result;
    await expect(async () => (result = await assertion())).toPass(POLLING);
    return result;
  }

  async stepNumber() {
    return Number(await this.page.getByRole("slider", { name: "Timeline" }).inputValue());
  }

  frames() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** The board's pixels. */
  async picture() {
    await this.frames();
    return this.board.evaluate((canvas) => canvas.toDataURL());
  }

  /** Turns points of the grid, as `[column, row]` in cells, into points of the window. */
  async points(...points) {
    await this.board.scrollIntoViewIfNeeded();
    const [x, y, size] = (await this.board.getAttribute("data-grid")).split(" ").map(Number);
    const box = await this.board.boundingBox();
    return points.map(([col, row]) => ({ x: box.x + x + col * size, y: box.y + y + row * size }));
  }

  async click(point, options) {
    const [{ x, y }] = await this.points(point);
    await this.page.mouse.click(x, y, options);
  }

  async drag(path, options) {
    const [first, ...rest] = await this.points(...path);
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down(options);
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await this.page.mouse.up(options);
  }

  /** `type` is touchStart, touchMove or touchEnd, and `fingers` are points of the window. */
  async touch(type, ...fingers) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = fingers.map((finger, id) => ({ id, ...finger }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async swipe(path) {
    const [first, ...rest] = await this.points(...path);
    await this.touch("touchStart", first);
    for (const point of rest) await this.touch("touchMove", point);
    await this.touch("touchEnd");
  }
}

/** Opens the app in a fresh profile. `options` are Playwright's, and `script` runs before the page. */
export async function openApp(browser, site, hash, { script, ...options } = {}) {
  const defaults = {
    ...DESKTOP,
    reducedMotion: "reduce",
    locale: "en-GB",
    serviceWorkers: "block",
  };
  const context = await browser.newContext({ ...defaults, ...options });
  if (script) await context.addInitScript(script);
  const app = new App(await context.newPage(), site.url);
  return hash === undefined ? app : app.go(hash);
}
