// What was read, over the straightened picture, for a person to check and correct.

import type { TargetedMouseEvent, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Canvas } from "../../canvas/canvas";
import { ARROWS } from "../../canvas/geometry";
import { topologyOf } from "../../canvas/topology";
import { say, t } from "../../i18n";
import { type Message, message } from "../../i18n/message";
import { Button, Segmented, choicesOf } from "../../ui/controls";
import { type Place } from "../../wasm/gridtrace";
import type { Found } from "../../wasm/paper/gridtrace";
import type { PageState } from "../parts/page";
import { sizeInWords } from "../parts/summary";
import { gameAt } from "../state/snapshot";
import { canvasOf, paintReading, viewportOf } from "./paint";
import type { Correction, Proofing } from "../parts/proofing";

interface Props {
  state: PageState;
  proofing: Proofing;
  found: Found;
  onOpen: (position: string, warnings: Message[]) => void;
  onReframe: () => void;
}

/** The solver's verdict on these clues, once it has one. */
function useVerdict({ genre, engine }: PageState, bare: string): string {
  const [known, setKnown] = useState({ bare: "", verdict: "" });
  useEffect(() => {
    const stop = new AbortController();
    const learn = ({ verdict }: { verdict: string }): void => setKnown({ bare, verdict });
    void engine.run("solve", [genre.name, bare], stop).then(learn);
    return () => stop.abort();
  }, [genre, engine, bare]);
  return known.bare === bare ? known.verdict : "waiting";
}

export function Review({ state, proofing, found, onOpen, onReframe }: Props): VNode {
  const [{ position, doubts }, setReading] = useState(found as Pick<Found, "position" | "doubts">);
  const [cursor, setCursor] = useState<Place>();
  const [tool, setTool] = useState(proofing.tools?.[0]);
  const picture = useMemo(() => canvasOf(found.straightened), [found]);
  const game = useMemo(() => gameAt(state.genre, position), [state, position]);
  const board = useMemo(() => game.snapshot(false, false), [game]);
  const verdict = useVerdict(state, game.barePosition());
  const { rows, cols } = board;
  const left = doubts.length > 0 ? [message("scan.doubts", { count: doubts.length })] : [];
  const said = found.warnings.filter(({ key }) => !proofing.unsaid?.includes(key));
  const warnings = position === found.position ? said : left;

  const correct = (correction: Correction): void => {
    proofing.correct(game, board, correction, tool);
    game.commit(false);
    setReading({
      position: game.position(false),
      doubts: doubts.filter((doubt) => String(doubt) !== String(correction[0])),
    });
  };
  const tap = ({ currentTarget, clientX, clientY }: TargetedMouseEvent<HTMLElement>): void => {
    const box = currentTarget.getBoundingClientRect();
    const { x, y, size } = viewportOf(board, box);
    const at = { x: (clientX - box.x - x) / size, y: (clientY - box.y - y) / size };
    const place = proofing.placeAt(board, at);
    if (place) correct([place]);
  };
  const pressKey = (event: KeyboardEvent): void => {
    const first = doubts.find(([kind]) => kind === "cell") ?? ["cell", 0, 0];
    const [cell, arrow] = [cursor ?? first, ARROWS[event.key]];
    const correction = cursor && proofing.keyed(board, cell, event);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow && !cursor) setCursor(cell);
    else if (arrow && !event.shiftKey) setCursor(topologyOf(board).step(cell, arrow, cell));
    else if (correction) correct(correction);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <>
      <div class="scan-window">
        <div class="scan-sheet reading" style={{ "--across": cols + 1, "--down": rows + 1 }}>
          <Canvas
            paint={(blank) => paintReading(blank, { picture, board, doubts, cursor }, proofing)}
            tabIndex={0}
            role="application"
            aria-label={t("scan.board")}
            onClick={tap}
            onKeyDown={pressKey}
          />
        </div>
      </div>
      <p class="unseen" aria-live="polite">
        {cursor && proofing.describe(board, cursor)}
      </p>
      {proofing.tools && tool && (
        <Segmented
          label={t("scan.tool")}
          choices={choicesOf("scan.tool", proofing.tools)}
          chosen={tool}
          onChange={setTool}
        />
      )}
      <div class="scan-words" aria-live="polite" tabIndex={0}>
        <p data-verdict={verdict}>
          <b>{`${sizeInWords(state.genre, state.genre.shapeOf(board))} · ${t(`verdict.${verdict}`)}`}</b>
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
