// Create: regions are painted, with the verdict, the cells in doubt and a change in view.

import type { VNode } from "preact";
import { palette } from "../../../canvas/palette";
import { t } from "../../../i18n";
import { clearMarks, move } from "../../../puzzle/commands/moves";
import { newPuzzle } from "../../../puzzle/commands/opening";
import { HowTo } from "../../../puzzle/parts/how-to";
import type { ModeParts, PartProps } from "../../../puzzle/parts/page";
import { RenameDialog } from "../../../puzzle/parts/rename";
import { HistoryButtons } from "../../../puzzle/parts/tools";
import { Button, Field } from "../../../ui/controls";
import { Icon } from "../../../ui/icon";
import { Menu, openDialog } from "../../../ui/overlays";
import { lookOf } from "../board/regions";
import { BlankDialog, MOST_STARS, StarsChoice } from "../parts/sizes";
import { Title } from "../parts/title";
import { NO_REGION, REGIONS } from "../state/board";
import { brush, brushOn } from "../board/brush";
import type { Workbench } from "./workbench";

function Brushes({ state }: PartProps): VNode {
  const board = state.session.board.value;
  const { fills, palette: inks } = lookOf(
    { board, colours: state.session.colours.value },
    palette.value,
    true,
  );
  const choice = (region: string, label: string, face: VNode | string, fill?: string): VNode => (
    <label key={region} title={label} style={fill && { backgroundColor: fill, color: inks.ink }}>
      <input
        type="radio"
        name="brush"
        aria-label={label}
        checked={brushOn(board) === region}
        onChange={() => (brush.value = region)}
      />
      {face}
    </label>
  );
  return (
    <div class="brushes" role="radiogroup" aria-label={t("paint.brush")}>
      {choice("", t("paint.spread"), <Icon name="pan" />)}
      {choice(NO_REGION, t("paint.no-region"), <Icon name="erase" />)}
      {[...REGIONS.slice(0, board.rows)].map((region, at) =>
        choice(region, t("paint.region", { region }), region, fills[at]),
      )}
    </div>
  );
}

function Controls({ state }: PartProps): VNode {
  const { board, record } = state.session;
  const setStars = (stars: number): void =>
    move(state, (game) => game.replace(game.position(false).replace(/^\d+/, String(stars))));
  return (
    <>
      <Brushes state={state} />
      <div class="tools">
        <HistoryButtons state={state} />
        <Button label={t("new.title")} icon="plus" look="tool" onClick={() => newPuzzle(state)} />
        <Menu label={t("app.more")} icon="more" look="tool">
          <Field label={t("star-board.quota")}>
            <StarsChoice most={MOST_STARS} chosen={board.value.quota} onChange={setStars} />
          </Field>
          <Button
            label={t("edit.rename")}
            look="item"
            enabled={!record.value.day}
            onClick={() => openDialog(<RenameDialog state={state} />)}
          />
          <Button
            label={t("play.clear")}
            look="item"
            enabled={board.value.marked}
            onClick={() => clearMarks(state)}
          />
        </Menu>
      </div>
    </>
  );
}

export function createMode({ doubts, mend, overlay, sentence }: Workbench): ModeParts {
  return {
    Heading: ({ state }) => (
      <>
        <Title state={state} />
        <Button
          label={t("edit.new")}
          icon="plus"
          look="switch"
          onClick={() => openDialog(<BlankDialog state={state} />)}
        />
      </>
    ),
    // It stays put from edit to edit, so that it can be pressed again and again.
    Actions: ({ state: { genre, session, verdicts } }) =>
      genre.isBlank(session.route.value) || verdicts.solved.value?.verdict === "unique" ? null : (
        <Button label={t("paint.mend")} enabled={!!doubts.value?.changes.length} onClick={mend} />
      ),
    Panel: () => <HowTo topics={[{ key: "paint.spread" }, { key: "paint.brush" }]} />,
    Controls,
    overlay,
    sentence,
  };
}
