// Seeded boards of the kinds that people make while editing: sparse, half entered, mistyped, walled.

const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
const RING = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];

/** Gives a function that draws a whole number below its argument. */
function seeded(state) {
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const table = (rows, cols, fill) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => fill(row, col)),
  );

/** The inside of a winding loop: cells flip while that keeps one loop, mostly to lengthen it. */
function randomLoop(rows, cols, below) {
  const inside = table(rows, cols, (row, col) => row === rows >> 1 || (col % 4 === 1 && rows > 2));
  for (let tries = 60 * rows * cols; tries > 0; tries--) {
    const [row, col] = [below(rows), below(cols)];
    const ring = RING.map(([down, right]) => inside[row + down]?.[col + right] ?? false);
    const changes = ring.filter((within, at) => within !== ring[(at + 1) % 8]).length;
    const lines = linesRound(inside, row, col);
    if (changes === 2 && lines > 0 && lines < 4 && (lines < 3 || below(3) === 0)) {
      inside[row][col] = !inside[row][col];
    }
  }
  return inside;
}

function linesRound(inside, row, col) {
  const differs = ([down, right]) =>
    (inside[row + down]?.[col + right] ?? false) !== inside[row][col];
  return STEPS.filter(differs).length;
}

/** Whether a cell is part of a wall, for each shape of wall on a board of that side. */
const WALLS = {
  straight: (side) => (row, col) => col === side >> 1,
  diagonal: () => (row, col) => row === col,
  crooked: (side) => (row, col) => col === (side >> 1) + Math.abs((row % 6) - 3),
  ring: (side) => (row, col) =>
    Math.max(Math.abs(row - (side >> 1)), Math.abs(col - (side >> 1))) === side >> 2,
  "three rooms": (side) => (row, col) =>
    col === Math.floor(side / 3) || col === Math.floor((2 * side) / 3),
  "four rooms": (side) => (row, col) => row === side >> 1 || col === side >> 1,
};

/** Gives `{ kind, clues, lines? }` for each draft. `finished` holds records of unique puzzles. */
export function* drafts(finished, sides) {
  const below = seeded(1);
  const draft = (kind, cells, lines) => ({ kind, clues: cells.map((row) => row.join("")), lines });
  const scatter = (cells, count, clue) => {
    while (count-- > 0) {
      const [row, col] = [below(cells.length), below(cells[0].length)];
      if (cells[row][col] === ".") cells[row][col] = clue();
    }
    return cells;
  };

  for (const side of sides) {
    const blank = () => table(side, side, () => ".");
    for (let copy = 0; copy < Math.ceil(200 / side); copy++) {
      const inside = randomLoop(side, side, below);
      const clue = (row, col, percent) =>
        below(100) < percent ? linesRound(inside, row, col) : ".";
      for (const percent of [1, 5, 10, 20, 30, 40, 50, 60, 80]) {
        yield draft(
          `${percent}% of a loop's clues`,
          table(side, side, (row, col) => clue(row, col, percent)),
        );
      }
      for (const percent of [1, 3, 6, 10, 15, 25]) {
        yield draft(
          `${percent}% random clues`,
          scatter(blank(), (side * side * percent) / 100, () => below(4)),
        );
      }
      for (const count of [2, 5, 12]) {
        yield draft(
          "a few clues",
          scatter(blank(), count, () => 1 + below(3)),
        );
      }
      for (const number of [1, 2, 3]) {
        for (const percent of [10, 30, 100]) {
          const same = () => (below(100) < percent ? number : ".");
          yield draft(`only ${number}s`, table(side, side, same));
        }
      }
      const [height, width] = [1 + below(side), 1 + below(side)];
      const block = (row, col) => (row < height && col < width ? 2 : ".");
      yield draft("a block of 2s", table(side, side, block));
      for (const percent of [1, 10, 50]) {
        const lines = table(side, side, (row, col) => ["h", row, col])
          .flat()
          .filter(([, row, col]) => inside[row][col] !== (inside[row - 1]?.[col] ?? false))
          .filter(() => below(100) < percent);
        const crosses = scatter(blank(), (side * side * percent) / 100, () => 0).flatMap(
          (line, row) =>
            line.flatMap((mark, col) => (mark === 0 ? [["hv"[below(2)], row, col]] : [])),
        );
        yield {
          ...draft(
            "given crosses",
            scatter(blank(), 4, () => 1 + below(3)),
          ),
          crosses,
        };
        yield draft(
          "given lines",
          table(side, side, (row, col) => clue(row, col, 5)),
          lines,
        );
      }
      for (const [shape, wall] of Object.entries(WALLS)) {
        for (const gaps of [0, 1, 2, 3, 5]) {
          const isWall = wall(side);
          const cells = table(side, side, (row, col) => (isWall(row, col) ? 0 : "."));
          const bricks = cells.flatMap((line, row) =>
            line.flatMap((c, col) => (c === 0 ? [[row, col]] : [])),
          );
          for (let gap = 0; gap < gaps; gap++) {
            const first = below(bricks.length);
            for (const [row, col] of bricks.slice(first, first + 1 + below(3)))
              cells[row][col] = ".";
          }
          yield draft(
            `wall: ${shape}`,
            scatter(cells, 2 + below(10), () => 1 + below(3)),
          );
        }
      }
    }
  }

  for (const { clues } of finished) {
    const [rows, cols] = [clues.length, clues[0].length];
    const edited = (edit) =>
      table(rows, cols, (row, col) => edit(clues[row][col], row * cols + col));
    for (const share of [0.1, 0.3, 0.5, 0.7, 0.9]) {
      yield draft(
        "half entered",
        edited((clue, at) => (at < share * rows * cols ? clue : ".")),
      );
    }
    for (const percent of [3, 10, 30, 60]) {
      yield draft(
        "clues removed",
        edited((clue) => (below(100) < percent ? "." : clue)),
      );
    }
    for (const share of [0.5, 1]) {
      const slip = below(share * rows * cols);
      const typed = (clue, at) => (at < share * rows * cols ? clue : ".");
      yield draft(
        "a clue changed",
        edited((clue, at) => (at === slip ? below(4) : typed(clue, at))),
      );
    }
  }
}
