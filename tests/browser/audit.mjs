import assert from "node:assert/strict";
import axe from "axe-core";

/** Fails if axe finds anything, or the page is wider than its window. */
export async function audit(app, where) {
  await app.frames();
  if (!(await app.page.evaluate(() => "axe" in window))) await app.page.evaluate(axe.source);
  // Describing all that passes, and sending it here, would take most of the time.
  const violations = await app.page.evaluate(
    async () => (await window.axe.run({ resultTypes: ["violations"] })).violations,
  );
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(found, [], where);
  const overflow = await app.page.evaluate(
    () => document.documentElement.scrollWidth - visualViewport.width,
  );
  assert.ok(overflow < 1, `${where} is ${overflow} px too wide`);
}
