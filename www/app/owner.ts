// Where something that is pasted or dropped belongs.

import { GENRES } from "../genres";
import { MOST_BYTES_READ, readText } from "../platform/decode";
import type { Received } from "../platform/inbox";
import { isPicture } from "../platform/picture";
import { hashOfLink, parseRoute } from "../platform/route";
import type { GenrePage } from "../puzzle/parts/page";
import { genreOf, readPuzzles } from "../wasm/gridtrace";
import { genreNamed, viewAt } from "./views";

/** A graded genre reads a link to one of its puzzles as it does any text, and says what it opened. */
export function linkToFollow(text: string): string | undefined {
  const hash = hashOfLink(text);
  const route = parseRoute({ hash: hash ?? "" });
  return viewAt(route) && !(route.path && genreNamed(route.view)?.graded) ? hash : undefined;
}

const reads = ({ name }: GenrePage, text: string): boolean =>
  readPuzzles(name, text).some((entry) => "position" in entry);

/** It stays with the `current` genre unless it is plainly another's. */
export async function ownerOf(content: Received, current = GENRES[0]): Promise<GenrePage> {
  const first = (Array.isArray(content) ? content[0] : content) ?? "";
  const isFile = first instanceof File;
  if (isFile && (await isPicture(first)))
    return [current, ...GENRES].find(({ proofing }) => proofing) ?? current;
  const text = (isFile ? await readText(first) : first.slice(0, MOST_BYTES_READ)) ?? "";
  // A file was not written with this view in mind, so any genre that can read it may have it.
  const readers = isFile ? [current, ...GENRES] : [];
  return genreNamed(genreOf(text)) ?? readers.find((genre) => reads(genre, text)) ?? current;
}
