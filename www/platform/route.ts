// The address after "#": a view's name, its own path, and a query.

export interface Address {
  hash: string;
  /** Kept with the entry in the browser's history, but not in a link: which saved game it showed. */
  memo?: string;
}

export interface Route extends Address {
  view: string;
  path: string;
  query: URLSearchParams;
}

export function parseRoute({ hash, memo }: Address): Route {
  const [, view = "", path = "", query] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/.exec(hash) ?? [];
  return { hash, memo, view, path, query: new URLSearchParams(query) };
}

/** The step that a route asks for. */
export function stepOf({ query }: Route): number {
  const step = Number(query.get("step"));
  return Number.isSafeInteger(step) && step > 0 ? step : 0;
}

/** The choice that a text names, if it names one. */
export function oneOf<Choice extends string>(
  choices: readonly Choice[],
  text: string | null,
): Choice | undefined {
  return choices.find((choice) => choice === text);
}

export type Query = Record<string, string | number | false | undefined>;

/** Entries of `query` that are empty, zero or false are left out. */
export function withQuery(hash: string, query: Query): string {
  const pairs = Object.entries(query).filter(([, value]) => value);
  const tail = pairs.map(([name, value]) => `${name}=${value}`).join("&");
  return tail ? `${hash}${hash.includes("?") ? "&" : "?"}${tail}` : hash;
}

/** A path may end in a `?` clue, written `.` or `_`, which a chat would leave out of the link. */
export function hashFor(view: string, path: string, query: Query = {}): string {
  return withQuery(`#/${view}/${path.replace(/[._]$/, "$&/")}`, query);
}

/** The hash of a link that has the form of one of ours, if it is all of the text. */
export function hashOfLink(text: string): string | undefined {
  return /^\s*[^\s#]*(#\/[a-z]+\b\S*)\s*$/.exec(text)?.[1];
}
