// The tutorial's boards: the regions, then the marks that are given.

import type { Course } from "../../../puzzle/state/genre";

const drawing = (...grids: string[]): string => grids.join("\n\n").replaceAll(" ", "\n");

const FIVE = "AAABB AABBB CCCBB CDDEB CDDDD";

export const LESSONS: Course["lessons"] = [
  { name: "one-each", drawing: drawing("AABB CABB CCDB CDDD", ".Q.. ...Q Q... ....") },
  {
    name: "full-lines",
    technique: "full-unit",
    drawing: drawing(FIVE, "..... ..... ..xxx ..xQx ..xxx"),
  },
  {
    name: "no-touching",
    technique: "neighbours",
    drawing: drawing(FIVE, "...x. ...x. ...x. xxxQx ...x."),
  },
  {
    name: "last-cell",
    technique: "last-cells",
    drawing: drawing(FIVE, "...x. ...x. ..xxx xxxQx ..xxx"),
  },
  {
    name: "one-line",
    technique: "region-in-line",
    drawing: drawing("AABBB AABBB AACCB CCCDD EEEDD"),
  },
  {
    name: "no-room",
    technique: "crowding",
    drawing: drawing("AABB CABB CCDB CDDD"),
  },
  { name: "all-crowns", drawing: drawing("AAAAA AAAAB AACBB DCCEE DDEEE") },
];
