//! A whole board on each line, with nothing between its rows.

use super::piece::{MAX_PUZZLES, Piece, is_heading};
use crate::{
    Error,
    slitherlink::formats::{import::Import, readings::is_proper, text, typed::one_line::SizedLine},
};

/// How many lines are read to tell boards from the rows of one board.
const SAMPLE: usize = 4;

/// A shorter line is too often a proper puzzle by chance.
const SHORTEST: usize = 16;

pub(super) fn split(text: &str, whole: &Result<Import, Error>) -> Option<Vec<Piece>> {
    let (mut boards, mut heading) = (Vec::new(), None);
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let is_count = boards.is_empty() && line.len() < 5 && text::number(line).is_some();
        match line {
            _ if boards.len() > MAX_PUZZLES => break,
            _ if is_count || line.trim() == "0 0" => {}
            _ if is_heading(line) => heading = Some(line),
            _ if line.len() < SHORTEST => return None,
            _ => boards.push((line, heading.take())),
        }
    }
    let piece = |&(line, heading): &(&str, _)| Piece::new(line.into(), heading);
    let is_board = |board: &&(&str, _)| {
        SizedLine::parse(board.0).is_some_and(|it| it.is_sure() && !it.readings().is_empty())
            || piece(board).read().is_ok_and(|it| it.puzzle.grid.rows > 2 && is_proper(&it))
    };
    let sample = boards.get(..boards.len().clamp(2, SAMPLE))?;
    let is_several = 2 * sample.iter().filter(is_board).count() > sample.len()
        && !whole.as_ref().is_ok_and(is_proper);
    is_several.then(|| boards.iter().map(piece).collect())
}
