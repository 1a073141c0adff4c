//! Grids and drawings that follow each other, parted by a size, a heading or an empty line.

use super::piece::{Piece, is_heading};
use crate::{
    Error,
    slitherlink::formats::{
        import::Import,
        readings::is_proper,
        table::{ENOUGH, has_letters},
        text,
    },
};

/// How many pieces are read to judge whether a text was rightly cut.
const SAMPLE: usize = 20;

/// No grid or drawing has more lines, so what follows need not be looked at.
const TALLEST: usize = 4 * ENOUGH;

#[derive(Default)]
struct Part<'a> {
    heading: Option<&'a str>,
    /// The line that gives its size, and the shorter side.
    size: Option<(&'a str, usize)>,
    rows: Vec<&'a str>,
}

impl Part<'_> {
    /// Whether it has a size, and then all its cells on one line.
    fn is_one_line(&self) -> bool {
        let cells = self.size.map(|(_, side)| side.saturating_pow(2)).filter(|&cells| cells > 9);
        matches!(self.rows[..], [line] if cells.is_some_and(|cells| line.len() >= cells))
    }
}

fn shorter_side(line: &str) -> Option<usize> {
    let lone = text::number(line).filter(|_| line.trim().len() <= 2);
    lone.or(text::size_header(line).map(|(one, other, _)| one.min(other)))
}

fn parts(text: &str) -> Vec<Part<'_>> {
    let (mut parts, mut part) = (Vec::new(), Part::default());
    for line in text.lines() {
        let side = shorter_side(line);
        let is_gap = line.trim_matches(' ').is_empty();
        let is_heading = is_heading(line);
        let is_full =
            part.is_one_line() || part.size.is_some_and(|(_, side)| part.rows.len() + 1 >= side);
        let is_next_size = |last: &&str| side.is_some() && is_full && line.len() < last.len();
        if part.rows.last().is_some_and(|last| is_gap || is_heading || is_next_size(last)) {
            parts.push(std::mem::take(&mut part));
        }
        // A number before the first size is how many puzzles there are.
        let is_count = |(above, _): (&str, usize)| {
            text::number(above).is_some() && text::number(line).is_none()
        };
        match side {
            _ if is_gap => {}
            _ if is_heading => part.heading = part.heading.or(Some(line)),
            Some(side) if part.rows.is_empty() && part.size.is_none_or(is_count) => {
                part.size = Some((line, side));
            }
            _ => part.rows.push(line),
        }
        if part.rows.len() > TALLEST {
            break;
        }
    }
    parts.extend(Some(part).filter(|part| !part.rows.is_empty()));
    parts
}

pub(super) fn split(text: &str, whole: &Result<Import, Error>) -> Option<Vec<Piece>> {
    let is_doubted = |import: &Import| {
        let doubts = ["formats.blocks-joined", "formats.footnote"];
        import.warnings.iter().any(|warning| doubts.contains(&&*warning.key))
    };
    if whole.as_ref().is_ok_and(|import| !is_doubted(import)) {
        return None;
    }
    let is_board =
        |part: &Part| part.is_one_line() || part.rows.len() + usize::from(part.size.is_some()) > 2;
    let mut parts = parts(text);
    // A note such as `R2:` has too few letters for a heading.
    parts.retain(|part| is_board(part) || !part.rows.iter().all(|row| has_letters(row)));
    if parts.len() < 2 || !parts.iter().all(is_board) {
        return None;
    }
    let piece = |part: &Part| {
        let lines = part.size.iter().map(|(line, _)| line).chain(&part.rows);
        Piece::new(lines.flat_map(|&line| [line, "\n"]).collect(), part.heading)
    };
    let pieces: Vec<Piece> = parts.iter().map(piece).collect();
    let sample = pieces.iter().take(SAMPLE);
    let grids: Vec<_> = sample.map(|piece| piece.read().ok().map(|it| it.puzzle.grid)).collect();

    let is_labelled = |part: &Part| part.heading.is_some() || part.size.is_some() && whole.is_err();
    let is_several = if parts.iter().all(is_labelled) {
        grids[0].is_some() || grids.iter().flatten().count() > 1
    } else if let Ok(joined @ Import { puzzle, .. }) = whole {
        // People also put empty lines into one large grid, which cuts it into flat bands.
        let is_alike = grids.iter().all(|grid| *grid == grids[0]);
        let is_tall = grids[0].is_some_and(|grid| {
            grid.rows >= grid.cols || parts.len() > 2 && 2 * grid.rows > grid.cols
        });
        let is_puzzle = |piece: &Piece| piece.read().is_ok_and(|band| is_proper(&band));
        let are_puzzles = pieces.iter().take(SAMPLE).all(is_puzzle);
        if are_puzzles == is_proper(joined) {
            let is_square = puzzle.grid.rows == puzzle.grid.cols;
            is_alike && is_tall && (!is_square || Some(puzzle.grid) == grids[0])
        } else {
            are_puzzles
        }
    } else {
        grids.iter().all(Option::is_some)
    };
    is_several.then_some(pieces)
}
