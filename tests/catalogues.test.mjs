import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../scripts/setup.mjs";

const read = (...path) => readFileSync(join(root, ...path), "utf8");
const entries = (language) =>
  readdirSync(join(root, "locales", language)).flatMap((part) =>
    Object.entries(JSON.parse(read("locales", language, part))),
  );
const placeholders = (template) =>
  [...new Set([...template.matchAll(/\{([^{}|]*)/g)].map(([, name]) => name))].sort();
const shape = (language) =>
  Object.fromEntries(entries(language).map(([key, template]) => [key, placeholders(template)]));

for (const language of readdirSync(join(root, "locales")).filter((name) => name !== "en")) {
  test(`${language} has the keys and placeholders of English`, () => {
    assert.deepEqual(shape(language), shape("en"));
  });
}

test("no key is in two parts of the catalogue", () => {
  const keys = entries("en").map(([key]) => key);
  assert.deepEqual(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    [],
  );
});

test("every key that the source spells out is in the catalogue", () => {
  const sources = ["www", "src"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter((file) => /\.(tsx?|rs)$/.test(file))
      .map((file) => read(folder, file)),
  );
  const used = sources.flatMap((source) => [
    ...source.matchAll(/\b(?:t|notify|action|fetched|message!?)\(\s*"([^"]+)"/g),
  ]);
  const known = shape("en");
  assert.ok(used.length > 200);
  assert.deepEqual(
    used.map(([, key]) => key).filter((key) => !(key in known)),
    [],
  );
});
