import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogueOf, format } from "../../www/i18n/format.ts";

function formsOf(language, forms, counts) {
  const catalogue = catalogueOf(language, { key: `{count|${forms}}` });
  return counts.map((count) => format(catalogue, { key: "key", args: [["count", count]] }));
}

test("a number takes the form that its language gives it", () => {
  assert.deepEqual(formsOf("en", "a|b", [0, 1, 1n, 1.5, 21]), ["b", "a", "a", "b", "b"]);
  assert.deepEqual(formsOf("fr", "a|b", [0, 1, 2]), ["a", "a", "b"]);
  assert.deepEqual(formsOf("zh-CN", "|等", [1, 2]), ["", "等"]);
  assert.deepEqual(formsOf("ru", "a|b|c", [21, 3, 11]), ["a", "b", "c"]);
});
