// Downloads that fail, browsers that are old or strict, and pastes in the wrong place.

import assert from "node:assert/strict";
import { openApp } from "./harness.mjs";
import { FIRST, RIM, board } from "./slitherlink.mjs";
import { browser, inApp, site, test } from "./suite.mjs";

/** The browser logs each failed download, so these tests cannot ask for a clean console. */
function withMishap(name, body, options) {
  test(name, async () => body(await openApp(browser, site, undefined, options)));
}

withMishap("the frame shows before the engine, which comes on a second try", async (app) => {
  const asked = new Promise((hold) => app.page.route("**/*.wasm", hold, { times: 1 }));
  await app.page.goto(site.url + RIM);
  await app.page.getByRole("link", { name: "N-Queens" }).waitFor();
  await app.page.getByRole("progressbar").waitFor();
  await (await asked).abort();
  await app.shows("This part of Gridtrace could not be downloaded");
  await app.press("Try again");
  assert.equal((await board(app)).clues, "212/1.1/212");
});

async function fallsBackToEnglish(app) {
  await app.page.route("**/*.json", async (route) => {
    const response = await route.fetch();
    const isChinese = /播放/.test(await response.text());
    await (isChinese ? route.abort() : route.fulfill({ response }));
  });
  await app.go(RIM);
  await app.shows("The Chinese text could not be downloaded");
  await app.press("Step");
  await app.page.unrouteAll();
  await app.press("Try again");
  await app.button("播放").waitFor();
}
withMishap("without the Chinese words it starts in English", fallsBackToEnglish, {
  locale: "zh-CN",
});

async function tellsOldBrowser(app) {
  await app.page.goto(site.url);
  await app.shows(/Safari 17\.5/);
  assert.equal(await app.board.count(), 0);
}
withMishap("an old browser is told which ones work", tellsOldBrowser, {
  script: () => delete HTMLElement.prototype.showPopover,
});

async function writesAtRest(app) {
  // A held key repeats about thirty times a second, whatever else the machine is doing.
  await app.page.clock.install();
  await app.go(`${FIRST}?strategy=textbook`);
  await app.page.clock.pauseAt(Date.now() + 60_000);
  for (let repeat = 0; repeat < 40; repeat++) {
    await app.page.keyboard.down("ArrowRight");
    await app.page.clock.runFor(33);
  }
  await app.page.clock.resume();
  await app.isAt(`${FIRST}?strategy=textbook&step=40`);
}
inApp("a held key rewrites the address only at rest", undefined, writesAtRest, {
  script: () => {
    const { replaceState } = history;
    let allowed = 4;
    history.replaceState = (...args) => {
      if (allowed-- <= 0) throw new DOMException("Too many", "SecurityError");
      replaceState.apply(history, args);
    };
  },
});

inApp("what is pasted into N-Queens stays there", "#/queens/8", async (app) => {
  await app.paste("2 4 1 3");
  await app.isAt("#/queens/4/1Q5QQ5Q");
  await app.paste(`${site.url}#/queens/5/Q`);
  await app.isAt("#/queens/5/Q");
});
