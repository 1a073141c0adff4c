// Runs a learner's code on its cases, and gives the verdict with what there is to replay.

import { type Message, message } from "../i18n/message";
import { type ProgramVerdict, judgeQueens } from "../wasm/gridtrace";
import type { Ask, BoardText, Failure, Replay, Square } from "./protocol";

export const SOURCE_LIMIT_KB = 256;
/** The first with solutions to tell by; the last that is run after a failure; the last of all. */
const SIZES = { telling: 4, small: 6, all: 8 };
const OUTPUT_SHOWN = 20_000;

export type Expect = ProgramVerdict["expect"];

export interface Result extends Replay {
  isCorrect: boolean;
  /** It begins with "Correct" or "Not correct". */
  verdict: Message[];
  /** What a whole program was judged as looking for. */
  expect?: Expect;
  /** The board that is replayed. */
  board?: BoardText;
  failure?: Failure;
  /** The end of what it printed for that board. */
  output: string;
  /** The variables that can be drawn as a board, and the one that is. */
  variables?: string[];
  variable?: string | null;
  /** Only the opening is recorded so far. This gives a longer recording to take its place. */
  rest?: () => Promise<Replay & { output?: string }>;
  /** The call that an exercise's function got wrong. */
  call?: string;
}

export interface Choices {
  size: number;
  expect?: Expect;
  variable?: string;
  /** Records up to a million steps, and not only as many as are ready at once. */
  isWhole?: boolean;
}

function failed(failure: Failure, size?: number, output = ""): Result {
  const { kind, line, detail } = failure;
  const verdict = [
    message(size ? "program.fails-at" : "program.not-correct", { size: size ?? 0 }),
    message(`program.failure.${kind}`, { detail, limit: SOURCE_LIMIT_KB }),
    ...(line
      ? [
          message(line > 0 ? "program.line" : "program.given-line", {
            line: String(Math.abs(line)),
          }),
        ]
      : []),
  ];
  return { isCorrect: false, verdict, failure, output: output.slice(-OUTPUT_SHOWN) };
}

function refusalOf(source: string): Result | undefined {
  const isLong = new Blob([source]).size > SOURCE_LIMIT_KB * 1000;
  return isLong ? failed({ kind: "long", line: 0, detail: "" }) : undefined;
}

const likely = (cause: string | null | undefined): Message[] =>
  cause ? [message("program.likely", { cause: message(`program.cause.${cause}`) })] : [];

/** The last word of the key of the judge's own likely cause. */
function causeIn({ cause }: ProgramVerdict): string | null {
  const inner = cause?.args[0]?.[1] as Message | undefined;
  return inner?.key.split(".").at(-1) ?? null;
}

function wrongQueens({ exhibits }: ProgramVerdict): Square[] {
  const drawing = exhibits.find(([caption]) => caption.key === "judge.its-answer")?.[1] ?? "";
  const signs = drawing.split("\n").map((row) => row.split(" "));
  return signs.flatMap((row, r) =>
    row.flatMap((sign, c): Square[] => (sign === "Q" ? [[r, c]] : [])),
  );
}

interface Trials {
  /** For N = 1, 2 and so on. */
  outputs: string[];
  /** What ended the run on the next size. */
  stop?: Result;
}

async function runUpTo(ask: Ask, source: string, largest: number, trials: Trials): Promise<void> {
  while (!trials.stop && trials.outputs.length < largest) {
    const size = trials.outputs.length + 1;
    const { output = "", failure } = await ask("run", source, size);
    if (failure) trials.stop = failed(failure, size, output);
    else trials.outputs.push(output);
  }
}

