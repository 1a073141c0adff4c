// The manual's own examples, run as a reader would run them. The Rust ones are doc tests.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { findProgram, root } from "../scripts/setup.mjs";
import { PROGRAM } from "./command.mjs";

/** The files that the examples take a reader to have. */
const FILES = {
  "photo.jpg": "tests/data/pictures/tilted-print-1.jpg",
  "screenshot.png": "tests/data/pictures/phone-light-1.png",
};
const skip = !findProgram("bash") && "the examples are for bash";

function blocksOf(page, language) {
  const text = readFileSync(join(root, "docs", page), "utf8");
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms"))].map(
    ([, block]) => block,
  );
}

function shellFor(context) {
  const cwd = mkdtempSync(join(tmpdir(), "gridtrace-manual-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  for (const [name, file] of Object.entries(FILES)) cpSync(join(root, file), join(cwd, name));
  const env = { ...process.env, PATH: dirname(PROGRAM) + delimiter + process.env.PATH };
  return (script) =>
    spawnSync("bash", ["-eo", "pipefail", "-c", script], { cwd, env, encoding: "utf8" });
}

const isOnlyOurs = (block) => /^(gridtrace .*\n)+$/.test(block);

for (const page of readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"))) {
  const [scripts, sessions] = [blocksOf(page, "sh").filter(isOnlyOurs), blocksOf(page, "console")];
  if (scripts.length + sessions.length === 0) continue;
  test(`the commands of ${page} work, and print what it shows`, { skip }, (context) => {
    const shell = shellFor(context);
    for (const script of scripts) {
      const { status, stderr } = shell(script);
      assert.equal(status, 0, script + stderr);
    }
    for (const turn of sessions.flatMap((session) => session.split(/^\$ /m).slice(1))) {
      const [command, ...printed] = turn.split("\n");
      assert.equal(shell(command).stdout, printed.join("\n"), command);
    }
  });
}

test("the npm module's example prints what its comments say", () => {
  const [example] = blocksOf("command-line.md", "js");
  const options = { cwd: root, encoding: "utf8" };
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
    ...options,
    input: example,
  });
  const said = [...example.matchAll(/; \/\/ (.*)/g)].map(([, comment]) => comment);
  assert.ok(said.length > 0);
  assert.deepEqual(stdout.trim().split("\n").slice(-said.length), said, stderr);
});
