// The page's Python, in Pyodide on this thread.

import { readFileSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { loadPyodide } from "pyodide";
import { root } from "../../scripts/setup.mjs";

const FOLDER = join(root, "www/code/python");
const files = readdirSync(FOLDER, { recursive: true }).filter((path) => path.endsWith(".py"));

export const SOURCES = Object.fromEntries(
  files.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(FOLDER, path), "utf8")]),
);

const python = await loadPyodide();
python.mountNodeFS("/gridtrace", FOLDER);
const answer = python.runPython(
  "import sys; sys.path.append('/'); from gridtrace.requests import answer; answer",
);

export const ask = async (...request) => JSON.parse(answer(JSON.stringify(request)));
