// The command line, for tests in JavaScript. `npm test` has built it.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { cargoTarget } from "../scripts/setup.mjs";

export const PROGRAM = join(cargoTarget, "debug/gridtrace");

/** Runs a command, given as its words, with `--json`. Gives the objects that it printed. */
export function gridtrace(command, input) {
  const args = [...command.split(" "), "--json"];
  const options = { input, encoding: "utf8", maxBuffer: 2 ** 28, stdio: "pipe" };
  const output = execFileSync(PROGRAM, args, options);
  return output
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
