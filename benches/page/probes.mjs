// Measuring the page from inside: its memory, its pace and its frames.

/** Runs in the page before the app does. */
export function instrument() {
  const { instantiate } = WebAssembly;
  window.memories = [];
  WebAssembly.instantiate = async (...parts) => {
    const made = await instantiate(...parts);
    window.memories.push((made.instance ?? made).exports.memory);
    return made;
  };
  window.longTasks = [];
  const note = (list) =>
    window.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  new PerformanceObserver(note).observe({ type: "longtask" });
}

export async function megabytes({ page }) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize = 0 } = await devtools.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate(() =>
    window.memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0),
  );
  return (usedSize + embedderHeapUsedSize + wasm) / 1e6;
}

/** Plays until a step is passed, and gives the steps a second. */
export function playTo(app, step) {
  return app.button("Play").evaluate(async (button, step) => {
    const slider = document.querySelector(".track input");
    const [from, start] = [slider.valueAsNumber, performance.now()];
    button.click();
    while (slider.valueAsNumber < step) await new Promise(requestAnimationFrame);
    button.click();
    return ((slider.valueAsNumber - from) / (performance.now() - start)) * 1000;
  }, step);
}

export function frameGaps({ page }, milliseconds) {
  return page.evaluate(async (milliseconds) => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1) - times[0] < milliseconds)
      times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, frame) => time - times[frame]);
  }, milliseconds);
}
