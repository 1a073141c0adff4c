// The size and the number of stars, of a puzzle that is generated and of a blank board.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { clamp } from "../../../canvas/geometry";
import { t } from "../../../i18n";
import { settings } from "../../../platform/browser";
import { open } from "../../../puzzle/commands/opening";
import type { PartProps } from "../../../puzzle/parts/page";
import { Presets, orderPuzzle } from "../../../puzzle/parts/presets";
import { begin } from "../../../puzzle/state/open-game";
import { GRADES } from "../../../puzzle/state/supply";
import { Button, Field, Segmented, Select, choicesOf } from "../../../ui/controls";
import { Dialog, closeDialog } from "../../../ui/overlays";
import { blankStars } from "../../../wasm/gridtrace";
import { REGIONS } from "../state/board";
import { orderOf, shapeWith } from "../state/orders";

export const MOST_STARS = 8;

type Sides = [least: number, most: number];

/** For one star, for two and so on. */
const GENERATED: Sides[] = [
  [5, 18],
  [9, 14],
  [13, 14],
];
/** On a smaller board the stars cannot keep apart. */
const BLANK = Array.from({ length: MOST_STARS }, (_, at): Sides => [4 * (at + 1), REGIONS.length]);

const range = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, at) => least + at);

interface StarsProps {
  most: number;
  chosen: number;
  onChange: (stars: number) => void;
}

export function StarsChoice({ most, chosen, onChange }: StarsProps): VNode {
  const choices = range(1, most).map((stars) => ({
    value: String(stars),
    label: t("star-board.kind", { stars }),
  }));
  return (
    <Select
      label={t("star-board.quota")}
      choices={choices}
      chosen={String(chosen)}
      onChange={(stars) => onChange(Number(stars))}
    />
  );
}

interface FormProps {
  sides: Sides[];
  initial: [side: number, stars: number];
  action: string;
  onSubmit: (side: number, stars: number) => void;
}

function SizeForm({ sides, initial, action, onSubmit }: FormProps): VNode {
  const [[wanted, stars], choose] = useState(initial);
  const [least = 1, most = 1] = sides[stars - 1] ?? [];
  const side = clamp(wanted, least, most);
  const submit = (): void => {
    closeDialog();
    onSubmit(side, stars);
  };
  return (
    <div class="row star-sizes">
      <Field label={t("size.title")}>
        <Select
          label={t("size.title")}
          choices={range(least, most).map((it) => ({ value: String(it), label: `${it}×${it}` }))}
          chosen={String(side)}
          onChange={(chosen) => choose([Number(chosen), stars])}
        />
      </Field>
      <Field label={t("star-board.quota")}>
        <StarsChoice most={sides.length} chosen={stars} onChange={(it) => choose([wanted, it])} />
      </Field>
      <Button label={action} look="primary" onClick={submit} />
    </div>
  );
}

export function NewPuzzleDialog({ state }: PartProps): VNode {
  const generate = (side: number, stars: number): void =>
    orderPuzzle(state, { ...shapeWith(side, stars), grade: orderOf(settings).grade });
  return (
    <Dialog title={t("new.title")}>
      <Presets state={state} />
      <Segmented
        label={t("new.grade")}
        choices={choicesOf("grade", GRADES)}
        chosen={settings.newStarsGrade.value}
        onChange={(grade) => settings.set("newStarsGrade", grade)}
      />
      <SizeForm
        sides={GENERATED}
        initial={[settings.newStarsSide.value, settings.newStars.value]}
        action={t("new.generate")}
        onSubmit={generate}
      />
    </Dialog>
  );
}

export function BlankDialog({ state }: PartProps): VNode {
  const { rows, quota } = state.session.board.value;
  return (
    <Dialog title={t("open.blank")}>
      <SizeForm
        sides={BLANK}
        initial={[rows, quota]}
        action={t("open.start")}
        onSubmit={(side, stars) => open(state, begin(state.genre, blankStars(side, stars)))}
      />
    </Dialog>
  );
}
