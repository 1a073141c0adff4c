// Create: clues by click, key or pad, or from a drawn loop, with the verdict and its fix in view.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { clearMarks, setClue } from "../../../puzzle/commands/moves";
import { Title } from "../../../puzzle/parts/heading";
import { HowTo } from "../../../puzzle/parts/how-to";
import type { ModeParts, PartProps } from "../../../puzzle/parts/page";
import { RenameDialog } from "../../../puzzle/parts/rename";
import { Tools } from "../../../puzzle/parts/tools";
import { Button, Checkbox } from "../../../ui/controls";
import { Menu, openDialog } from "../../../ui/overlays";
import { cluesFor, numeral, shapeOf } from "../state/snapshot";
import { tilingInWords } from "../tilings/names";
import { BlankDialog } from "./blank";
import { addClue, cluesFromLoop, removeClash, thinOut } from "./commands";
import { FromLoopDialog } from "./from-loop";
import { Shape } from "./shape";
import { Workbench } from "./workbench";

type WorkbenchProps = PartProps & { workbench: Workbench };

function Heading({ state }: PartProps): VNode {
  return (
    <>
      <Title state={state} />
      <Button
        label={t("edit.new")}
        icon="plus"
        look="switch"
        onClick={() => openDialog(<BlankDialog state={state} />)}
      />
    </>
  );
}

/** One button that stays put from edit to edit, so that it can be pressed again and again. */
function Fix({ state, workbench }: WorkbenchProps): VNode | null {
  const analysis = workbench.analysed.value?.analysis;
  // It keeps its name while the next verdict is on its way.
  const known = useRef("multiple");
  const verdict = (known.current = state.verdicts.solved.value?.verdict ?? known.current);
  if (state.genre.isBlank(state.session.route.value)) return null;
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

function Pad({ state }: PartProps): VNode {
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

function Controls({ state, workbench: { drawsFindings } }: WorkbenchProps): VNode {
  const { session } = state;
  const { marked } = session.board.value;
  const { kind: tiling } = shapeOf(session.board.value);
  const isNext = marked && state.genre.isBlank(session.route.value);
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
            onClick={() => openDialog(<RenameDialog state={state} />)}
          />
          <Button
            label={t("workbench.from-loop")}
            look="item"
            onClick={() => openDialog(<FromLoopDialog state={state} />)}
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

export function createMode(workbench: Workbench): ModeParts {
  return {
    Heading,
    Actions: ({ state }) => <Fix state={state} workbench={workbench} />,
    Panel,
    Controls: ({ state }) => <Controls state={state} workbench={workbench} />,
    overlay: workbench.overlay,
    sentence: workbench.sentence,
  };
}
