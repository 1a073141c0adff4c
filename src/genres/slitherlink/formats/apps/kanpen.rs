//! Kanpen's links: `…/slitherlink.html?problem=HEIGHT/WIDTH/ROW/ROW/…`, with `_` after each cell.

use super::{edge_blocks, puzzlink};
use crate::{
    Error,
    slitherlink::{
        formats::{
            import::{Import, Reading},
            table::{self, ENOUGH, Row},
            text::{self, number},
        },
        geometry::grid::Grid,
    },
};

pub(crate) fn read(text: &str) -> Reading {
    let (site, key, query) = ["problem=", "pzpr="].into_iter().find_map(|key| {
        let (site, query) = text.split_once(&[".html?", key].concat())?;
        Some((site, key, query))
    })?;
    let query = query.split(|c: char| c.is_whitespace() || "&#)]>\"'`".contains(c)).next()?;
    let query = text::percent_decoded(query);
    let name = site.rsplit(|symbol: char| !symbol.is_ascii_alphanumeric()).next()?;
    Some(puzzlink::check_type(name).and_then(|()| match key {
        "pzpr=" => puzzlink::read_route(query.trim_start_matches('/'), true),
        _ => read_problem(&query),
    }))
}

fn read_problem(problem: &str) -> Result<Import, Error> {
    let mut parts = problem.split('/');
    let mut side = || parts.next().and_then(number).ok_or_else(|| message!("formats.no-size"));
    let grid = Grid::new(side()?, side()?)?;
    let rows = parts
        .take_while(|row| !row.is_empty())
        .take(ENOUGH)
        .map(|row| table::row(&mut row.split(['_', '+', ' ']).filter(|cell| !cell.is_empty())));
    let puzzle = table::sized_puzzle(grid, &rows.collect::<Vec<Row>>(), edge_blocks::clue)?;
    Ok(Import::new(puzzle, "format.kanpen"))
}
