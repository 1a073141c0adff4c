// What pointers and keys do on the board, and what a screen reader hears about it.

import { ARROWS } from "../board/cursor";
import { listenForGestures } from "../board/gestures";
import { MARK, markOf, slotOf } from "../board/slots";
import { t } from "../i18n";
import type { Place } from "../wasm/gridtrace";
import type { Desk } from "./desk";
import { FLAG, hasFlag } from "./sheet";
import { type Tool, beginStroke, ownMark, targetOf } from "./strokes";
import type { Workspace } from "./workspace";

const CLUE_CYCLE = ".01234";
const CLEARING_KEYS = ["Backspace", "Delete", "."];
const SHADE_KEYS: Record<string, Tool> = { i: "inside", o: "outside" };

function cycleMark(desk: Desk, place: Place, cycle: number[]): void {
  const next = cycle[cycle.indexOf(ownMark(desk, place)) + 1] ?? MARK.unknown;
  desk.commit((game) => game.setMark(slotOf(desk.sheet, place), next));
}

function sideOf(row: number, col: number, [down, right]: [number, number]): Place {
  return down ? ["h", row + Math.max(0, down), col] : ["v", row, col + Math.max(0, right)];
}

function tap({ desk, stage }: Workspace, place: Place, tool: Tool, secondary: boolean): void {
  const [kind, row, col] = place;
  if (kind !== "cell")
    return cycleMark(desk, place, tool === "line" ? [MARK.line, MARK.cross] : [MARK.cross]);
  if (tool === "inside" || tool === "outside") return cycleMark(desk, place, [MARK[tool]]);
  if (!desk.editing)
    return cycleMark(desk, place, secondary ? [MARK.outside] : [MARK.inside, MARK.outside]);
  const cell = slotOf(desk.sheet, place);
  const next = CLUE_CYCLE.indexOf(desk.sheet.clues[cell] ?? ".") + (secondary ? -1 : 1);
  desk.commit((game) => game.setClue(cell, CLUE_CYCLE.at(next) ?? "."));
  stage.cursor.put(row, col);
  stage.cursor.show();
}

function describeCell({ desk: { sheet }, picture, stage }: Workspace): string {
  const { row, col } = stage.cursor;
  const markAt = (place: Place): string => {
    const slot = slotOf(sheet, place);
    const [own, solved] = [markOf(sheet.slots[slot]), markOf(picture.scene.solver?.[slot])];
    const mark = t(`mark.${Object.keys(MARK)[own || solved]}`);
    return own || !solved ? mark : t("board.solvers", { mark });
  };
  const [top = "", right = "", bottom = "", left = ""] = Object.values(ARROWS).map((arrow) =>
    markAt(sideOf(row, col, arrow)),
  );
  const index = slotOf(sheet, ["cell", row, col]);
  const [clue = ".", slot] = [sheet.clues[index], sheet.slots[index]];
  const state = hasFlag(slot, FLAG.wrong) ? "broken" : hasFlag(slot, FLAG.met) ? "met" : "open";
  const parts = [
    t(clue === "." ? "board.no-clue" : `board.clue.${state}`, { clue }),
    ...(markOf(slot) ? [markAt(["cell", row, col])] : []),
  ];
  return t("board.cell", {
    row: row + 1,
    column: col + 1,
    clue: parts.join(", "),
    top,
    right,
    bottom,
    left,
  });
}

/** Gives false if the key means nothing here. */
function pressKey({ desk, stage }: Workspace, { key, shiftKey }: KeyboardEvent): boolean {
  const { row, col } = stage.cursor;
  const cell: Place = ["cell", row, col];
  const [arrow, shade] = [ARROWS[key], SHADE_KEYS[key.toLowerCase()]];
  const clue = CLEARING_KEYS.includes(key) ? "." : /^[0-4?]$/.exec(key)?.[0];
  if (arrow && shiftKey) cycleMark(desk, sideOf(row, col, arrow), [MARK.line, MARK.cross]);
  else if (shade) cycleMark(desk, cell, [MARK[shade]]);
  else if (clue && desk.editing)
    desk.commit((game) => game.setClue(slotOf(desk.sheet, cell), clue));
  else if (clue) stage.status.say(t("play.locked"));
  else if (/^[5-9]$/.test(key) && desk.editing)
    stage.status.say(t("edit.clue-range", { key }), "conflict");
  else return false;
  return true;
}

export function listenForInput(workspace: Workspace, chosenTool: () => Tool): void {
  const { desk, stage, picture } = workspace;
  listenForGestures(stage.surface, {
    begin(at, secondary) {
      const chosen = chosenTool();
      const other = { line: "cross", cross: "line", inside: "outside", outside: "inside" } as const;
      const tool = secondary ? other[chosen] : chosen;
      picture.hover(undefined);
      return beginStroke(desk, tool, at, () => {
        const place = targetOf(desk, tool, at);
        if (place) tap(workspace, place, tool, secondary);
      });
    },
    hover: (at) => picture.hover(at && targetOf(desk, chosenTool(), at)),
  });
  stage.cursor.arrived.on(() => stage.announce(describeCell(workspace)));
  stage.surface.element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !pressKey(workspace, event)) return;
    event.preventDefault();
    stage.cursor.show();
    stage.announce(describeCell(workspace));
  });
}
