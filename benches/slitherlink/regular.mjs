// Boards with clues in a regular pattern, which is a setter's first idea and hard on a search.

const LARGEST_SIDE = 21;
/** Two digits take turns. */
const DIGITS = ["1", "2", "3", "12", "21", "13", "31", "23", "32", "01", "02", "30"];

/**
 * Each motif gives a cell's turn among the digits, or false for a blank. It is told the cell's row
 * and column, and its distance from the rim.
 */
const MOTIFS = {};
for (const gap of [2, 3]) {
  for (const shift of [0, 1]) {
    const turn = (at) => at % gap === shift && Math.floor(at / gap);
    const isOn = (...places) => places.every((at) => at % gap === shift);
    const name = `${gap}+${shift}`;
    MOTIFS[`lattice${name}`] = (row, col) => isOn(row, col) && turn(row) + turn(col);
    MOTIFS[`rows${name}`] = (row) => turn(row);
    MOTIFS[`striped-rows${name}`] = (row, col) => isOn(row) && col;
    MOTIFS[`rings${name}`] = (row, col, depth) => turn(depth);
    MOTIFS[`diagonals${name}`] = (row, col) => turn(row + col);
  }
}
Object.assign(MOTIFS, {
  staggered: (row, col) => row % 2 === 0 && (col + row / 2) % 2 === 0 && row / 2,
  diagonals4: (row, col) => (row + col) % 4 === 0 && (row + col) / 4,
  frame: (row, col, depth) => depth === 0 && row + col,
  "thick-frame": (row, col, depth) => depth < 2 && depth,
  "inset-frame": (row, col, depth) => depth === 1 && row + col,
  inner: (row, col, depth) => depth >= 1 && row + col,
  core: (row, col, depth) => depth >= 2 && row + col,
  full: (row, col) => row + col,
});

function board(motif, digits, width, height) {
  const clue = (row, col) => {
    const turn = MOTIFS[motif](row, col, Math.min(row, col, height - 1 - row, width - 1 - col));
    return turn === false ? "." : digits[turn % digits.length];
  };
  const clues = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) => clue(row, col)).join(""),
  );
  return { id: `${motif}-${digits}-${width}x${height}`, clues };
}

/** Every motif and choice of digits, in every size from 2×2 up; or one in `every`, a prime. */
export function* regularBoards(every = 1) {
  let count = 0;
  for (const motif of Object.keys(MOTIFS)) {
    for (const digits of DIGITS) {
      for (let width = 2; width <= LARGEST_SIDE; width++) {
        for (let height = 2; height <= LARGEST_SIDE; height++) {
          if (count++ % every === 0) yield board(motif, digits, width, height);
        }
      }
    }
  }
}
