// Versioned records in the browser's storage. What cannot be read is reported, never written over.

const PREFIX = "gridtrace.";

export type StorageFault = "blocked" | "full" | "corrupt" | "newer";
export type Stored = Record<string, unknown>;

/** One kind of record, with its own version: one more than it has upgrades. */
export interface RecordKind<Value> {
  /** The first takes version 1 to version 2, and so on. */
  upgrades: ((older: Stored) => Stored)[];
  isWhole(record: Stored): record is Stored & Value;
}

/** The part of `localStorage` that records need. */
export type KeyValueStorage = Pick<
  Storage,
  "getItem" | "setItem" | "removeItem" | "key" | "length"
>;

/** Lasts as long as the page. */
export function memoryStorage(): KeyValueStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
    key: (index) => [...items.keys()][index] ?? null,
    get length() {
      return items.size;
    },
  };
}

/** Brings a record's text up to the present version. */
export function parseRecord<Value>(
  kind: RecordKind<Value>,
  text: string,
): (Stored & Value) | "corrupt" | "newer" {
  let stored: Stored | null;
  try {
    stored = JSON.parse(text) as Stored | null;
  } catch {
    return "corrupt";
  }
  const version = stored?.version;
  if (!stored || typeof version !== "number" || !Number.isInteger(version) || version < 1)
    return "corrupt";
  if (version > kind.upgrades.length + 1) return "newer";
  const record = kind.upgrades.slice(version - 1).reduce((older, next) => next(older), stored);
  return kind.isWhole(record) ? record : "corrupt";
}

export function nameOfKey(key: string | null): string | undefined {
  return key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;
}

export class Records {
  /** What the browser would not store lasts at least as long as the page. */
  readonly #unstored = new Map<string, string>();

  /** `storage` throws where the browser blocks storage. */
  constructor(
    private readonly storage: () => KeyValueStorage,
    readonly report: (fault: StorageFault) => void,
  ) {}

  /** Gives `undefined` if there is no such record, and `null` if there is one that cannot be read. */
  read<Value>(kind: RecordKind<Value>, name: string): (Stored & Value) | null | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const record = parseRecord(kind, text);
    if (typeof record !== "string") return record;
    this.report(record);
    return null;
  }

  write<Value>(kind: RecordKind<Value>, name: string, record: Value): void {
    this.writeText(name, JSON.stringify({ ...record, version: kind.upgrades.length + 1 }));
  }

  text(name: string): string | undefined {
    const stored = (): string | null => this.storage().getItem(PREFIX + name);
    return this.#unstored.get(name) ?? this.#attempt(stored) ?? undefined;
  }

  writeText(name: string, text: string): void {
    this.#unstored.set(name, text);
    this.#attempt(() => {
      this.storage().setItem(PREFIX + name, text);
      this.#unstored.delete(name);
    });
  }

  remove(name: string): void {
    this.#unstored.delete(name);
    this.#attempt(() => this.storage().removeItem(PREFIX + name));
    this.#retry();
  }

  /** Does work that counts only if it is stored. Gives `undefined`, and holds nothing back, if it is not. */
  durably<Result>(work: (records: Records) => Result): Result | undefined {
    this.#retry();
    const direct = new Records(this.storage, () => {});
    const result = work(direct);
    return direct.#unstored.size === 0 ? result : undefined;
  }

  names(): string[] {
    const stored = this.#attempt(() => {
      const storage = this.storage();
      return Array.from(
        { length: storage.length },
        (_, at) => nameOfKey(storage.key(at)) ?? [],
      ).flat();
    });
    return [...new Set([...(stored ?? []), ...this.#unstored.keys()])];
  }

  /** There may be room by now for what had none. */
  #retry(): void {
    for (const [name, text] of [...this.#unstored]) this.writeText(name, text);
  }

  #attempt<Result>(use: () => Result): Result | undefined {
    try {
      return use();
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.report(isFull ? "full" : "blocked");
      return undefined;
    }
  }
}
