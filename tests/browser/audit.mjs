import assert from "node:assert/strict";
import axe from "axe-core";

/** Fails if axe finds anything, or the page is wider than its window. */
export async function audit(app, where) {
  await app.frames();
  await app.page.evaluate(axe.source);
  const { violations } = await app.page.evaluate(() => window.axe.run());
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(found, [], where);
  const overflow = await app.page.evaluate(
    () => document.documentElement.scrollWidth - visualViewport.width,
  );
  assert.ok(overflow < 1, `${where} is ${overflow} px too wide`);
}
