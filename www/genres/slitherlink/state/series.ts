// The graded series, from `scripts/series.mjs`. Progress is kept by route, so keep these.

import type { Course } from "../../../puzzle/state/genre";

export const SERIES: Course["series"] = [
  { technique: "clue-needs-all", grade: "easy", route: "5/5/g20c2c2bg31cgbg" },
  { technique: "corner-three", grade: "easy", route: "5/5/dg3cbh15077cg" },
  { technique: "corner-one", grade: "easy", route: "5/5/172di780117c3c" },
  { technique: "adjacent-threes", grade: "easy", route: "5/5/g31bdgbbg23231a" },
  { technique: "threes-middle", grade: "easy", route: "5/5/di2722232ccd3d" },
  { technique: "corner-two", grade: "easy", route: "6/6/27512a3cg17ci70c3dgb" },
  { technique: "diagonal-threes", grade: "easy", route: "6/6/bg3313dicg2173ddh327d" },
  { technique: "line-into-three", grade: "medium", route: "6/6/7dg16cdj1bgdj337b" },
  { technique: "line-into-one", grade: "medium", route: "6/6/h687211867cjbi713c" },
  { technique: "one-beside-three", grade: "medium", route: "6/6/d1cid38bbadh831c" },
  { technique: "corner-across-dot", grade: "medium", route: "6/6/gcgbgc8d38dg2ach33d" },
  { technique: "corner-across-cell", grade: "medium", route: "7/7/ccbgch13cgdgdjb26cg2c31d" },
  { technique: "diagonal-chain", grade: "medium", route: "7/7/i122372622228ci72322bc25bhch" },
  { technique: "even-corner", grade: "medium", route: "7/7/g77385cg2785cd8ch2ccg8362d" },
  { technique: "inside-outside", grade: "hard", route: "7/7/dhcg715cj22163cbh172ccg32c" },
  { technique: "colour-across-two", grade: "hard", route: "7/7/7cg217bk122b728372761cg8bh" },
  { technique: "both-or-neither", grade: "hard", route: "7/7/831cg2c2722228cgcc781bdg2d1c" },
  { technique: "neck", grade: "hard", route: "7/7/h788d1djchcg20221dh76366c" },
  { technique: "short-what-if", grade: "hard", route: "7/7/cg17617dbcjd8366dgd7dgd" },
  { technique: "what-if", grade: "expert", route: "7/7/717d2bl7cid8d2cg62266b" },
];
