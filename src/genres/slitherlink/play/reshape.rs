//! Resizing, turning and mirroring a board, with its clues and marks.

use crate::{
    Error,
    slitherlink::{Puzzle, geometry::grid::Grid},
};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Reshape {
    /// Adds rows and columns on each side, clockwise from the top; a negative number takes some away.
    Grow([i32; 4]),
    /// A quarter turn clockwise.
    Rotate,
    /// Left and right change places.
    Mirror,
}

pub(crate) fn reshaped(puzzle: &Puzzle, reshape: Reshape) -> Result<Puzzle, Error> {
    let (rows, cols) = (puzzle.grid.rows as i64, puzzle.grid.cols as i64);
    let (new_rows, new_cols) = match reshape {
        Reshape::Grow(by) => {
            let [top, right, bottom, left] = by.map(i64::from);
            (rows + top + bottom, cols + left + right)
        }
        Reshape::Rotate => (cols, rows),
        Reshape::Mirror => (rows, cols),
    };
    let side = |length: i64| length.clamp(0, u32::MAX.into()) as usize;
    let grid = Grid::new(side(new_rows), side(new_cols))?;

    // Counted in half cells, a cell has two odd coordinates and an edge has one.
    let source = |y: i64, x: i64| match reshape {
        Reshape::Grow([top, _, _, left]) => (y - 2 * i64::from(top), x - 2 * i64::from(left)),
        Reshape::Rotate => (2 * rows - x, y),
        Reshape::Mirror => (y, 2 * cols - x),
    };
    let edge = |grid: Grid, y: i64, x: i64| {
        let (row, col) = (y as usize / 2, x as usize / 2);
        if y % 2 == 0 { grid.horizontal(row, col) } else { grid.vertical(row, col) }
    };
    let cell = |grid: Grid, y: i64, x: i64| grid.cell(y as usize / 2, x as usize / 2);

    let mut result = Puzzle::blank(grid);
    for (y, x) in (0..=2 * new_rows).flat_map(|y| (0..=2 * new_cols).map(move |x| (y, x))) {
        let (old_y, old_x) = source(y, x);
        if !(0..=2 * rows).contains(&old_y) || !(0..=2 * cols).contains(&old_x) {
            continue;
        }
        match y % 2 + x % 2 {
            1 => result.edges[edge(grid, y, x)] = puzzle.edges[edge(puzzle.grid, old_y, old_x)],
            2 => {
                let (to, from) = (cell(grid, y, x), cell(puzzle.grid, old_y, old_x));
                (result.clues[to], result.shades[to]) = (puzzle.clues[from], puzzle.shades[from]);
            }
            _ => {}
        }
    }
    Ok(result)
}
