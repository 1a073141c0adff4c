// The whole page: the masthead, any notices, the view and its dialog.

import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../i18n";
import { isEmbedded } from "../platform/browser";
import { dismiss, notices } from "../platform/notices";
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
          <p>{t(key)}</p>
          <Buttons actions={actions} />
          <Button label={t("app.dismiss")} icon="close" look="bare" onClick={() => dismiss(key)} />
        </div>
      ))}
    </div>
  );
}

export function App(): VNode {
  useSignalEffect(() => {
    if (shown.value) document.title = `${t(`view.${shown.value.name}`)} · Gridtrace`;
  });
  useWindowEvent("keydown", (event) => {
    if (event.key !== "F1" || isForField(event)) return;
    event.preventDefault();
    openDialog(<Shortcuts />);
  });
  const Main = shown.value?.view.Main;
  return (
    <>
      {shown.value && !isEmbedded.value && <Masthead {...shown.value} />}
      <Notices />
      {Main && <Main />}
      {dialog.value}
    </>
  );
}
