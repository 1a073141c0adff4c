// The address after "#": a view's name, its own path, and a query.

export interface Route {
  view: string;
  path: string;
  query: URLSearchParams;
  /** What the view left with this entry of the browser's history. */
  memo: string | undefined;
}

/** Browsers ignore a page that rewrites its address much more often. */
const WRITE_INTERVAL_MS = 100;

let waiting: (() => void) | undefined;
let resting = false;

export function currentRoute(): Route {
  waiting = undefined;
  const [, view = "", path = "", query] =
    /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  const memo = typeof history.state === "string" ? history.state : undefined;
  return { view, path, query: new URLSearchParams(query), memo };
}

/** The step that a route asks for. */
export function stepOf({ query }: Route): number {
  const step = Number(query.get("step"));
  return Number.isSafeInteger(step) && step > 0 ? step : 0;
}

type Query = Record<string, string | number | false | undefined>;

/** Entries of `query` that are empty, zero or false are left out. */
export function hashFor(view: string, path: string, query: Query = {}): string {
  const pairs = Object.entries(query).filter(([, value]) => value);
  const tail = pairs.map(([name, value]) => `${name}=${value}`).join("&");
  return `#/${view}/${path}${tail && "?"}${tail}`;
}

/** Brings the address up to date without opening it. */
export function showHash(hash: string, memo?: string): void {
  const from = location.hash;
  waiting = () => {
    // The user may have gone elsewhere while this waited.
    if (location.hash !== from || (hash === from && history.state === (memo ?? null))) return;
    history.replaceState(memo ?? null, "", hash);
    resting = true;
    setTimeout(() => {
      resting = false;
      flush();
    }, WRITE_INTERVAL_MS);
  };
  // A view that is opening passes through step 0, which a reload must not find in the address.
  queueMicrotask(() => resting || flush());
}

function flush(): void {
  const write = waiting;
  waiting = undefined;
  write?.();
}

/** Keeps the address as it is in the browser's history, so that its Back button returns here. */
export function keepInHistory(): void {
  flush();
  history.pushState(null, "");
  resting = false;
}
