// The graded series, from `scripts/series.mjs`. Progress is kept by route, so keep these.

import type { Course } from "../../../puzzle/state/genre";

export const SERIES: Course["series"] = [
  { technique: "last-cells", grade: "easy", route: "1/ABCCC-ADDCC-AADCC-ACCCC-ACCEC" },
  { technique: "region-in-line", grade: "medium", route: "1/AABBB-AACCB-DDDDB-EEDDD-EEDDD" },
  {
    technique: "line-in-region",
    grade: "medium",
    route: "1/AAAAAA-BBBBAA-CCBBAA-CCCBAD-EEFBDD-EEFFDD",
  },
  {
    technique: "only-way",
    grade: "medium",
    route:
      "2/AAAAAAAAB-AAAACCCBB-DEEECCCBB-DDEECCCBB-DDEECCCFF-DDEEGGHFF-DDIIGGHHF-DIIIGGHFF-DIIIFFFFF",
  },
  {
    technique: "needed-cell",
    grade: "medium",
    route:
      "2/AAAAAAAAA-AAAAAABBB-ACCCAABBB-ADCEFFFFF-DDDEFFFFF-DDDEGGGGG-HDHEEGGGI-HHHEEEGGI-HHHHEEEII",
  },
  {
    technique: "crowding",
    grade: "medium",
    route: "1/AAAAAABB-AAAAAAAA-ACCAAAAA-CCCADAAA-ECCADAAA-EEEEFGGG-HHHFFHHG-HHHHHHHH",
  },
  {
    technique: "regions-in-lines",
    grade: "hard",
    route: "1/ABBBBCC-AABBBBC-AABBBBB-DEEEEFF-DEEEEFF-EEEEFFF-EEEEEGG",
  },
  {
    technique: "blocks",
    grade: "hard",
    route:
      "2/ABBBBBBBB-ABCCCCCDD-AAAACCDDD-AAEEECDDD-AAFECCFDG-HAFFFFFGG-HHFFFFGGG-HHHIIIGIG-HHHIIIIIG",
  },
  {
    technique: "band-least",
    grade: "hard",
    route:
      "2/AAAABBBBC-AAAABBBBC-AADDEECCC-FDDDEECCC-FDDDEECCC-FFDDDGGGG-FFDHIIIGG-FFHHIIGGG-FFHIIIIGG",
  },
  {
    technique: "what-if",
    grade: "expert",
    route: "1/ABBBBBBC-AADCCBCC-AADDCBCC-AEEDCCCC-EEEDCCCE-FEEEEEEE-FFFGGHEE-FFFFHHHE",
  },
];
