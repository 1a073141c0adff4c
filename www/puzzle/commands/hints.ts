// Help for a player. `Hint` tells of a wrong mark first, and otherwise gives a move as where to
// look, why, and the move. `Check` reveals no move.

import { isCell } from "../../canvas/slots";
import { isOnBoard, topologyOf } from "../../canvas/topology";
import { type Action, type Message, message } from "../../i18n/message";
import type { Point } from "../../player/argument";
import { action, atPoint, sentence } from "../../player/sentence";
import type { BoardSnapshot, Place, ShownHint } from "../../wasm/gridtrace";
import type { PuzzleState } from "../state/state";
import { erase, rewind, setMarks } from "./moves";
import { noteHint, noteMistakes } from "./tally";

/** Premises beyond so many would light half the board. */
const MOST_PREMISES_NEAR = 12;
const THINKING = message("activity.thinking");

interface Move extends Omit<ShownHint, "status" | "mistakes"> {
  /** The board that it argues from, if that is not the one in view. */
  board?: BoardSnapshot;
}

/** The cells at and beside the hint's places: near enough to find it, without giving it away. */
function surroundings(board: BoardSnapshot, { changes, premises }: Move): Place[] {
  const near = premises.length <= MOST_PREMISES_NEAR ? premises : [];
  const cells = [...changes.map(({ at }) => at), ...near].flatMap((place) =>
    isCell(place) ? [place] : topologyOf(board).flanks(place),
  );
  return cells.filter((cell) => isOnBoard(board, cell));
}

/** `made` is said once the move has been made for the player. */
export function offerMove(
  state: PuzzleState,
  hint: Move,
  made = message("hint.made"),
  onMade?: () => void,
): void {
  const { presenter, session } = state;
  const { premises, changes, reason, outline, beats, board } = hint;
  const ground = board && { board };
  const make = (): void => {
    onMade?.();
    setMarks(
      state,
      changes.map(({ at, to }) => [at, to]),
    );
    if (session.board.value.solved) return;
    const spotlight = { changes, reason };
    presenter.show({ sentence: sentence(made, "hint"), overlay: { spotlight } });
  };
  // A lone card says more than the headline does.
  const words = (outline.length === 1 && outline[0]?.message) || hint.sentence;
  const headline = sentence(words, "hint", action("hint.button.move", make));
  // With no technique to find, there is nothing to hold back.
  if (!state.genre.graded)
    return presenter.show({
      sentence: headline,
      overlay: { spotlight: { premises, changes } },
      next: make,
    });
  const explain = (point: Point | undefined): void =>
    presenter.show({
      sentence: atPoint(headline, hint, point, explain),
      overlay: {
        ...ground,
        spotlight: { premises, reason, outline, beats, point, sentence: words },
      },
      next: make,
    });
  const begin = (): void => explain(outline.length > 1 ? { card: 0 } : undefined);
  presenter.show({
    sentence: sentence(hint.look, "hint", action("hint.button.why", begin)),
    overlay: {
      ...ground,
      area: state.genre.whereToLook?.(hint) ?? surroundings(session.board.value, hint),
      spotlight: { sentence: hint.look },
    },
    next: begin,
  });
}

/** A wrong mark that came in with a picture or a link has no move to go back to. */
function rewinding(state: PuzzleState, moves: number | null | undefined): Action[] {
  return moves ? [action("check.rewind", () => rewind(state, moves))] : [];
}

function reportMistakes(state: PuzzleState, hint: ShownHint, goBack: Action[]): void {
  const [{ presenter }, wrong, count] = [state, hint.mistakes, hint.mistakes.length];
  const remedies = [action("hint.button.erase", () => erase(state, wrong), { count }), ...goBack];
  const ring = (words: Message): void =>
    presenter.show({ sentence: sentence(words, "conflict", ...remedies), overlay: { wrong } });
  if (!state.genre.graded) return ring(hint.sentence);
  const reveal = (): void => ring(message("hint.ringed", { count }));
  presenter.show({
    sentence: sentence(hint.sentence, "conflict", action("hint.button.show", reveal), ...goBack),
    next: reveal,
  });
}

export async function hint(state: PuzzleState): Promise<void> {
  const { presenter, session, engine, clock } = state;
  clock.noteMove();
  const next = presenter.answer.value?.next;
  if (next) return next();
  // An impatient second press must not start the search again.
  if (presenter.question.progress.value?.label === THINKING) return;
  const { fullHints } = state.genre;
  const leadsOn = state.services.settings[fullHints ?? "hintLines"].value;
  // A genre's own setting promises the whole way.
  const goal = !leadsOn ? "move" : fullHints ? "line" : "argument";
  const skipsObvious = state.genre.hintsSkipObvious;
  await presenter.ask(
    THINKING,
    async (options) => {
      const hintAt = (position: string): Promise<ShownHint> =>
        engine.run("hint", [state.genre.name, position, goal, state.lastMove], options);
      const shown = skipsObvious ? session.game.position(true) : session.position.value;
      const own = session.game.position(false);
      let found = await hintAt(shown);
      if (found.status !== "mistake") return { found };
      // Crosses that were filled in for the player go when the mark behind them does.
      if (shown !== own) found = await hintAt(own);
      const checked = await engine.run("check", [state.genre.name, session.game.save()], options);
      return { found, moves: checked.standing === "wrong" ? checked.rewind : null };
    },
    ({ found, moves }) => {
      if (found.status === "move" || found.status === "mistake") noteHint(state, found.reason);
      const board = skipsObvious && session.game.snapshot(true, true);
      if (found.status === "move") offerMove(state, { ...found, board });
      else if (found.status === "mistake") reportMistakes(state, found, rewinding(state, moves));
      else presenter.say(found.sentence, found.status === "solved" ? "solution" : "conflict");
    },
  );
}

function remedies(state: PuzzleState, moves: number | null): Action[] {
  const show = async (): Promise<void> => {
    await hint(state);
    state.presenter.answer.value?.next?.();
  };
  return moves ? rewinding(state, moves) : [action("hint.button.show", show)];
}

export function check(state: PuzzleState): Promise<void> {
  const { presenter, session, engine } = state;
  return presenter.ask(
    message("activity.checking"),
    (options) => engine.run("check", [state.genre.name, session.game.save()], options),
    (checked) => {
      noteMistakes(state);
      const actions = checked.standing === "wrong" ? remedies(state, checked.rewind) : [];
      const tone = checked.standing === "right" ? "solution" : "conflict";
      const reason = state.genre.deadEnd?.(session.position.value);
      presenter.show({
        sentence: sentence(
          reason?.sentence ?? message(`check.${checked.standing}`),
          tone,
          ...actions,
        ),
        overlay: reason && { spotlight: { premises: reason.premises } },
      });
    },
  );
}
