//! Game IDs of Simon Tatham's Loopy: `WIDTHxHEIGHTtTILING:DESC`. They hold clues alone.
//!
//! In DESC a digit is a clue, as are `A`-`C` for 10 to 12, and `a`-`z` is a run of 1 to 26 blanks.
//! It covers the board exactly.

use crate::{
    Error,
    slitherlink::{
        Puzzle,
        formats::{
            import::{Import, Reading, not_square},
            table,
            text::{self, excerpt, is_delimiter, leading_number},
            typed::one_line::SizedLine,
        },
        geometry::{grid::Grid, tiling::Tiling},
        puzzle::Clue,
    },
};

const LONGEST_RUN: usize = 26;

/// What stands before the colon.
pub(crate) struct Parameters {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// The kind of tiling, of which 0 is squares.
    pub(crate) tiling: usize,
}

impl Parameters {
    /// Reads `WIDTH[xHEIGHT][tTILING][dLEVEL]`, and returns the text that is left.
    pub(super) fn parse(text: &str) -> Option<(Self, &str)> {
        let (width, rest) = leading_number(text)?;
        let (height, rest) =
            rest.strip_prefix(['x', 'X', '×']).map_or(Some((width, rest)), leading_number)?;
        let (tiling, rest) = rest.strip_prefix('t').map_or(Some((0, rest)), leading_number)?;
        // Loopy skips whatever else stands before the clues, such as the settings of older versions.
        let (_, after) = text::split_run(rest, |c| c.is_ascii_lowercase() || c.is_ascii_digit());
        let is_sized = text[..text.len() - rest.len()].contains('x');
        let rest =
            if is_sized && after.len() > 1 && after.starts_with([':', '#']) { after } else { rest };
        let level = rest.strip_prefix('d').and_then(|rest| rest.strip_prefix(['e', 'n', 't', 'h']));
        Some((Self { width, height, tiling }, level.unwrap_or(rest)))
    }

    pub(super) fn puzzle(&self, description: &str) -> Result<Puzzle, Error> {
        if self.tiling != 0 {
            return Err(not_square(Tiling::of_loopy(self.tiling)?.name()));
        }
        read_description(Grid::new(self.height, self.width)?, description)
    }
}

pub(super) fn read_description(grid: Grid, description: &str) -> Result<Puzzle, Error> {
    let expected = grid.cell_count();
    let mut clues = Vec::with_capacity(expected);
    for symbol in description.chars() {
        let (row, col) = (clues.len() / grid.cols, clues.len() % grid.cols);
        match symbol {
            '0'..='4' => clues.extend(Clue::from_symbol(symbol)),
            'a'..='z' => clues.extend(('a'..=symbol).map(|_| Clue::Blank)),
            '5'..='9' => return Err(table::bad_symbol(symbol, row, col)),
            _ => {
                let (row, column) = (row + 1, col + 1);
                let found = excerpt(symbol.encode_utf8(&mut [0; 4]));
                let key = "formats.loopy-symbol";
                return Err(message!(key, found = found, row = row, column = column).into());
            }
        }
        if clues.len() > expected {
            return Err(message!("formats.loopy-long", expected = expected).into());
        }
    }
    if clues.len() < expected {
        let found = clues.len();
        return Err(message!("formats.loopy-short", found = found, expected = expected).into());
    }
    Ok(Puzzle::with_clues(grid, clues))
}

pub(crate) fn read(text: &str) -> Reading {
    let puzzle = find(text)?.and_then(|id| id.read(Parameters::puzzle));
    // `5x4:.32..` is a plain grid after its size.
    let is_plain = |SizedLine { rest, .. }| {
        !table::has_letters(rest) && rest.contains(|symbol: char| !symbol.is_ascii_digit())
    };
    if puzzle.is_err() && text.lines().filter_map(SizedLine::parse).any(is_plain) {
        return None;
    }
    Some(puzzle.map(|puzzle| Import::new(puzzle, "format.loopy")))
}

pub(crate) struct Id {
    pub(crate) parameters: Parameters,
    description: String,
    /// What may be more of the description, after a break.
    more: String,
}

