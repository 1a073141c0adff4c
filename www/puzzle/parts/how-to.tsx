// Short instructions, in the room that a wide screen has under the words.

import type { VNode } from "preact";
import { t } from "../../i18n";
import { isWide } from "../../platform/browser";

export interface Topic {
  /** Its name is at this key, and its instruction at `KEY.how`. */
  key: string;
  swatch?: string;
}

export function HowTo({ topics }: { topics: Topic[] }): VNode | null {
  return isWide.value ? (
    <dl class="how-to">
      {topics.map(({ key, swatch }) => (
        <div key={key}>
          <dt>
            {swatch && <i class={`swatch-${swatch}`} />}
            {t(key)}
          </dt>
          <dd>{t(`${key}.how`)}</dd>
        </div>
      ))}
    </dl>
  ) : null;
}
