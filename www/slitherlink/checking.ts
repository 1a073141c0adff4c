// "Am I right so far?", which reveals no edge.

import { t } from "../i18n";
import { button } from "../ui/controls";
import type { Checked } from "../wasm/gridtrace";
import { type Workspace, ask } from "./workspace";

export async function checkSoFar(workspace: Workspace): Promise<void> {
  const { desk, picture, stage } = workspace;
  const { standing, rewind } = await ask<Checked>(workspace, t("activity.checking"), [
    "check",
    desk.game.save(),
  ]);
  const goBack = (): void => {
    desk.update((game) => {
      for (let move = 0; move < (rewind ?? 0); move++) game.undo();
    });
    stage.status.say(t("check.rewound", { count: rewind ?? 0 }), "retract");
  };
  picture.show({});
  const actions = rewind ? [button(t("check.rewind"), goBack)] : [];
  stage.status.say(
    t(`check.${standing}`),
    standing === "right" ? "solution" : "conflict",
    ...actions,
  );
}
