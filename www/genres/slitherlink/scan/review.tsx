// What was read, over the straightened picture, for a person to check and correct.

import type { TargetedMouseEvent, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Canvas } from "../../../canvas/canvas";
import { ARROWS } from "../../../canvas/geometry";
import { topologyOf } from "../../../canvas/topology";
import { say, t } from "../../../i18n";
import { type Message, message } from "../../../i18n/message";
import type { PuzzleState } from "../../../puzzle/state/state";
import { Button } from "../../../ui/controls";
import { type Place } from "../../../wasm/gridtrace";
import type { Found } from "../../../wasm/paper/gridtrace";
import { sideOf } from "../board/input";
import { describeCell } from "../board/speech";
import { targetOf } from "../board/targets";
import { GENRE, gameAt } from "../state/engine";
import { cluesFor } from "../state/snapshot";
import { corrected } from "./correct";
import { canvasOf, paintReading, viewportOf } from "./paint";

/** A clue is wrong more often than a mark, so most of a cell means its clue. */
const CELL_REACH = 0.34;

interface Props {
  state: PuzzleState;
  found: Found;
  onOpen: (position: string, warnings: Message[]) => void;
  onReframe: () => void;
}

/** The solver's verdict on these clues, once it has one. */
function useVerdict({ engine }: PuzzleState, bare: string): string {
  const [known, setKnown] = useState({ bare: "", verdict: "" });
  useEffect(() => {
    const stop = new AbortController();
    const learn = ({ verdict }: { verdict: string }): void => setKnown({ bare, verdict });
    void engine.run("solve", [GENRE, bare], stop).then(learn);
    return () => stop.abort();
  }, [engine, bare]);
  return known.bare === bare ? known.verdict : "waiting";
}

export function Review({ state, found, onOpen, onReframe }: Props): VNode {
  const [{ position, doubts }, setReading] = useState(found as Pick<Found, "position" | "doubts">);
  const [cursor, setCursor] = useState<Place>();
  const picture = useMemo(() => canvasOf(found.straightened), [found]);
  const game = useMemo(() => gameAt(position), [position]);
  const board = useMemo(() => game.snapshot(false, false), [game]);
  const verdict = useVerdict(state, game.barePosition());
  const { rows, cols } = board;
  const left = doubts.length > 0 ? [message("scan.doubts", { count: doubts.length })] : [];
  const warnings = position === found.position ? found.warnings : left;

  const correct = (place: Place, clue?: string): void =>
    setReading({
      position: corrected(position, place, clue),
      doubts: doubts.filter((doubt) => String(doubt) !== String(place)),
    });
  const tap = ({ currentTarget, clientX, clientY }: TargetedMouseEvent<HTMLElement>): void => {
    const box = currentTarget.getBoundingClientRect();
    const { x, y, size } = viewportOf(board, box);
    const at = { x: (clientX - box.x - x) / size, y: (clientY - box.y - y) / size };
    const place = targetOf(board, at, CELL_REACH);
    if (place) correct(place);
  };
  const pressKey = (event: KeyboardEvent): void => {
    const first = doubts.find(([kind]) => kind === "cell") ?? ["cell", 0, 0];
    const [cell, arrow, { key }] = [cursor ?? first, ARROWS[event.key], event];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow && !cursor) setCursor(cell);
    else if (arrow && event.shiftKey) correct(sideOf(cell, arrow));
    else if (arrow) setCursor(topologyOf(board).step(cell, arrow, cell));
    else if (cursor && ["?", ...cluesFor(board)].includes(key)) correct(cell, key);
    else if (cursor && /^([. ]|Backspace|Delete)$/.test(key)) correct(cell, ".");
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <>
      <div class="scan-window">
        <div class="scan-sheet reading" style={{ "--across": cols + 1, "--down": rows + 1 }}>
          <Canvas
            paint={(blank) => paintReading(blank, { picture, board, doubts, cursor })}
            tabIndex={0}
            role="application"
            aria-label={t("scan.board")}
            onClick={tap}
            onKeyDown={pressKey}
          />
        </div>
      </div>
      <p class="unseen" aria-live="polite">
        {cursor && describeCell({ board }, cursor)}
      </p>
      <div class="scan-words" aria-live="polite" tabIndex={0}>
        <p data-verdict={verdict}>
          <b>{`${cols}×${rows} · ${t(`verdict.${verdict}`)}`}</b>
        </p>
        {warnings.length > 0 && <p class="problem">{say(...warnings)}</p>}
        <p class="note">{t(cursor ? "scan.keys" : "scan.how")}</p>
      </div>
      <div class="row">
        <Button label={t("scan.reframe")} onClick={onReframe} />
        <span class="gap" />
        <Button
          label={t("import.open")}
          look="primary"
          onClick={() => onOpen(position, warnings)}
        />
      </div>
    </>
  );
}
