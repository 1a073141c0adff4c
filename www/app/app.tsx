// The whole page: the masthead, any notices, the view and its dialog.

import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { StageBar } from "../classroom/stage-bar";
import { t } from "../i18n";
import { dismiss, notices } from "../platform/notices";
import { isStaged } from "../platform/staging";
import { Button, Buttons } from "../ui/controls";
import { isForField, useWindowEvent } from "../ui/keys";
import { dialog, openDialog } from "../ui/overlays";
import { Masthead } from "./masthead";
import { shown } from "./navigation";
import { Shortcuts } from "./shortcuts";

function Notices(): VNode {
  return (
    <div class="notices" role="alert">
      {notices.value.map(({ key, actions }) => (
        <div class="notice" key={key}>
          <div class="row">
            <p>{t(key)}</p>
            <div class="row">
              <Buttons actions={actions} />
            </div>
          </div>
          <Button label={t("app.dismiss")} icon="close" look="bare" onClick={() => dismiss(key)} />
        </div>
      ))}
    </div>
  );
}

export function App(): VNode {
  useSignalEffect(() => {
    document.title = `${t(`view.${shown.value.name}`)} · Gridtrace`;
  });
  useWindowEvent("keydown", (event) => {
    if (event.key !== "F1" || isForField(event)) return;
    event.preventDefault();
    openDialog(<Shortcuts />);
  });
  const { name, view } = shown.value;
  return (
    <>
      {isStaged.value ? view && <StageBar view={view} /> : <Masthead name={name} view={view} />}
      <Notices />
      {view ? <view.Main /> : <progress class="starting" aria-label={t("activity.progress")} />}
      {dialog.value}
    </>
  );
}
