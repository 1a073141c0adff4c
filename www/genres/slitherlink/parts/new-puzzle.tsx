// The choices for a puzzle that is generated.

import type { VNode } from "preact";
import { t } from "../../../i18n";
import { settings } from "../../../platform/browser";
import { Field, Segmented, Select, choicesOf } from "../../../ui/controls";
import { Dialog, closeDialog } from "../../../ui/overlays";
import { newPuzzle } from "../commands/opening";
import type { SlitherlinkState } from "../state/state";
import { GRADES, SYMMETRIES, orderOf, symmetryOf } from "../state/supply";
import { type Patch, PatchForm } from "./patch-form";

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

export function NewPuzzleDialog({ state }: { state: SlitherlinkState }): VNode {
  const generate = ({ width, height, tiling = "square" }: Patch): void => {
    settings.set("newTiling", tiling);
    settings.set("newWidth", width);
    settings.set("newHeight", height);
    closeDialog();
    void newPuzzle(state);
  };
  const { width, height, tiling } = orderOf(settings);
  return (
    <Dialog title={t("new.title")}>
      <PatchForm
        initial={{ width, height, tiling }}
        largest={LARGEST_SIDE}
        action={t("new.generate")}
        onSubmit={generate}
        further={(chosen) => <GradeChoice isSquare={!chosen} />}
      />
    </Dialog>
  );
}
