// Help for a player. `Hint` tells of a wrong mark first, and otherwise gives a move as where to
// look, why, and the move. `Check` reveals no edge.

import { MARK, isCell } from "../../../canvas/slots";
import { isOnBoard, topologyOf } from "../../../canvas/topology";
import { type Action, message } from "../../../i18n/message";
import { action, atBeat, sentence } from "../../../player/sentence";
import type { BoardSnapshot, Place, ShownHint } from "../../../wasm/gridtrace";
import { GENRE } from "../state/engine";
import { ownMark } from "../state/snapshot";
import type { SlitherlinkState } from "../state/state";
import { rewind, setMarks } from "./moves";
import { noteHint, noteMistakes } from "./tally";

/** Premises beyond so many would light half the board. */
const MOST_PREMISES_NEAR = 12;
/** The engine's own words ask for the move, which here is made for the player. */
const MADE = message("hint.made");
const THINKING = message("activity.thinking");

/** The cells at and beside the hint's edges: near enough to find it, without giving it away. */
function surroundings(board: BoardSnapshot, { changes, premises }: ShownHint): Place[] {
  const near = premises.length <= MOST_PREMISES_NEAR ? premises : [];
  const cells = [...changes.map(({ at }) => at), ...near].flatMap((place) =>
    isCell(place) ? [place] : topologyOf(board).flanks(place),
  );
  return cells.filter((cell) => isOnBoard(board, cell));
}

export function offerMove(state: SlitherlinkState, hint: ShownHint, onMade?: () => void): void {
  const { presenter, session } = state;
  const { premises, changes, reason, beats } = hint;
  const make = (): void => {
    onMade?.();
    setMarks(
      state,
      changes.map(({ at, to }) => [at, to]),
    );
    if (session.board.value.solved) return;
    const spotlight = { changes, reason };
    presenter.show({ sentence: sentence(hint.action, "hint"), overlay: { spotlight } });
  };
  const headline = sentence(hint.sentence, "hint", action("hint.button.move", make));
  const explain = (beat: number | undefined): void =>
    presenter.show({
      sentence: atBeat(headline, beats, beat, explain),
      overlay: { spotlight: { premises, reason, beats, beat, sentence: hint.sentence } },
      next: make,
    });
  const begin = (): void => explain(0);
  presenter.show({
    sentence: sentence(hint.look, "hint", action("hint.button.why", begin)),
    overlay: {
      area: surroundings(session.board.value, hint),
      spotlight: { sentence: hint.look },
    },
    next: begin,
  });
}

/** A wrong mark that came in with a picture or a link has no move to go back to. */
function rewinding(state: SlitherlinkState, moves: number | null | undefined): Action[] {
  return moves ? [action("check.rewind", () => rewind(state, moves))] : [];
}

function reportMistakes(state: SlitherlinkState, hint: ShownHint, goBack: Action[]): void {
  const { presenter, session } = state;
  // Crosses that were filled in for the player go when the mark behind them does.
  const wrong = hint.mistakes.filter(
    (place) => ownMark(session.board.value, place) !== MARK.unknown,
  );
  const count = wrong.length;
  const erase = (): void =>
    setMarks(
      state,
      wrong.map((place) => [place, "unknown"]),
    );
  const reveal = (): void =>
    presenter.show({
      sentence: sentence(
        message("hint.ringed", { count }),
        "conflict",
        action("hint.button.erase", erase, { count }),
        ...goBack,
      ),
      overlay: { wrong },
    });
  presenter.show({
    sentence: sentence(
      message(hint.sentence.key, { count }),
      "conflict",
      action("hint.button.show", reveal),
      ...goBack,
    ),
    next: reveal,
  });
}

export async function hint(state: SlitherlinkState): Promise<void> {
  const { presenter, session, tools, clock } = state;
  clock.noteMove();
  const next = presenter.answer.value?.next;
  if (next) return next();
  // An impatient second press must not start the search again.
  if (presenter.question.progress.value?.label === THINKING) return;
  const goal = state.services.settings.hintLines.value ? "line" : "move";
  await presenter.ask(
    THINKING,
    async (options) => {
      const found = await tools.run(
        "hint",
        [GENRE, session.position.value, goal, state.lastMove],
        options,
      );
      if (found.status !== "mistake") return { found };
      const checked = await tools.run("check", [GENRE, session.game.save()], options);
      return { found, moves: checked.standing === "wrong" ? checked.rewind : null };
    },
    ({ found, moves }) => {
      if (found.status === "move" || found.status === "mistake") noteHint(state, found.reason);
      if (found.status === "move") offerMove(state, { ...found, action: MADE });
      else if (found.status === "mistake") reportMistakes(state, found, rewinding(state, moves));
      else presenter.say(found.sentence, found.status === "solved" ? "solution" : "conflict");
    },
  );
}

function remedies(state: SlitherlinkState, moves: number | null): Action[] {
  const show = async (): Promise<void> => {
    await hint(state);
    state.presenter.answer.value?.next?.();
  };
  return moves ? rewinding(state, moves) : [action("hint.button.show", show)];
}

export function check(state: SlitherlinkState): Promise<void> {
  const { presenter, session, tools } = state;
  return presenter.ask(
    message("activity.checking"),
    (options) => tools.run("check", [GENRE, session.game.save()], options),
    (checked) => {
      noteMistakes(state);
      const actions = checked.standing === "wrong" ? remedies(state, checked.rewind) : [];
      const tone = checked.standing === "right" ? "solution" : "conflict";
      presenter.show({
        sentence: sentence(message(`check.${checked.standing}`), tone, ...actions),
      });
    },
  );
}
