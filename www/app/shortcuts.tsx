// The list of keyboard shortcuts.

import { Fragment, type VNode } from "preact";
import { GENRES } from "../genres";
import { t } from "../i18n";
import { Dialog } from "../ui/overlays";

const SHORTCUTS = {
  anywhere: ["play", "step", "clicker", "beat", "undo", "redo", "paste", "zoom", "help"],
  ...Object.fromEntries(GENRES.map(({ name, keys }) => [name, keys])),
};

export function Shortcuts(): VNode {
  return (
    <Dialog title={t("app.shortcuts")}>
      {Object.entries(SHORTCUTS).map(([group, names]) => (
        <Fragment key={group}>
          <h3>{t(`keys.${group}`)}</h3>
          <dl class="shortcuts">
            {names.map((name) => (
              <Fragment key={name}>
                <dt>
                  <kbd>{t(`keys.${name}`)}</kbd>
                </dt>
                <dd>{t(`keys.${name}.does`)}</dd>
              </Fragment>
            ))}
          </dl>
        </Fragment>
      ))}
    </Dialog>
  );
}
