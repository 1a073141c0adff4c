// Playwright sends commands that Firefox ESR lacks, so this is driven through Puppeteer.

import assert from "node:assert/strict";
import { test as base } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/setup.mjs";
import { RIM, ROUND_THE_RIM } from "./slitherlink.mjs";
import { site } from "./suite.mjs";

const executablePath = findFirefox();

const test = base.extend({
  async firefox({ viewport: defaultViewport }, use) {
    const firefox = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport });
    await use(firefox);
    await firefox.close();
  },
});

test.skip(!executablePath, "no Firefox was found");

test("it works in Firefox", async ({ firefox }) => {
  const [page, errors] = [await firefox.newPage(), []];
  page.on("pageerror", (error) => errors.push(error.message));
  const find = (path) => page.waitForSelector(`xpath/${path}`);
  const press = async (name) => (await find(`//button[normalize-space()="${name}"]`)).click();
  const says = (words) => find(`//*[@role="status"][contains(., "${words}")]`);

  await page.goto(site.url + RIM);
  await press("Step");
  await says("row ");
  await press("Solve");
  await says("unique");

  await press("Your turn");
  const board = await find("//canvas[@id='board']");
  const box = await board.boundingBox();
  const [x, y, size] = (await board.evaluate((canvas) => canvas.dataset.grid))
    .split(" ")
    .map(Number);
  for (const [index, [col, row]] of ROUND_THE_RIM.entries()) {
    await page.mouse.move(box.x + x + col * size, box.y + y + row * size);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
  await says("You closed the loop");
  await press("New puzzle");
  await says("A new 7×7");
  await press("Import");
  await (await find("//textarea")).type("23/32");
  await press("Open");
  await says("Opened a 2×2");

  await (await find("//nav/a[.='N-Queens']")).click();
  await says("8 queens");
  await press("Solve");
  await says("Solution 1");
  await press("Count");
  await says("92");
  assert.deepEqual(errors, []);
});
