// The choices for a puzzle that is generated.

import type { VNode } from "preact";
import { t } from "../../../i18n";
import { settings } from "../../../platform/browser";
import type { PartProps } from "../../../puzzle/parts/page";
import { Presets, orderPuzzle } from "../../../puzzle/parts/presets";
import type { Shape } from "../../../puzzle/state/genre";
import { GRADES } from "../../../puzzle/state/supply";
import { Field, Segmented, Select, choicesOf } from "../../../ui/controls";
import { Dialog } from "../../../ui/overlays";
import { SYMMETRIES, orderOf, symmetryOf } from "../state/orders";
import { PatchForm } from "./patch-form";

const LARGEST_SIDE = 100;

/** What both ways of making a puzzle share. */
export function GradeChoice({ isSquare }: { isSquare: boolean }): VNode {
  return (
    <>
      <Segmented
        label={t("new.grade")}
        choices={choicesOf("grade", GRADES)}
        chosen={settings.newGrade.value}
        onChange={(grade) => settings.set("newGrade", grade)}
      />
      <Field label={t("new.symmetry")}>
        {isSquare ? (
          <Select
            label={t("new.symmetry")}
            choices={choicesOf("symmetry", SYMMETRIES)}
            chosen={symmetryOf(settings)}
            onChange={(symmetry) => {
              settings.set("newSymmetric", symmetry !== "none");
              settings.set("newSymmetry", symmetry);
            }}
          />
        ) : (
          <select disabled>
            <option>{t("symmetry.square-only")}</option>
          </select>
        )}
      </Field>
    </>
  );
}

export function NewPuzzleDialog({ state }: PartProps): VNode {
  const generate = (shape: Shape): void =>
    orderPuzzle(state, { ...shape, grade: orderOf(settings).grade });
  return (
    <Dialog title={t("new.title")}>
      <Presets state={state} />
      <PatchForm
        initial={orderOf(settings)}
        largest={LARGEST_SIDE}
        action={t("new.generate")}
        onSubmit={generate}
        further={(chosen) => <GradeChoice isSquare={!chosen} />}
      />
    </Dialog>
  );
}
