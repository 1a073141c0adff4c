// Regular boards that stall a plain search: stripes, and too many regions in too few rows.

const NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";

/** Each gives the region of a cell. */
const PATTERNS = {
  rows: (row) => row,
  columns: (row, column) => column,
  "rows over columns": (row, column, side, half) =>
    row < half ? row : half + Math.floor((column * (side - half)) / side),
  "half rows": (row, column, side, half) =>
    row === side - 1 && side % 2 ? row : row - (row % 2) + Number(column >= half),
  "nested corners": (row, column) => Math.max(row, column),
  "diagonal bands": (row, column) => (row + column + 1) >> 1,
  "one region too many": (row, column, side, half) =>
    row < half
      ? Math.floor(((row * side + column) * (half + 1)) / (half * side))
      : half + 1 + Math.floor((column * (side - half - 1)) / side),
  "stepped rows": (row, column, side, half) => (row + Number(column >= half)) % side,
  "wrapped diagonals": (row, column, side) => (row + column) % side,
};

/** For each pattern, its records of every size and number of stars that are tried. */
export function regularBoards() {
  return Object.entries(PATTERNS).map(([name, regionOf]) => {
    const records = [8, 12, 16, 17, 20, 21, 24, 25, 28, 29, 30, 31, 32].flatMap((side) => {
      const lines = [...Array(side).keys()];
      const regions = lines.map((row) =>
        lines.map((column) => NAMES[regionOf(row, column, side, side >> 1)]).join(""),
      );
      return [1, 2, 3, 4, 5, 6, 7, 8].map((stars) => ({ id: `${side}:${stars}`, stars, regions }));
    });
    return [name, records];
  });
}

/** Whether these cells solve a record. It shares no code with the solver. */
export function solves(cells, { stars, regions }) {
  const isFull = (unitOf) =>
    Object.values(
      cells.reduce((all, cell) => ({ ...all, [unitOf(cell)]: (all[unitOf(cell)] ?? 0) + 1 }), {}),
    ).every((count) => count === stars);
  const touch = ([row, column], [down, across]) =>
    Math.max(Math.abs(row - down), Math.abs(column - across)) < 2;
  const regionOf = ([row, column]) => regions[row][column];
  return (
    cells.length === stars * regions.length &&
    cells.every((cell) => regionOf(cell) !== ".") &&
    [([row]) => row, ([, column]) => column, regionOf].every(isFull) &&
    cells.every((cell, at) => !cells.slice(0, at).some((other) => touch(cell, other)))
  );
}
