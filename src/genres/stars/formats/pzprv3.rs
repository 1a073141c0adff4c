//! puzz.link's files: the height, the width, the stars, the number of regions, a grid of region
//! numbers and a grid of marks.

use super::{
    Found, Reading,
    table::{self, Row},
};
use crate::{Mark, formats::text, stars::Puzzle};

const MARKS: [(Mark, &str); 3] = [(Mark::Unknown, "."), (Mark::Star, "#"), (Mark::Cross, "+")];

/// The lines of each file, from its type on. In an address, they end in slashes.
fn files(text: &str) -> impl Iterator<Item = impl Iterator<Item = &str>> {
    let files = text.split("pzprv3").skip(1);
    files.map(|file| file.split(['\n', '/']).skip(1).map(str::trim).filter(|it| !it.is_empty()))
}

pub(super) fn is_ours(text: &str) -> bool {
    files(&text::percent_decoded(text)).any(|mut lines| lines.next() == Some("starbattle"))
}

pub(super) fn read(text: &str) -> Option<Vec<Reading>> {
    let all = Vec::from_iter(files(&text::percent_decoded(text)).map(read_file));
    (!all.is_empty()).then_some(all)
}

fn read_file<'a>(lines: impl Iterator<Item = &'a str>) -> Reading {
    let mut lines = lines.take_while(|it| !it.starts_with("history:") && !it.starts_with("info:"));
    if let Some(other) = lines.next().filter(|&name| name != "starbattle") {
        return Err(message!("stars.other-type", name = text::excerpt(other)).into());
    }
    let mut number = || lines.next().and_then(text::number).ok_or(message!("stars.file-header"));
    let (side, columns, stars, _regions) = (number()?, number()?, number()?, number()?);
    table::check_sides(side, columns)?;
    let mut grid = || -> Vec<Row> {
        lines.by_ref().take(side).map(|line| line.split_whitespace().collect()).collect()
    };
    let (regions, marks) = (grid(), grid());
    if regions.len() < side {
        return Err(message!("stars.row-count", found = regions.len(), expected = side).into());
    }
    let mut puzzle = table::puzzle(&regions, stars)?;
    if !marks.is_empty() {
        let mark_of = |symbol: &str| MARKS.iter().find(|it| it.1 == symbol).map(|it| it.0);
        table::read_marks(&mut puzzle, &marks, mark_of)?;
    }
    let mut found = Found::new(puzzle, "format.pzprv3", true);
    found.import.warnings.extend(lines.next().map(text::ignored_from));
    Ok(found)
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    let Puzzle { side, stars, .. } = *puzzle;
    let numbered = puzzle.renumbered();
    let region = |cell| numbered.region_of(cell).map_or(". ".into(), |region| format!("{region} "));
    let mark = |mark: &Mark| MARKS.iter().find(|it| it.0 == *mark).map(|it| format!("{} ", it.1));
    let cells = puzzle.cells().map(region).chain(puzzle.marks.iter().filter_map(mark));
    let rows: Vec<String> = Vec::from_iter(cells).chunks(side).map(<[_]>::concat).collect();
    format!("pzprv3\nstarbattle\n{side}\n{side}\n{stars}\n{side}\n{}", rows.join("\n"))
}