/** A whole program for N-Queens. */
export async function examine(ask: Ask, source: string, choices: Choices): Promise<Result> {
  const refusal = refusalOf(source);
  if (refusal) return refusal;
  const { failure, seeksAll = false } = await ask("read", source);
  if (failure) return failed(failure);

  const trials: Trials = { outputs: [] };
  const { outputs } = trials;
  const judge = (): ProgramVerdict | undefined =>
    outputs.length > 0 ? judgeQueens(outputs, choices.expect, seeksAll) : undefined;
  await runUpTo(ask, source, SIZES.small, trials);
  if (judge()?.finding === "correct") await runUpTo(ask, source, SIZES.all, trials);
  const [judgement, { stop }, variable] = [judge(), trials, choices.variable ?? null];
  const shown = (size: number): Pick<Result, "board" | "output"> => ({
    board: size,
    output: outputs[size - 1]?.slice(-OUTPUT_SHOWN) ?? "",
  });

  // A search that is right on the small boards and only slow on the next is not wrong.
  const isSlow = stop?.failure?.kind === "time" && outputs.length >= SIZES.telling;
  if (
    !judgement ||
    (stop && !isSlow && (judgement.finding !== "wrong" || outputs.length < SIZES.telling))
  ) {
    const size = outputs.length + 1;
    const hangs = stop?.failure?.line === 0;
    const replay = hangs ? {} : await ask("record", source, size, variable, null, "opening");
    return { ...replay, ...(stop as Result), failure: stop?.failure, board: size };
  }

  const { finding, expect, passed, summary } = judgement;
  if (finding !== "wrong") {
    const isCorrect = finding === "correct";
    const verdict = isCorrect
      ? [message(`program.correct.${expect}`, { size: passed })]
      : [message("program.not-correct"), summary];
    if (isSlow) verdict.push(message("program.slow", { size: outputs.length + 1 }));
    const record = (length: "opening" | "usual" | "whole") =>
      ask("record", source, choices.size, variable, null, length);
    const replay = await record(choices.isWhole ? "whole" : "opening");
    const rest = replay.recording?.isCut && !choices.isWhole ? () => record("usual") : undefined;
    // Its total is right, but it also lists something for each solution: 10 for N = 5, and 4 for 6.
    const listsBlanks =
      replay.aliasing === "same-list" && (outputs[4]?.length ?? 0) > (outputs[5]?.length ?? 0) + 6;
    if (isCorrect && expect === "count" && listsBlanks && !choices.expect)
      return examine(ask, source, { ...choices, expect: "all" });
    if (!isCorrect) verdict.push(...likely(replay.aliasing));
    const output =
      (isCorrect && replay.output) || shown(isCorrect ? choices.size : passed + 1).output;
    const board = choices.size;
    return { ...replay, failure: undefined, isCorrect, verdict, expect, rest, board, output };
  }

  const [size, judged] = [passed + 1, causeIn(judgement)];
  const wrong = { cause: judged, queens: wrongQueens(judgement), seeksAll: expect !== "one" };
  const replay = await ask("record", source, size, variable, wrong, "usual");
  // It finds them all, and chooses to show only some.
  const showsSome = replay.cause === "lost" && expect === "all" && !choices.expect;
  if (showsSome && judgeQueens(outputs, "one", false).finding === "correct")
    return examine(ask, source, { ...choices, expect: "one" });
  const cause = replay.cause ?? judged;
  const verdict = [summary, ...likely(cause)];
  return {
    ...replay,
    ...shown(size),
    failure: undefined,
    isCorrect: false,
    verdict,
    expect,
    cause,
  };
}

/** One function of an exercise. If it is right, the whole program is run on `board`. */
export async function attempt(
  ask: Ask,
  exercise: { name: string; given: string },
  source: string,
  board: BoardText,
  isWhole = false,
): Promise<Result> {
  const refusal = refusalOf(source);
  if (refusal) return refusal;
  const reply = await ask(
    "attempt",
    exercise.name,
    exercise.given,
    source,
    board,
    isWhole ? "whole" : "usual",
  );
  const { failure, fault, passed = 0, output = "", cause } = reply;
  if (failure) return failed(failure, undefined, output);
  const verdict = fault
    ? [
        message("program.not-correct"),
        message(`exercise.fault.${fault.key}`, fault),
        ...likely(cause),
      ]
    : [message("exercise.correct", { count: passed })];
  return { ...reply, failure: undefined, output, isCorrect: !fault, verdict, call: fault?.call };
}
