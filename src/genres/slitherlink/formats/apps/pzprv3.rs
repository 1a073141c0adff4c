//! puzz.link's files: a header, then blocks of clues, colours, vertical and horizontal edges.
//!
//! The height comes before the width, and `-` is a clue of unknown value, not a blank.

use super::puzzlink;
use crate::{
    Error, Mark,
    slitherlink::{
        Puzzle,
        formats::{
            import::{Import, Reading},
            table::{self, Row},
            text,
        },
        geometry::grid::Grid,
        puzzle::Clue,
    },
};

type Spellings = [(Mark, &'static str); 3];

const COLOURS: Spellings = [(Mark::Unknown, "0"), (Mark::Inside, "1"), (Mark::Outside, "2")];
const EDGES: Spellings = [(Mark::Unknown, "0"), (Mark::Line, "1"), (Mark::Cross, "-1")];

pub(crate) fn read(text: &str) -> Reading {
    let is_opening = |before: &str| {
        before.trim().is_empty() || before.ends_with('\n') || before.ends_with("v:/")
    };
    let starts = || text.match_indices("pzprv3").map(|(at, _)| text.split_at(at));
    let (before, mut file) = starts()
        .take(16)
        .find(|(before, _)| is_opening(before))
        .or_else(|| starts().find(|(before, _)| before.ends_with('?')))?;
    if before.contains('?') && !before.ends_with('\n') && file.contains("%20") {
        file = file.split([' ', '\n', ')', '>', '"', '&']).next()?;
    }
    let flag = before.trim_end_matches(['\n', '/', ' ']).rsplit(['\n', '?']).next()?;
    Some(read_file(&text::percent_decoded(file)).map(|mut import| {
        import.warnings.extend(flag.starts_with("v:").then(|| message!("formats.variant-rules")));
        import
    }))
}

fn clue(token: &str) -> Option<Clue> {
    match token {
        "-" => Some(Clue::Hidden),
        _ => token.parse().ok().and_then(Clue::from_symbol),
    }
}

fn read_file(text: &str) -> Result<Import, Error> {
    let is_tail = |line: &str| line.starts_with("history:") || line.starts_with("info:");
    let lines = text.split(['\n', '/']).map(str::trim).filter(|line| !line.is_empty());
    let mut lines = lines.take_while(|line| !is_tail(line)).peekable();
    let has_colours = lines.next() != Some("pzprv3");
    puzzlink::check_type(lines.next().ok_or_else(|| message!("formats.no-size"))?)?;
    let mut side =
        || lines.next().and_then(text::number).ok_or_else(|| message!("formats.no-size"));
    let grid = Grid::new(side()?, side()?)?;
    if lines.peek() == Some(&"f") {
        return Err(message!("formats.full-loop").into());
    }
    let rows: Vec<Row> = lines.by_ref().take(grid.rows).map(table::words).collect();
    let mut puzzle = table::sized_puzzle(grid, &rows, clue)?;

    let (horizontal, vertical) = puzzle.edges.split_at_mut(grid.vertical(0, 0).index());
    let blocks = [
        (&mut puzzle.shades[..], grid.cols, COLOURS, "formats.block-colours"),
        (vertical, grid.cols + 1, EDGES, "formats.block-vertical"),
        (horizontal, grid.cols, EDGES, "formats.block-horizontal"),
    ];
    if lines.peek().is_some() {
        for (marks, width, spellings, name) in blocks.into_iter().skip(usize::from(!has_colours)) {
            table::read_marks(
                &mut lines.by_ref().map(table::words),
                marks,
                width,
                &spellings,
                name,
            )?;
        }
    }
    let warnings = lines.next().map(text::ignored_from).into_iter().collect();
    Ok(Import { warnings, ..Import::new(puzzle, "format.pzprv3") })
}

pub(crate) fn write(puzzle: &Puzzle) -> String {
    let grid = puzzle.grid;
    let mut file = format!("pzprv3.1\nslither\n{}\n{}", grid.rows, grid.cols);
    for row in puzzle.clues.chunks(grid.cols) {
        file.push('\n');
        for &clue in row {
            file.extend([if clue == Clue::Hidden { '-' } else { clue.symbol() }, ' ']);
        }
    }
    let (horizontal, vertical) = puzzle.edges.split_at(grid.vertical(0, 0).index());
    let blocks = [
        (&puzzle.shades[..], grid.cols, COLOURS),
        (vertical, grid.cols + 1, EDGES),
        (horizontal, grid.cols, EDGES),
    ];
    for (marks, width, spellings) in blocks {
        for row in marks.chunks(width) {
            file.push('\n');
            for mark in row {
                file.extend(spellings.iter().find(|known| known.0 == *mark).map(|known| known.1));
                file.push(' ');
            }
        }
    }
    file
}
