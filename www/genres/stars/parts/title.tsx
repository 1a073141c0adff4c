// The shared title, with the number of stars where that is more than one.

import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Title as SharedTitle } from "../../../puzzle/parts/heading";
import type { PartProps } from "../../../puzzle/parts/page";

export function Title({ state }: PartProps): VNode {
  const stars = state.session.board.value.quota;
  return <SharedTitle state={state} kind={stars > 1 ? t("star-board.kind", { stars }) : ""} />;
}
