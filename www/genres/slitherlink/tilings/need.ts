// The other tilings are fetched only when a board of one is about to be shown.

import { fetched } from "../../../platform/notices";
import { canOpen } from "../state/engines";
import type { SavedGames } from "../state/saved-games";

/** Waits until all these routes or positions can be opened. */
export async function needTilings(...texts: string[]): Promise<void> {
  if (!texts.every(canOpen))
    await fetched("failed.part", async () => (await import("./start")).startTilings());
}

export function needSavedTilings(games: SavedGames): Promise<void> {
  return needTilings(...games.all().map(({ route }) => route));
}
