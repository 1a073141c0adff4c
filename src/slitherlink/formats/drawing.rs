//! Drawings in text: dots on the even lines, clues on the odd ones, and marks between them.

use crate::{
    Mark,
    slitherlink::{Puzzle, puzzle::Clue},
};

/// Draws with `+` for a dot, four columns to a cell. No line ends in a space.
pub(super) fn write(puzzle: &Puzzle) -> String {
    let grid = puzzle.grid;
    let mut drawing = String::new();
    for row in 0..=grid.rows {
        for col in 0..grid.cols {
            drawing.push_str(match puzzle.edges[grid.horizontal(row, col)] {
                Mark::Line => "+---",
                Mark::Cross => "+ x ",
                _ => "+   ",
            });
        }
        drawing.push('+');
        if row == grid.rows {
            break;
        }
        drawing.push('\n');
        for col in 0..=grid.cols {
            let side = match puzzle.edges[grid.vertical(row, col)] {
                Mark::Line => '|',
                Mark::Cross => 'x',
                _ => ' ',
            };
            let clue = (col < grid.cols).then(|| puzzle.clues[grid.cell(row, col)]);
            let clue = clue.filter(|&clue| clue != Clue::Blank).map_or(' ', Clue::symbol);
            drawing.extend([side, ' ', clue, ' ']);
        }
        drawing.truncate(drawing.trim_end_matches(' ').len());
        drawing.push('\n');
    }
    drawing
}
