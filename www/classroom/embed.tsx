// The snippet that puts what is shown into another web page.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { copyText } from "../platform/download";
import { withQuery } from "../platform/route";
import { shownPanel } from "../shell/panels";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/overlays";

function snippetFor(hash: string): string {
  const frame = document.createElement("iframe");
  frame.src = new URL(withQuery(hash, { show: shownPanel.value, embed: 1 }), location.href).href;
  Object.assign(frame, {
    title: document.title,
    width: "100%",
    height: "600",
    allow: "fullscreen",
  });
  return frame.outerHTML;
}

export function EmbedDialog({ hash }: { hash: string }): VNode {
  const [outcome, setOutcome] = useState("embed.about");
  const box = useRef<HTMLTextAreaElement>(null);
  const snippet = snippetFor(hash);
  const copy = async (): Promise<void> => {
    box.current?.select();
    setOutcome((await copyText(snippet)) ? "embed.copied" : "embed.copy-by-hand");
  };
  return (
    <Dialog title={t("embed.title")}>
      <textarea ref={box} rows={8} readOnly aria-label={t("embed.snippet")} value={snippet} />
      <p class="note" aria-live="polite">
        {t(outcome)}
      </p>
      <div class="row">
        <Button label={t("embed.copy")} look="primary" onClick={copy} />
      </div>
    </Dialog>
  );
}
