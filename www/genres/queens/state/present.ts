// What is shown of the state: the scene, its legend, the sentence and the address.

import { COLOURED_GUESSES, MARK, depthOf, markOf } from "../../../canvas/slots";
import { message } from "../../../i18n/message";
import { type Address, hashFor } from "../../../platform/route";
import { type Sentence, action, sentence, stepSentence } from "../../../player/sentence";
import { queensClashes } from "../../../wasm/gridtrace";
import { chooseMode, chooseRun, undo } from "./commands";
import type { Scene } from "./scene";
import type { QueensState } from "./state";

export function sceneOf({ mode, player, presenter, setup, stroke, start }: QueensState): Scene {
  const { step } = player.moment.value;
  const marks = mode.value === "watch" && !stroke.value && player.board.value;
  if (!step || !marks) return { ...setup.value, advice: presenter.answer.value?.overlay };
  const search = { strategy: start.value.strategy, step, own: setup.value.marks };
  return { marks, clashes: queensClashes(player.run), isSolved: step.kind === "solution", search };
}

export function legendOf({ marks, clashes, isSolved, search, advice }: Scene): string[] {
  const slots = Array.from(marks);
  const has = (mark: MARK): boolean => slots.some((slot) => markOf(slot) === mark);
  const depths = slots
    .filter((slot) => markOf(slot) === MARK.queen)
    .map((slot) => (isSolved ? 0 : depthOf(slot)));
  const oldest = search?.strategy === "repair" ? 0 : (search?.step.depth ?? 0) - COLOURED_GUESSES;
  const shown = {
    premise: !isSolved && (search?.step ?? advice)?.premises.length,
    attack: clashes.length || search?.step.figures.some(({ shape }) => shape === "ray"),
    "new-queen": depths.some((depth) => depth > Math.max(0, oldest)),
    "old-queen": depths.some((depth) => depth > 0 && depth <= oldest),
    attacked: has(MARK.attacked),
    blocked: has(MARK.blocked),
  };
  return Object.entries(shown).flatMap(([name, isShown]) => (isShown ? [name] : []));
}

function ofBoard(state: QueensState): Sentence {
  const [{ size, path, queens, clash, isSolved }, mode] = [state.setup.value, state.mode.value];
  const isEmpty = path === String(size);
  const actions =
    mode === "watch" && !isEmpty
      ? [
          action("watch.play-on", () => chooseMode(state, "play")),
          ...(state.past.value.length > 0 ? [action("history.undo", () => undo(state))] : []),
        ]
      : [];
  if (isSolved) return sentence(message("queens.solved-by-hand"), "solution");
  if (clash) return sentence(clash, "conflict", ...actions);
  const lead =
    isEmpty && mode !== "create"
      ? message("rules.queens", { size })
      : message("chess.going", { queens, size });
  return sentence(
    [lead, message(isEmpty || mode !== "watch" ? `chess.how.${mode}` : "chess.from-here")],
    "plain",
    ...actions,
  );
}

function ofEnd({ setup, player }: QueensState): Sentence {
  const [{ size, path }, { solutions: count }] = [setup.value, player.moment.value];
  const isEmpty = path === String(size);
  if (count > 0)
    return sentence(message(isEmpty ? "end.all" : "chess.end-all", { count }), "solution");
  const reason = message(isEmpty ? "queens.no-solution" : "queens.no-completion", { size });
  return sentence(message("chess.end-none", { reason }), "conflict");
}

export function sentenceOf(state: QueensState): Sentence {
  const { presenter, player, count } = state;
  const { setup, strategy, seed } = state.start.value;
  const { atEnd, step } = player.moment.value;
  const ofStep = state.mode.value === "watch" && !state.stroke.value && stepSentence(player);
  const counting = !step && count.job.progress.value?.label;
  if (presenter.sentence) return presenter.sentence;
  if (!ofStep) return counting ? sentence(counting) : ofBoard(state);
  if (setup.clash) return ofStep;
  if (strategy === "repair" && (step?.kind === "solution" || step?.reason === "gave-up"))
    return {
      ...ofStep,
      actions: [action("chess.reseed", () => chooseRun(state, { seed: seed + 1 }))],
    };
  return atEnd ? ofEnd(state) : ofStep;
}

export function addressOf({ mode, start, player }: QueensState): Address {
  const { setup, strategy, seed } = start.value;
  const step = mode.value === "watch" ? player.bookmark.value : 0;
  const query = {
    mode: mode.value !== "watch" && mode.value,
    strategy: (step > 0 || strategy !== "textbook") && strategy,
    seed: strategy === "repair" && seed,
    step,
  };
  return { hash: hashFor("queens", setup.path, query) };
}
