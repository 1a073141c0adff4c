// What a saved game is called.

import { type Message, message } from "../../i18n/message";
import { placeInSeries } from "./course";
import type { Genre } from "./genre";
import type { SavedGame } from "./saved-games";

export function nameOf(genre: Genre, { title, route, draft, day }: SavedGame): Message {
  const example = genre.examples.find((each) => each.route === route);
  if (day) return message("title.daily", { day });
  if (title) return message("title.given", { title });
  const { number, count } = placeInSeries(genre, route) ?? {};
  if (number && count && !draft) return message("title.series", { number, count });
  if (draft && !genre.setsUpInWatch) return message("title.draft");
  return (
    genre.titleOf?.(route) ?? message(example ? `example.${example.name}` : `view.${genre.name}`)
  );
}
