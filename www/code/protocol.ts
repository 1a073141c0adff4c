// What the page asks of Python, and what comes back. `python/requests.py` is the other side.

export type Square = [row: number, column: number];

/** Lines of the code that an exercise gives are negative, and 0 is none. */
export interface Failure {
  kind: string;
  line: number;
  detail: string;
}

export type RecordedCall = [
  caller: number,
  name: string,
  line: number,
  numbers: string,
  data: number,
];

export interface Recording {
  /** As `Run.recorded` takes them. */
  steps: number[];
  /** For each step, the index of its innermost call, or -1. */
  tops: number[];
  calls: RecordedCall[];
  /** The lists and globals of calls, one `name = value` on each line. */
  texts: string[];
  /** What the program calls the top left square. */
  first: Square;
  /** A limit ended it early. */
  isCut: boolean;
}

export interface Mistake {
  kind: string;
  step: number;
  /** The square that it is about, and then any queen that attacks it. */
  squares: Square[];
  missed: Square[];
}

export interface Replay {
  recording?: Recording;
  mistake?: Mistake;
  cause?: string | null;
}

/** N for the queens, or else the rows of clues or regions. */
export type BoardText = number | string[];

/** How much is recorded: 2,000 steps, 40,000 or a million. */
type Length = "opening" | "usual" | "whole";

interface Wrong {
  cause: string | null;
  /** Those of a wrong board that it gave as an answer. */
  queens: Square[];
  seeksAll: boolean;
}

interface Requests {
  read(source: string): { seeksAll: boolean };
  run(source: string, size: number): { output: string };
  record(
    source: string,
    size: number,
    variable: string | null,
    wrong: Wrong | null,
    length: Length,
  ): Replay & {
    variables: string[];
    variable: string | null;
    output: string;
    aliasing: string | null;
  };
  attempt(
    exercise: string,
    given: string,
    source: string,
    board: BoardText,
    length: Length,
  ): Replay & {
    board: BoardText;
    passed: number;
    output: string;
    fault: { key: string; call: string; got: string; wanted: string };
  };
}

export type Reply<Name extends keyof Requests> = Partial<ReturnType<Requests[Name]>> & {
  failure?: Failure | null;
};

export type Ask = <Name extends keyof Requests>(
  name: Name,
  ...args: Parameters<Requests[Name]>
) => Promise<Reply<Name>>;
