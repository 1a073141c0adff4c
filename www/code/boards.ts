// Between a board as the engine has it and the rows that a program is given.

import { refusal } from "../engine/refusal";
import { type BoardSnapshot, readPuzzles } from "../wasm/gridtrace";

export const rowsOf = ({ clues, rows, cols }: BoardSnapshot): string[] =>
  Array.from({ length: rows }, (_, row) => [...clues].slice(row * cols, (row + 1) * cols).join(""));

export function positionOfRecord(genre: string, record: object): string {
  const [entry] = readPuzzles(genre, JSON.stringify(record));
  if (entry && "refusal" in entry) throw refusal(entry.refusal);
  return entry?.position ?? "";
}
