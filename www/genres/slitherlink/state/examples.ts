// Puzzles of our own, each chosen for what the solver does with it.

import { type Message, message } from "../../../i18n/message";
import { isTiled } from "./engine";
import type { SavedGame } from "./saved-games";
import type { SlitherlinkStrategy } from "./solver-session";

export interface Example {
  name: string;
  route: string;
  /** It is meant to be watched with this one. */
  strategy?: SlitherlinkStrategy;
}

export const FIRST: Example = {
  name: "first",
  route: "7/6/381ch56758d66666bh161c",
  strategy: "human",
};
export const EXAMPLES: Example[] = [
  FIRST,
  { name: "smallest", route: "3/3/2126121c" },
  { name: "propagation", route: "6/5/g228a2671873bj210b", strategy: "textbook" },
  { name: "backtracking", route: "7/6/c2aci7861dg3372621dl", strategy: "textbook" },
  { name: "impossible", route: "5/5/g13c182c78ah6d" },
  { name: "twins", route: "5/5/3c6263bh382cc" },
];

export function nameOf({ title, route, draft, day }: SavedGame): Message {
  const example = EXAMPLES.find((each) => each.route === route);
  if (day) return message("title.daily", { day });
  if (title) return message("title.given", { title });
  const tiling = isTiled(route) && /^[^./]+/.exec(route)?.[0];
  if (tiling && !draft) return message(`tilings.${tiling}`);
  return message(draft ? "title.draft" : example ? `example.${example.name}` : "view.slitherlink");
}
