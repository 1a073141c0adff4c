// Create: clues by click, key or pad, or from a drawn loop, with the verdict and its fix in view.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { fetched } from "../../../platform/notices";
import { Button, Checkbox } from "../../../ui/controls";
import { Menu, openDialog } from "../../../ui/overlays";
import { addClue, cluesFromLoop, removeClash, thinOut } from "../commands/creating";
import { clearMarks, setClue } from "../commands/moves";
import { Title } from "../parts/heading";
import { HowTo } from "../parts/how-to";
import type { ModeParts } from "../parts/mode";
import { Tools } from "../parts/tools";
import { isBlank } from "../state/open-game";
import { cluesFor, numeral, patchOf } from "../state/snapshot";
import type { SlitherlinkState } from "../state/state";
import { tilingInWords } from "../tilings/names";
import { Shape } from "./shape";

interface Props {
  state: SlitherlinkState;
}

async function show(
  name: keyof typeof import("./dialogs"),
  state: SlitherlinkState,
): Promise<void> {
  const Chosen = (await fetched("failed.part", () => import("./dialogs")))[name];
  openDialog(<Chosen state={state} />);
}

function Heading({ state }: Props): VNode {
  return (
    <>
      <Title state={state} />
      <Button
        label={t("edit.new")}
        icon="plus"
        look="switch"
        onClick={() => show("BlankDialog", state)}
      />
    </>
  );
}

/** One button that stays put from edit to edit, so that it can be pressed again and again. */
function Fix({ state }: Props): VNode | null {
  const analysis = state.verdicts.analysed.value?.analysis;
  // It keeps its name while the next verdict is on its way.
  const known = useRef("multiple");
  const verdict = (known.current = state.verdicts.solved.value?.verdict ?? known.current);
  if (isBlank(state.session.route.value)) return null;
  const fix =
    analysis?.verdict === "none"
      ? analysis.clash.length > 0 && ((): void => removeClash(state, analysis.clash))
      : analysis?.verdict === "unique"
        ? analysis.removable.length > 0 && ((): Promise<void> => thinOut(state))
        : !!analysis?.suggestion && ((): Promise<void> => addClue(state));
  return (
    <Button label={t(`workbench.fix.${verdict}`)} enabled={!!fix} onClick={fix || undefined} />
  );
}

function Pad({ state }: Props): VNode {
  const write = (clue: string) => (): void => {
    setClue(state, state.cursor.cell.value, clue);
    // The keys that pick a cell and type its clue are the board's.
    document.getElementById("board")?.focus({ preventScroll: true });
  };
  const board = state.session.board.value;
  const [all, fitting] = [cluesFor(board), cluesFor(board, state.cursor.cell.value)];
  return (
    <div class="pad" role="group" aria-label={t("edit.pad")}>
      {[...all, "?"].map((clue) => (
        <Button
          key={clue}
          label={numeral(clue)}
          enabled={clue === "?" || fitting.includes(clue)}
          onClick={write(clue)}
        />
      ))}
      <Button label={t("edit.no-clue")} icon="erase" look="bare" onClick={write(".")} />
    </div>
  );
}

function Controls({ state }: Props): VNode {
  const { session, drawsFindings } = state;
  const { marked } = session.board.value;
  const { tiling } = patchOf(session.board.value);
  const isNext = marked && isBlank(session.route.value);
  return (
    <>
      <Pad state={state} />
      <Tools state={state} />
      <div class="tools wide-first">
        <Button
          label={t("edit.from-loop")}
          icon="loop"
          look={isNext ? "primary" : undefined}
          onClick={() => cluesFromLoop(state)}
        />
        <Menu label={t("size.title")} icon="fit" look="tool">
          {tiling ? (
            <p class="note">{t("size.square-only", { tiling: tilingInWords(tiling) })}</p>
          ) : (
            <Shape state={state} />
          )}
        </Menu>
        <Menu label={t("app.more")} icon="more" look="tool">
          <Button
            label={t("edit.rename")}
            look="item"
            enabled={!session.record.value.day}
            onClick={() => show("RenameDialog", state)}
          />
          <Button
            label={t("workbench.from-loop")}
            look="item"
            onClick={() => show("FromLoopDialog", state)}
          />
          <Button
            label={t("play.clear")}
            look="item"
            enabled={marked}
            onClick={() => clearMarks(state)}
          />
          <hr />
          <Checkbox
            label={t("workbench.draw")}
            checked={drawsFindings.value}
            onChange={(on) => (drawsFindings.value = on)}
          />
        </Menu>
      </div>
    </>
  );
}

function Panel(): VNode {
  return <HowTo topics={[{ key: "edit.way.clues" }, { key: "edit.way.loop" }]} />;
}

export const CREATE: ModeParts = { Heading, Actions: Fix, Panel, Controls };
