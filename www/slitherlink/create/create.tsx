// Create: clues by click, key or pad, or from a drawn loop, with the verdict and its fix in view.

import type { VNode } from "preact";
import { t } from "../../i18n";
import { fetched } from "../../platform/notices";
import { Button, Checkbox } from "../../ui/controls";
import { Menu, openDialog } from "../../ui/overlays";
import { addClue, cluesFromLoop, removeClash, thinOut } from "../commands/creating";
import { clearMarks, setClue } from "../commands/moves";
import { Title } from "../parts/heading";
import { HowTo } from "../parts/how-to";
import type { ModeParts } from "../parts/mode";
import { Tools } from "../parts/tools";
import { isBlank } from "../state/open-game";
import { cluesFor, numeral } from "../state/snapshot";
import type { SlitherlinkState } from "../state/state";
import { Shape } from "./shape";

interface Props {
  state: SlitherlinkState;
}

/** One button that stays put from edit to edit, so that it can be pressed again and again. */
function Fix({ state }: Props): VNode | null {
  const analysis = state.verdicts.analysed.value?.analysis;
  const verdict = state.verdicts.solved.value?.verdict ?? "multiple";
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
  const write = (clue: string) => (): void => setClue(state, state.cursor.cell.value, clue);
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
          {session.board.value.patch ? (
            <p class="note">{t("size.square-only")}</p>
          ) : (
            <Shape state={state} />
          )}
        </Menu>
        <Menu label={t("app.more")} icon="more" look="tool">
          <Button
            label={t("workbench.from-loop")}
            look="item"
            onClick={async () => {
              const { FromLoopDialog } = await fetched("failed.part", () => import("./from-loop"));
              openDialog(<FromLoopDialog state={state} />);
            }}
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

export const CREATE: ModeParts = { Heading: Title, Actions: Fix, Panel, Controls };
