// The choices for a puzzle that is generated.

import type { VNode } from "preact";
import { t } from "../../i18n";
import { settings } from "../../platform/browser";
import { Field, Segmented, Select, choicesOf } from "../../ui/controls";
import { Dialog, closeDialog } from "../../ui/overlays";
import { newPuzzle } from "../commands/opening";
import type { SlitherlinkState } from "../state/state";
import { GRADES, SYMMETRIES, orderOf } from "../state/supply";
import { SizeForm } from "./sizes";

const LARGEST_SIDE = 100;

/** What both ways of making a puzzle share. */
export function GradeChoice(): VNode {
  return (
    <>
      <Segmented
        label={t("new.grade")}
        choices={choicesOf("grade", GRADES)}
        chosen={settings.newGrade.value}
        onChange={(grade) => settings.set("newGrade", grade)}
      />
      <Field label={t("new.symmetry")}>
        <Select
          label={t("new.symmetry")}
          choices={choicesOf("symmetry", SYMMETRIES)}
          chosen={orderOf(settings).symmetry}
          onChange={(symmetry) => {
            settings.set("newSymmetric", symmetry !== "none");
            settings.set("newSymmetry", symmetry);
          }}
        />
      </Field>
    </>
  );
}

export function NewPuzzleDialog({ state }: { state: SlitherlinkState }): VNode {
  const generate = (width: number, height: number): void => {
    settings.set("newWidth", width);
    settings.set("newHeight", height);
    closeDialog();
    void newPuzzle(state);
  };
  return (
    <Dialog title={t("new.title")} isSmall>
      <SizeForm
        width={settings.newWidth.value}
        height={settings.newHeight.value}
        largest={LARGEST_SIDE}
        action={t("new.generate")}
        onSubmit={generate}
      >
        <GradeChoice />
      </SizeForm>
    </Dialog>
  );
}
