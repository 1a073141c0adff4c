// The tilings at about 200 faces, and regular patterns of clues on them.

/** Each tiling's number in Loopy, and its size. Loopy's Penrose patches are not ours. */
export const TILINGS = {
  triangular: [1, "10x10"],
  honeycomb: [2, "14x14"],
  "snub-square": [3, "8x9"],
  cairo: [4, "10x11"],
  "great-hexagonal": [5, "7x6"],
  octagonal: [6, "10x11"],
  kites: [7, "6x6"],
  floret: [8, "6x6"],
  dodecagonal: [9, "9x9"],
  "great-dodecagonal": [10, "7x6"],
  "penrose-kites": [11, "14x14"],
  "penrose-rhombs": [12, "14x14"],
  "great-great-dodecagonal": [13, "5x5"],
  kagome: [14, "8x9"],
  "compass-dodecagonal": [15, "6x7"],
};

/** One clue in every face with so many sides, or in those of them that are off the rim. */
export function regularTilings({ tiling, size, faces }) {
  const sidesOf = (face) => face.map((from, at) => [from, face[(at + 1) % face.length]]);
  const sides = new Set(faces.flatMap(sidesOf).map(String));
  const isInner = (face) => sidesOf(face).every(([from, to]) => sides.has(`${to},${from}`));
  const kinds = [...new Set(faces.map(({ length }) => length))];
  return Object.entries({ all: () => true, inner: isInner }).flatMap(([where, isClued]) =>
    kinds.flatMap((kind) =>
      Array.from({ length: kind - 1 }, (_, index) => ({
        id: `${tiling}-${size.join("x")}-${where}-${kind}gon${index + 1}`,
        tiling,
        size,
        faces,
        clues: faces.map((face) => (face.length === kind && isClued(face) ? index + 1 : null)),
      })),
    ),
  );
}
