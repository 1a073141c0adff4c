//! PencilBox's text and `.slk` files: the height and width, then blocks of clues, horizontal edges
//! and vertical edges.

use crate::{
    Error, Mark,
    slitherlink::{
        formats::{
            import::{Import, Reading},
            table::{self, ENOUGH, Row},
            text::{self, number},
        },
        geometry::grid::Grid,
        puzzle::Clue,
    },
};

/// PencilBox writes numbers, and `.slk` symbols.
const EDGES: [(Mark, &str); 6] = [
    (Mark::Unknown, "0"),
    (Mark::Line, "1"),
    (Mark::Cross, "-1"),
    (Mark::Unknown, "."),
    (Mark::Line, "-"),
    (Mark::Cross, "x"),
];

/// To PencilBox, 5 is a clue of unknown value.
pub(super) fn clue(cell: &str) -> Option<Clue> {
    if cell == "5" { Some(Clue::Hidden) } else { table::clue(cell) }
}

fn cells(line: &str) -> Row<'_> {
    if line.contains([' ', '\t']) || line == "-1" {
        table::words(line)
    } else {
        table::characters(line)
    }
}

pub(crate) fn read(text: &str) -> Reading {
    let lines = text.lines().filter_map(|line| line.split('#').next()).map(str::trim);
    let mut lines = lines.filter(|line| !line.is_empty()).take(4 * ENOUGH);
    let first = lines.next()?;
    let (rows, cols, format) = match table::words(first)[..] {
        [rows] => (number(rows)?, number(lines.next()?)?, "format.pencilbox"),
        [rows, cols] => (number(rows)?, number(cols)?, "format.slk"),
        _ => return None,
    };
    let grid = Grid::new(rows, cols).ok()?;
    let lines: Vec<&str> = lines.collect();
    // The vertical edges are the sure sign: no row of a grid is one cell wider than the rest.
    let is_edge = |cell: &&str| EDGES.iter().any(|known| known.1 == *cell);
    let vertical = cells(lines.get(2 * rows + 1)?);
    let is_claimed = vertical.len() == cols + 1 && vertical.iter().all(is_edge);
    is_claimed.then(|| read_blocks(grid, &lines, format))
}

fn read_blocks(grid: Grid, lines: &[&str], format: &'static str) -> Result<Import, Error> {
    let mut lines = lines.iter().copied();
    let rows: Vec<Row> = lines.by_ref().take(grid.rows).map(cells).collect();
    let read_clue = if format == "format.pencilbox" { clue } else { table::clue };
    let mut puzzle = table::sized_puzzle(grid, &rows, read_clue)?;
    let (horizontal, vertical) = puzzle.edges.split_at_mut(grid.vertical(0, 0).index());
    let mut rows = lines.by_ref().map(cells);
    table::read_marks(&mut rows, horizontal, grid.cols, &EDGES, "formats.block-horizontal")?;
    table::read_marks(&mut rows, vertical, grid.cols + 1, &EDGES, "formats.block-vertical")?;
    let warnings = lines.next().map(text::ignored_from).into_iter().collect();
    Ok(Import { warnings, ..Import::new(puzzle, format) })
}
