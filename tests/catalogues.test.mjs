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
const PRINTED = /\{([^{}|]*)\}/g;
/** Also those that only pick a singular or plural, which not every language has. */
const NAMED = /\{([^{}|]*)/g;
const placeholders = (template, pattern) =>
  [...new Set([...template.matchAll(pattern)].map(([, name]) => name))].sort();
const shape = (language, pattern = PRINTED) =>
  Object.fromEntries(entries(language).map(([key, text]) => [key, placeholders(text, pattern)]));

for (const language of readdirSync(join(root, "locales")).filter((name) => name !== "en")) {
  test(`${language} has the keys and placeholders of English`, () => {
    const [printed, named, theirs] = [shape("en"), shape("en", NAMED), shape(language, NAMED)];
    assert.deepEqual(Object.keys(theirs).sort(), Object.keys(named).sort());
    for (const [key, names] of Object.entries(theirs)) {
      for (const name of names) assert.ok(named[key].includes(name), `${key} adds ${name}`);
      for (const name of printed[key]) assert.ok(names.includes(name), `${key} lacks ${name}`);
    }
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
