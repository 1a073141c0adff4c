//! The text behind a puzzle on janko.at: lines of keywords, then `problem` and the rows of clues.

use super::puzzlink;
use crate::{
    Error,
    slitherlink::{
        formats::{
            import::{Import, Reading},
            table::{self, ENOUGH, Row},
            text,
        },
        geometry::grid::Grid,
    },
};

/// What follows the keyword, if the line starts with it, bare or in brackets.
fn after_keyword<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    let line = line.trim();
    let (first, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    first.trim_matches(['[', ']']).eq_ignore_ascii_case(keyword).then(|| rest.trim())
}

fn value<'a>(text: &'a str, keyword: &str) -> Option<&'a str> {
    text.lines().find_map(|line| after_keyword(line, keyword))
}

pub(crate) fn read(text: &str) -> Reading {
    let problem = text.lines().position(|line| after_keyword(line, "problem") == Some(""))?;
    // A plain grid may have "Problem" for its title.
    let has_keywords =
        ["begin", "rows", "cols", "size"].iter().any(|key| value(text, key).is_some());
    has_keywords.then(|| read_problem(text, problem))
}

fn read_problem(text: &str, problem: usize) -> Result<Import, Error> {
    value(text, "puzzle").map_or(Ok(()), puzzlink::check_type)?;
    let side = |keyword| {
        let side = value(text, keyword).or_else(|| value(text, "size"));
        side.and_then(text::number).ok_or_else(|| message!("formats.no-size"))
    };
    let grid = Grid::new(side("rows")?, side("cols")?)?;
    let is_keyword = |line: &str| {
        let word = line.trim_start_matches([' ', '\t', '[']);
        word.bytes().take_while(u8::is_ascii_alphabetic).count() > 2
    };
    let lines = text.lines().skip(problem + 1).filter(|line| !line.trim().is_empty());
    let lines = lines.take_while(|line| !is_keyword(line)).take(ENOUGH);
    let rows: Vec<Row> = lines.map(table::words).collect();
    let puzzle = table::sized_puzzle(grid, &rows, table::clue)?;
    let title = value(text, "title").and_then(text::title);
    Ok(Import { title, ..Import::new(puzzle, "format.janko") })
}
