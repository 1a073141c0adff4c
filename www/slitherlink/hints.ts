// `Hint`: a wrong mark first; otherwise the easiest move, as where to look, why, and the move.

import { MARK, slotOf } from "../board/slots";
import { say, t } from "../i18n";
import { button } from "../ui/controls";
import type { Place, ShownHint } from "../wasm/gridtrace";
import { techniqueLinks } from "./narration";
import { ownMark } from "./strokes";
import { type Workspace, ask } from "./workspace";

/** Each stage shows itself, and is given the way to the next. */
type Stage = (next: () => void) => void;

/** The cells at and beside the hint's edges: near enough to find it, without giving it away. */
function surroundings({ desk: { sheet } }: Workspace, { changes, premises }: ShownHint): Place[] {
  const places = [...changes.map(({ at }) => at), ...(premises.length <= 12 ? premises : [])];
  const cells = places.flatMap(([kind, row, col]): Place[] => [
    ["cell", row, col],
    ["cell", row - Number(kind === "h"), col - Number(kind === "v")],
  ]);
  return cells.filter(
    ([, row, col]) => row >= 0 && col >= 0 && row < sheet.rows && col < sheet.cols,
  );
}

function setMarks({ desk }: Workspace, marks: [Place, number][]): void {
  desk.commit((game) =>
    marks.forEach(([place, mark]) => game.setMark(slotOf(desk.sheet, place), mark)),
  );
}

function moveStages(workspace: Workspace, hint: ShownHint): Stage[] {
  const {
    picture,
    watcher,
    stage: { status },
  } = workspace;
  const { premises, figures, changes } = hint;
  const links = (): HTMLElement[] => techniqueLinks(hint.reason ?? "");
  return [
    (next) => {
      picture.show({ area: surroundings(workspace, hint) });
      status.say(say(hint.look), "hint", button(t("hint.button.why"), next));
    },
    (next) => {
      const chain = hint.hasChain
        ? [button(t("hint.button.chain"), () => watcher.showChain())]
        : links();
      picture.show({ spotlight: { premises, figures } });
      status.say(say(hint.sentence), "hint", ...chain, button(t("hint.button.move"), next));
    },
    () => {
      setMarks(
        workspace,
        changes.map(({ at, to }) => [at, MARK[to]]),
      );
      if (workspace.desk.sheet.solved) return;
      picture.show({ spotlight: { premises, figures, changes } });
      status.say(say(hint.action), "hint", ...links());
    },
  ];
}

function mistakeStages(workspace: Workspace, hint: ShownHint): Stage[] {
  const {
    desk,
    picture,
    stage: { status },
  } = workspace;
  // Crosses that were filled in for the player go when the mark behind them does.
  const wrong = hint.mistakes.filter((place) => ownMark(desk, place) !== MARK.unknown);
  const count = wrong.length;
  const erase = (): void =>
    setMarks(
      workspace,
      wrong.map((place) => [place, MARK.unknown]),
    );
  return [
    (next) => {
      picture.show({});
      status.say(
        say({ ...hint.sentence, args: [["count", count]] }),
        "conflict",
        button(t("hint.button.show"), next),
      );
    },
    () => {
      picture.show({ wrong });
      status.say(
        t("hint.ringed", { count }),
        "conflict",
        button(t("hint.button.erase", { count }), erase),
      );
    },
  ];
}

export function hintButton(workspace: Workspace): HTMLElement {
  const { desk, picture, stage } = workspace;
  let waiting: Stage[] = [];
  stage.player.changed.on(() => (waiting = []));
  const next = async (): Promise<void> => {
    if (waiting.length === 0) {
      const hint = await ask<ShownHint>(workspace, t("activity.thinking"), ["hint", desk.position]);
      if (hint.status === "move") waiting = moveStages(workspace, hint);
      else if (hint.status === "mistake") waiting = mistakeStages(workspace, hint);
      else {
        picture.show({});
        stage.status.say(say(hint.sentence), hint.status === "solved" ? "solution" : "conflict");
      }
    }
    waiting.shift()?.(() => void next());
  };
  return button(t("hint.button"), next, { icon: "hint", look: "quiet" });
}