impl Id {
    /// `after` is the text that follows the description.
    pub(super) fn new(parameters: Parameters, description: &str, after: &str) -> Self {
        Self { parameters, description: description.into(), more: more_clues(after).0 }
    }

    /// What follows a break counts only if the board is then covered exactly.
    pub(crate) fn read<P>(
        &self,
        read: impl Fn(&Parameters, &str) -> Result<P, Error>,
    ) -> Result<P, Error> {
        read(&self.parameters, &self.description).or_else(|refusal| {
            read(&self.parameters, &[&*self.description, &self.more].concat()).or(Err(refusal))
        })
    }
}

/// The clues on the lines that follow a description, and the text after them. Blanks alone are one
/// letter after any `z`, so a word is no clues.
pub(crate) fn more_clues(mut rest: &str) -> (String, &str) {
    let mut clues = String::new();
    while let Some((run, after)) =
        text::after_break(rest, |c| c.is_ascii_alphanumeric() || c == '_')
        && (run.contains(|c: char| c.is_ascii_digit()) || run.trim_start_matches('z').len() < 2)
    {
        clues.push_str(run);
        rest = after;
    }
    (clues, rest)
}

/// The first game ID in a text.
pub(crate) fn find(text: &str) -> Option<Result<Id, Error>> {
    let text = text::percent_decoded(text);
    let is_alone = !text.trim_matches(is_delimiter).contains(is_delimiter);
    let mut rest = &*text;
    while !rest.is_empty() {
        let word;
        (word, rest) = text::split_run(rest.trim_start_matches(is_delimiter), |c| !is_delimiter(c));
        if let Some(id) = read_word(word, rest, is_alone) {
            return Some(id);
        }
    }
    None
}

fn read_word(word: &str, after: &str, is_alone: bool) -> Option<Result<Id, Error>> {
    let linked = word.split_once("loopy").and_then(|(_, link)| {
        let id = link.split_once("id=").or_else(|| link.split_once('#'))?.1;
        id.split('&').next()
    });
    let labelled = word.split_once([':', '=']).filter(|_| word.starts_with(char::is_alphabetic));
    let is_alone = is_alone && (linked.is_some() || labelled.is_none());
    let id = linked.or(labelled.map(|(_, id)| id)).unwrap_or(word).trim_matches(['.', '?']);
    let (parameters, rest) = Parameters::parse(id)?;
    let written = &id[..id.len() - rest.len()];
    // `3:2:2` is a row of a grid, `12:30` in a title is a time, and `5x4:` may head a grid.
    let is_certain = linked.is_some() || written.contains(['t', 'd']);
    let is_likely = rest.len() > 1 && rest.matches(':').count() < 2;
    if !(is_certain || is_likely && (is_alone || written.contains('x'))) {
        return None;
    }
    Some(match rest.split_at_checked(1) {
        Some((":", description)) => Ok(Id::new(parameters, description, after)),
        Some(("#", _)) => Err(message!("formats.loopy-seed").into()),
        _ if rest.is_empty() && is_alone => Err(message!("formats.loopy-bare").into()),
        _ => return None,
    })
}

pub(crate) fn write(puzzle: &Puzzle) -> String {
    format!("{}x{}t0:{}", puzzle.grid.cols, puzzle.grid.rows, description(&puzzle.clues, None))
}

/// Loopy has no `?`, so it is a blank unless `hidden` gives it a symbol.
pub(crate) fn description(clues: &[Clue], hidden: Option<char>) -> String {
    let mut id = String::new();
    let is_shown = |&clue: &Clue| clue != Clue::Blank && (hidden.is_some() || clue != Clue::Hidden);
    for run in clues.chunk_by(|one, next| !is_shown(one) && !is_shown(next)) {
        if is_shown(&run[0]) {
            id.push(hidden.filter(|_| run[0] == Clue::Hidden).unwrap_or(run[0].symbol()));
        } else {
            id.extend(run.chunks(LONGEST_RUN).map(|part| char::from(b'a' + part.len() as u8 - 1)));
        }
    }
    id
}
