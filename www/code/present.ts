// What My code says and shows, worked out from its state.

import { MARK, markOf, slotOf } from "../canvas/slots";
import { type Action, type Message, message } from "../i18n/message";
import { type Sentence, action, sentence, stepSentence } from "../player/sentence";
import type { Scene } from "../puzzle/state/scene";
import type { Place } from "../wasm/gridtrace";
import { onwardFrom } from "./onward";
import type { Square } from "./protocol";
import { SOURCES } from "./sources";
import type { Examined, Workspace } from "./workspace";

const EXAMPLE = `${SOURCES["exercises/given/queens.py"]}\n\nsolve(8)\nfor solution in solutions:\n    print(solution)\n`;

const cellAt = ([row, column]: Square): Place => ["cell", row, column];

export function nameOfSquare([row, column]: Square, first: Square = [0, 0]): Message {
  return message("program.square", { row: row + first[0], column: column + first[1] });
}

/** The judge counts squares from one, but the board here is numbered as the program counts. */
function renumbered(words: Message, first?: Square): Message {
  const args = Object.fromEntries(words.args);
  if (words.key === "queens.square")
    return nameOfSquare([Number(args.row) - 1, Number(args.column) - 1], first);
  return {
    ...words,
    args: words.args.map(([name, value]) => [
      name,
      typeof value === "object" ? renumbered(value, first) : value,
    ]),
  };
}

const isCut = ({ recording, rest }: Examined): boolean => !!recording?.isCut && !rest;

const cutOf = ({ recording }: Examined): Message =>
  message("program.cut", { count: recording?.tops.length ?? 0 });

function remarksOn(result: Examined): Message[] {
  const { mistake, recording, variables, variable } = result;
  const [square = "", by = ""] =
    mistake?.squares.map((at) => nameOfSquare(at, recording?.first)) ?? [];
  const unseen = variables?.length ? "program.pick-board" : "program.no-board";
  return [
    ...(mistake ? [message(`program.mistake.${mistake.kind}`, { square, by })] : []),
    ...(variable === null ? [message(unseen)] : []),
    ...(isCut(result) ? [cutOf(result)] : []),
  ];
}

/** Commands of the screen, which a sentence may offer. */
interface Offers {
  race: () => void;
  /** There is none while the editor stands beside the board. */
  toCode?: () => void;
}

function recordMore(workspace: Workspace, result: Examined): Action[] {
  const hasMore = result.isCorrect && isCut(result) && !result.isWhole;
  return hasMore ? [action("program.record-all", () => workspace.run(true))] : [];
}

function verdictOf(workspace: Workspace, result: Examined, { race, toCode }: Offers): Sentence {
  const { genre, exercise, copy } = workspace;
  const actions = [
    ...(exercise.value ? [onwardFrom(exercise.value, (task) => (copy.value = task))] : []),
    ...(genre.takesPrograms && result.recording && !result.rest
      ? [action("program.race", race)]
      : []),
    ...recordMore(workspace, result),
  ];
  const verdict = result.verdict.map((words) => renumbered(words, result.recording?.first));
  const parts = [...verdict, ...remarksOn(result)];
  if (result.isCorrect) return sentence(parts, "solution", ...actions);
  return sentence(parts, "conflict", ...(toCode ? [action("program.to-code", toCode)] : []));
}

export function sentenceOf(workspace: Workspace, offers: Offers): Sentence {
  const { work, notice, result, player, exercise, source } = workspace;
  const examined = result.value;
  if (workspace.state.presenter.sentence) return workspace.state.presenter.sentence;
  if (work.value) return sentence(message(`program.${work.value.stage}`));
  if (notice.value) return sentence(notice.value, "conflict");
  if (!examined && exercise.value) return sentence(message("exercise.invitation"));
  if (!examined && source.value.trim()) return sentence(message("program.ready"));
  if (!examined) {
    const example = action("program.example", () => workspace.edit(EXAMPLE));
    return sentence(message("program.invitation"), "plain", example);
  }
  if (workspace.isHome.value)
    return workspace.isCurrent.value
      ? verdictOf(workspace, examined, offers)
      : sentence(message("program.changed"));
  const key = examined.mistake ? "program.to-mistake" : "program.to-verdict";
  const back = action(key, () => player.seek(examined.home));
  if (isCut(examined) && player.moment.value.position === examined.recording?.tops.length)
    return sentence(cutOf(examined), "plain", ...recordMore(workspace, examined), back);
  return stepSentence(player, back) ?? sentence(message("program.at-start"), "plain", back);
}

export function sceneOf({ board, player, result, isHome }: Workspace): Scene {
  const [{ step }, solver] = [player.moment.value, player.board.value];
  const mistake = isHome.value ? result.value?.mistake : undefined;
  const scene = { board: board.value, solver, spotlight: step ?? undefined };
  const [square] = mistake?.squares ?? [];
  if (!step || !square || mistake?.kind !== "left-behind") return scene;
  return { ...scene, spotlight: { ...step, figures: [{ shape: "clash", at: cellAt(square) }] } };
}

/** The squares of a solution that the program misses, but for those on which it has a queen. */
export function missedOf({ board, player, result, isHome }: Workspace): Place[] {
  const missed = isHome.value ? (result.value?.mistake?.missed ?? []) : [];
  const isFree = (at: Place): boolean =>
    markOf(player.board.value?.[slotOf(board.value, at)]) !== MARK.queen;
  return missed.map(cellAt).filter(isFree);
}

/** The line of the learner's own code that is lit, and that of the given code. Zero is none. */
export function linesOf({
  result,
  top,
  isHome,
  isCurrent,
}: Workspace): [own: number, given: number] {
  const { failure, recording } = result.value ?? {};
  const lines = isHome.value && failure?.line ? [failure.line] : [];
  for (
    let call = recording?.calls[top.value];
    call && lines.length < 100;
    call = recording?.calls[call[0]]
  )
    lines.push(call[2]);
  const own = isCurrent.value ? lines.find((line) => line > 0) : 0;
  return [own ?? 0, -(lines.find((line) => line < 0) ?? 0)];
}
