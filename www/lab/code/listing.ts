// The lines of a listing, whether pseudo-code from the catalogue or a whole program.

import { listing } from "../../i18n";
import type { Lab } from "../lab";

export const LANGUAGES = ["pseudo", "python", "java"] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Line {
  text: string;
  /** What steps and breakpoints know it by. */
  key?: string;
}

/** How a program in listings/ gives a line its key. */
const KEY = /\s+(?:#|\/\/) line: (\S+)$/;
/** The position of an empty board that a size alone gives: that, and the version of its marks. */
const BARE_SIZE = /^\d+\/\d$/;
const TOKEN =
  /((?:#|\/\/) .*$|^\/\/$)|("[^"]*"|'[^']*')|\b(def|if|elif|else|for|while|in|not|and|or|return|continue|import|from|class|static|void|new|enum|None|True|False|null|true|false)\b/g;
const TOKEN_KINDS = ["comment", "string", "keyword"];

export function linesOf(lab: Lab, language: Language): Line[] {
  const { strategy, order } = lab.variant.value;
  const program = language !== "pseudo" && lab.strategy.value.programs?.[language];
  if (program) {
    const lines = program.trimEnd().split(/\r?\n/);
    const keys = lines.map((line) => KEY.exec(line)?.[1]);
    // A key that comes twice is first in the search of a bare size, and then in that round marks.
    const isBare = BARE_SIZE.test(lab.bench.position.value);
    return lines.map((line, index) => {
      const key = keys[index];
      const isRun = index === (isBare ? keys.indexOf(key) : keys.lastIndexOf(key));
      return { text: line.replace(KEY, ""), key: isRun ? key : undefined };
    });
  }
  // An order may reword some of the lines.
  const reworded = new Map(listing(`code.${lab.bench.puzzle}.${order}`));
  return listing(`code.${lab.bench.puzzle}.${strategy}`).map(([key, text]) => ({
    key,
    text: reworded.get(key) ?? text,
  }));
}

/** A line of a program, cut into plain text and what is set apart. */
export function tokensOf(line: string): { text: string; kind?: string }[] {
  const kinds = [undefined, ...TOKEN_KINDS];
  const pieces = line
    .split(TOKEN)
    .map((text, index) => ({ text, kind: kinds[index % kinds.length] }));
  return pieces.filter(({ text }) => text);
}
