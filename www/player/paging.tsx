// The buttons and keys that go through an argument.

import type { VNode } from "preact";
import { t } from "../i18n";
import { StepButton } from "../ui/controls";
import { Icon } from "../ui/icon";
import { isForField, useWindowEvent } from "../ui/keys";
import type { Paging } from "./sentence";

export function PagingButtons({ number, count, turn, detail }: Paging): VNode {
  useWindowEvent("keydown", (event) => {
    const command = { p: () => turn(-1), n: () => turn(1), d: detail?.toggle }[event.key];
    if (!isForField(event) && !event.ctrlKey && !event.metaKey) command?.();
  });
  return (
    <div class="paging" role="group" aria-label={t("paging.title")}>
      {number && <StepButton label={t("paging.previous")} icon="back" onClick={() => turn(-1)} />}
      <button
        type="button"
        class="onward"
        data-repeats={!!number || undefined}
        onClick={() => turn(1)}
      >
        {number && <span class="unseen">{t("paging.next")}</span>}
        <span>{number ? t("paging.position", { number, count }) : t("paging.explain")}</span>
        <Icon name="step" />
      </button>
      {detail && (
        <button
          type="button"
          class="bare"
          aria-label={t("paging.detail")}
          title={t("paging.detail")}
          aria-pressed={detail.isOpen}
          disabled={!detail.toggle}
          onClick={detail.toggle}
        >
          <Icon name={detail.isOpen ? "fold" : "unfold"} />
        </button>
      )}
    </div>
  );
}
