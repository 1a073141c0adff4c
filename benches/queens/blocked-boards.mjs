// N-Queens boards whose blocked squares make a shape: the kind on which plain search stalls.

const { abs, max, min } = Math;

/** Whether a shape of size `k` blocks row `r`, column `c`. `R` and `C` count from the far sides. */
export const SHAPES = {
  "corner triangle": ({ r, C, k }) => r + C < k,
  "opposite triangles": ({ r, c, R, C, k }) => min(r + C, R + c) < k,
  "neighbouring triangles": ({ r, c, C, k }) => r + min(c, C) < k,
  "four triangles": ({ r, c, R, C, k }) => min(r, R) + min(c, C) < k,
  "shallow triangle": ({ r, c, k }) => 2 * r + c < k,
  "corner block": ({ r, c, k }) => max(r, c) < k,
  "opposite blocks": ({ r, c, R, C, k }) => min(max(r, c), max(R, C)) < k,
  "unequal blocks": ({ r, c, R, C, k }) => max(r, c) < k || 2 * max(R, C) < k,
  "four blocks": ({ r, c, R, C, k }) => max(min(r, R), min(c, C)) < k,
  "side block": ({ r, c, C, k }) => r < k && abs(c - C) < k,
  "middle block": ({ r, c, R, C, k }) => max(abs(r - R), abs(c - C)) < k,
  diamond: ({ r, c, R, C, k }) => abs(r - R) + abs(c - C) < 2 * k,
  ring: ({ r, c, R, C, k }) => abs(max(abs(r - R), abs(c - C)) - k) < 5,
  band: ({ r, c, k }) => abs(r - c) < k,
  "band to one side": ({ r, c, k }) => c >= r && c - r < k,
  "two bands": ({ r, c, k }) => abs(abs(r - c) - k) < 3,
  "crossed bands": ({ r, c, C, k }) => min(abs(r - c), abs(r - C)) < k,
  stripes: ({ r, c, k }) => (r + c) % (k + 1) === 0,
  lattice: ({ r, c, k }) => r % 2 === 1 && c % 2 === 1 && max(r, c) < 2 * k,
};

export function rowsOf(shape, n, k) {
  const upTo = [...Array(n).keys()];
  const isBlocked = (r, c) => SHAPES[shape]({ r, c, R: n - 1 - r, C: n - 1 - c, k });
  return upTo.map((r) => upTo.map((c) => (isBlocked(r, c) ? "x" : ".")).join(""));
}

/** Every shape in every size that leaves each row a square, as `{ shape, name, rows }`. */
export function blockedBoards(n) {
  const boards = Object.keys(SHAPES).flatMap((shape) =>
    Array.from({ length: n }, (_, index) => ({
      shape,
      name: `${n}×${n}, ${shape} of ${index + 1}`,
      rows: rowsOf(shape, n, index + 1),
    })),
  );
  return boards.filter(({ rows }) => rows.every((row) => row.includes(".")));
}
