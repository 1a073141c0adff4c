// Every genre. The masthead, the addresses, pasting and Learn follow from this list.

import type { GenrePage } from "../puzzle/parts/page";
import { QUEENS_PAGE } from "./queens/page";
import { SLITHERLINK_PAGE } from "./slitherlink/page";
import { STARS_PAGE } from "./stars/page";

/** The first is at work on the front page, and opens for an address that names no known view. */
export const GENRES: [GenrePage, ...GenrePage[]] = [SLITHERLINK_PAGE, STARS_PAGE, QUEENS_PAGE];
