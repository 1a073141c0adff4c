// Remakes the README's animation and the preview picture of a shared link, from the site in dist/.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import gifenc from "gifenc";
import { launch, openApp, serve } from "../tests/browser/harness.mjs";
import { root } from "./setup.mjs";

const FILM = { width: 1280, height: 720 };
const PREVIEW = { width: 1200, height: 630 };
const FRAME_MS = 100;
/** Each plays from there to its solution. */
const RUNS = [
  ["#/slitherlink", 40],
  ["#/stars", 15],
  ["#/queens/6?strategy=forward", 50],
];
const FRAMES_AT_SOLUTION = 26;
/** The colour that lets the frame before show through. */
const UNCHANGED = 255;

const [site, browser] = await Promise.all([serve(), launch()]);
const decoder = await browser.newPage();

async function pixelsOf(page) {
  const decode = async (png) => {
    const blob = await (await fetch(`data:image/png;base64,${png}`)).blob();
    const picture = await createImageBitmap(blob);
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    return new Uint8Array(context.getImageData(0, 0, picture.width, picture.height).data);
  };
  return new Uint8Array(
    await decoder.evaluate(decode, (await page.screenshot()).toString("base64")),
  );
}

async function framesOf(hash, step) {
  const app = await openApp(browser, site, undefined, {
    viewport: FILM,
    reducedMotion: "no-preference",
  });
  const { page } = app;
  await page.clock.install({ time: 0 });
  await app.go(hash);
  await page.getByText(/to a solution/).waitFor();
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await timeline.fill(String(step));
  await timeline.blur();
  await app.rest();
  await page.clock.pauseAt(3_600_000);
  await app.button("Play").dispatchEvent("click");
  const frames = [];
  for (let left = FRAMES_AT_SOLUTION; left > 0; left -= await app.button("Play").count()) {
    await page.clock.runFor(FRAME_MS);
    frames.push(await pixelsOf(page));
  }
  return frames;
}

const gif = gifenc.GIFEncoder();
for (const run of RUNS) {
  const frames = await framesOf(...run);
  const sample = new Uint8Array(Buffer.concat(frames.filter((_, index) => index % 6 === 0)));
  const palette = gifenc.quantize(sample, UNCHANGED);
  const indexed = frames.map((frame) => gifenc.applyPalette(frame, palette));
  indexed.forEach((frame, index) => {
    const changed = frame.map((it, at) => (it === indexed[index - 1]?.[at] ? UNCHANGED : it));
    gif.writeFrame(changed, FILM.width, FILM.height, {
      palette: Array.from({ length: 256 }, (_, colour) => palette[colour] ?? [0, 0, 0]),
      delay: FRAME_MS,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
  });
}
gif.finish();
writeFileSync(join(root, "docs/gridtrace.gif"), gif.bytes());

const front = await openApp(browser, site, "", { viewport: PREVIEW });
await front.page.screenshot({ path: join(root, "www/public/preview.png") });
await browser.close();
site.close();
