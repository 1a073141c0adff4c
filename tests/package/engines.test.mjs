import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import semver from "semver";
import { root } from "../../scripts/setup.mjs";

// The overrides in package.json hold ESLint's cache at versions that pass this.
test("every locked package accepts the oldest Node that we do", () => {
  const { packages } = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  const oldest = semver.minVersion(packages[""].engines.node);
  const refusing = Object.keys(packages).filter(
    (name) => !semver.satisfies(oldest, packages[name].engines?.node ?? "*"),
  );
  assert.deepEqual(refusing, []);
});
