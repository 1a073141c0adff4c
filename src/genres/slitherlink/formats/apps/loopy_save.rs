//! Loopy's save files: a record `KEY:LENGTH:VALUE` on each line, for the game ID and every move.

use super::loopy::{Id, Parameters};
use crate::{
    Error, Mark, Place,
    slitherlink::{
        Puzzle,
        formats::{
            import::{Import, Reading},
            text::{excerpt, leading_number, number},
        },
        geometry::grid::{Edge, Grid},
    },
};

pub(crate) fn read(text: &str) -> Reading {
    Some(find(text)?.and_then(|id| read_save(text, id)))
}

/// The game ID within a save file.
pub(crate) fn find(text: &str) -> Option<Result<Id, Error>> {
    text.trim_start().starts_with("SAVEFILE").then(|| {
        let game = value(text, "GAME")?;
        if game != "Loopy" {
            return Err(message!("formats.save-game", name = excerpt(game)).into());
        }
        let parameters = Parameters::parse(value(text, "CPARAMS")?);
        Ok(Id::new(parameters.ok_or_else(|| missing("CPARAMS"))?.0, value(text, "DESC")?, ""))
    })
}

pub(crate) fn has_moves(text: &str) -> bool {
    value(text, "STATEPOS").is_ok_and(|position| number(position) > Some(1))
}

fn missing(key: &str) -> Error {
    message!("formats.save-missing", key = key).into()
}

fn value<'a>(text: &'a str, wanted: &str) -> Result<&'a str, Error> {
    let record = records(text).find(|&(_, key, _)| key == wanted);
    record.and_then(|(_, _, value)| value).ok_or_else(|| missing(wanted))
}

/// Each line's number and key, and its value if that has the length that the line gives.
fn records(text: &str) -> impl Iterator<Item = (usize, &str, Option<&str>)> {
    text.lines().zip(1..).filter_map(|(line, line_number)| {
        let (key, rest) = line.split_once(':')?;
        let value = rest.split_once(':').and_then(|(length, value)| {
            Some(value.trim_end()).filter(|value| number(length) == Some(value.len()))
        });
        Some((line_number, key.trim(), value))
    })
}

fn read_save(text: &str, id: Id) -> Result<Import, Error> {
    let mut puzzle = id.read(Parameters::puzzle)?;
    let position = number(value(text, "STATEPOS")?).ok_or_else(|| missing("STATEPOS"))?;

    // The moves past the current position were undone, and those before a restart are void.
    let live = position.saturating_sub(1);
    let moves = || {
        records(text).filter(|(_, key, _)| matches!(*key, "MOVE" | "SOLVE" | "RESTART")).take(live)
    };
    if moves().count() < live {
        return Err(missing("MOVE"));
    }
    let restart = moves().filter(|&(_, key, _)| key == "RESTART").last().map_or(0, |last| last.0);
    let edges = edges_in_order(puzzle.grid);
    for (line, _, changes) in moves().filter(|&(line, ..)| line > restart) {
        let played = changes.and_then(|changes| play(&mut puzzle, &edges, changes));
        played.ok_or_else(|| message!("formats.save-line", line = line))?;
    }
    Ok(Import::new(puzzle, "format.loopy-save"))
}

/// Loopy numbers the edges as it first meets them, going clockwise round each cell in turn.
fn edges_in_order(grid: Grid) -> Vec<Edge> {
    let mut seen = vec![false; grid.edge_count()];
    let sides = grid.cells().flat_map(|cell| grid.sides(cell));
    sides.filter(|&edge| !std::mem::replace(&mut seen[edge], true)).collect()
}

/// Early saves name an edge by a dot's column and row and a direction: `1,0v`.
fn edge_from_dot(grid: Grid, col: usize, rest: &str) -> Option<(Edge, &str)> {
    let (row, rest) = leading_number(rest)?;
    let (row, col) = (row.try_into().ok()?, col.try_into().ok()?);
    match rest.split_at_checked(1)? {
        ("h", rest) => Some((grid.edge_at(Place::Horizontal(row, col))?, rest)),
        ("v", rest) => Some((grid.edge_at(Place::Vertical(row, col))?, rest)),
        _ => None,
    }
}

/// Plays a move such as `0y3y2n`.
fn play(puzzle: &mut Puzzle, edges: &[Edge], changes: &str) -> Option<()> {
    let mut rest = changes.strip_prefix('S').unwrap_or(changes);
    while !rest.is_empty() {
        let (number, after) = leading_number(rest)?;
        let (edge, after) = match after.strip_prefix(',') {
            Some(after) => edge_from_dot(puzzle.grid, number, after)?,
            None => (*edges.get(number)?, after),
        };
        let (letter, after) = after.split_at_checked(1)?;
        puzzle.edges[edge] = match letter {
            "y" => Mark::Line,
            "n" => Mark::Cross,
            "u" => Mark::Unknown,
            _ => return None,
        };
        rest = after;
    }
    Some(())
}
