import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/setup.mjs";
import { openApp, serve } from "./harness.mjs";
import { RIM, board, importText } from "./slitherlink.mjs";
import { browser, site, test } from "./suite.mjs";

const isControlled = (app) =>
  app.until(async () =>
    assert.ok(await app.page.evaluate(() => navigator.serviceWorker.controller !== null)),
  );

for (const locale of ["en", "zh-CN"]) {
  test(`a first visit in ${locale} fetches at most 1.3 MB gzipped, all from its own folder`, async () => {
    const app = await openApp(browser, site, undefined, { locale });
    const addresses = new Set();
    app.page.context().on("request", (request) => addresses.add(request.url().replace(/#.*/, "")));
    await app.go("#/slitherlink");
    await app.page.keyboard.press("ArrowRight");
    await app.page.locator(".verdict[data-verdict=unique]").waitFor();
    assert.equal(await app.page.locator(".track input").inputValue(), "1");
    assert.deepEqual(
      [...addresses].filter((address) => !address.startsWith(site.url)),
      [],
    );
    const files = [...addresses].map((address) =>
      join(site.folder, address.slice(site.url.length) || "index.html"),
    );
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
    assert.ok(bytes <= 1_300_000, `${bytes} bytes`);
  });
}

test("the page runs under a policy that allows only itself and wasm", async () => {
  const app = await openApp(browser, site, RIM);
  const policy = await app.page.locator("meta[http-equiv]").getAttribute("content");
  // The hash is of the script that starts Python's sandbox.
  assert.equal(
    policy.replace(/ 'sha256-[^']+'/, ""),
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:",
  );
  assert.deepEqual(app.errors, []);
});

test("after one visit everything works with the host gone", async () => {
  const host = await serve();
  const app = await openApp(browser, host, "#/slitherlink", { serviceWorkers: "allow" });
  await isControlled(app);
  const devtools = await app.page.context().newCDPSession(app.page);
  assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);
  host.close();
  const later = await app.tab(RIM);
  await importText(later, "23/32");
  await later.says(/Opened/);
  await later.press("Watch", "Solve");
  await later.says(/more than one/);
  await later.visit("N-Queens");
  await later.press("Count");
  await later.says(/92 solutions/);
  await later.press("Settings");
  await later.page.getByRole("radio", { name: "简体中文" }).click();
  await later.button("播放").waitFor();
  assert.deepEqual(later.errors, []);
});

test("it works offline though the host adds to the page", async () => {
  const host = await serve();
  host.alter = (page) => `${page.replaceAll(/>\s+</g, "><")}<!-- ${Math.random()} -->`;
  const app = await openApp(browser, host, RIM, { serviceWorkers: "allow" });
  await isControlled(app);
  host.close();
  await app.reload();
  await app.press("Solve");
  await app.says(/unique/);
});

test("another project at the same local address is shown, and the games wait", async () => {
  const host = await serve();
  const app = await openApp(browser, host, RIM, { serviceWorkers: "allow" });
  await isControlled(app);
  await app.click([0.5, 0]);
  host.alter = () => "<title>Another project</title>";
  await app.page.reload();
  assert.equal(await app.page.title(), "Another project");
  const left = () => Promise.all([navigator.serviceWorker.getRegistrations(), caches.keys()]);
  assert.deepEqual(await app.page.evaluate(left), [[], []]);
  host.alter = undefined;
  await app.reload();
  assert.deepEqual((await board(app)).lines, ["h0,0"]);
  host.close();
});

test("an update waits to be asked for, comes whole, and keeps the game", async () => {
  const [host, next] = [await serve(), test.info().outputPath("next")];
  // Unminified, every script and style has another name.
  const { build } = await import("vite");
  await build({ root, logLevel: "silent", build: { outDir: next, minify: false } });
  const app = await openApp(browser, host, RIM, { serviceWorkers: "allow" });
  const script = () => app.page.locator("script[type=module]").getAttribute("src");
  await isControlled(app);
  await app.click([0.5, 0]);
  const old = await script();

  host.folder = next;
  await app.reload();
  await app.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await app.button("Update now").waitFor();
  assert.equal(await script(), old);
  assert.deepEqual((await board(app)).lines, ["h0,0"]);
  await Promise.all([app.page.waitForEvent("load"), app.press("Update now")]);
  await app.ready();
  assert.notEqual(await script(), old);
  assert.deepEqual((await board(app)).lines, ["h0,0"]);
  assert.deepEqual(app.errors, []);
  host.close();
});
