// The boards that Boards offers.

import type { Example } from "../../../puzzle/state/genre";

export const EXAMPLES: [Example, ...Example[]] = [
  { name: "crowns", route: "1/ABAACCC-AAAACCC-AAACCCC-ADDECCC-ADDEEFC-EEEEEGC-EEEEEGG" },
  { name: "hard-crowns", route: "1/AAAAAAA-ABBACAA-ABBACCA-BBBCCCD-EEFGGDD-EEFGGDD-EEFFFDD" },
  { name: "five-crowns", route: "1/AAABB-AABBB-CCCBB-CDDEB-CDDDD" },
  {
    name: "crowns-by-search",
    route: "1/AABBBCC-ABBBBCC-AABBDDE-AFBBBDE-FFFBBEE-FGFBBBE-GGGBBEE",
    strategy: "textbook",
  },
  {
    name: "two-stars",
    route:
      "2/AAAABBBCCC-AAABBBCCCC-AAAABDDCEC-FAAABDDEEC-FAABBDDEEE-FGGGGHHHIE-FGGGHHHHII-GGGGHHIIII-GGGGJJIIII-GGGJJJIIII",
  },
];
