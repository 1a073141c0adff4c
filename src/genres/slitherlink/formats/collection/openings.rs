//! Puzzles that announce themselves: links, game IDs, records, and files with a first line of their own.

use super::piece::{MAX_PUZZLES, Piece, is_heading};
use crate::{
    Error,
    slitherlink::formats::{
        apps::{kanpen, loopy, penpa, puzzle_loop, puzzlink},
        import::Import,
        readings::is_proper,
        record, table, text, tiled,
    },
};

/// How many spellings of one puzzle a text may give, as a link and a game ID do.
const MOST_SPELLINGS: usize = 4;

pub(super) fn opens_puzzle(line: &str) -> bool {
    let line = line.trim();
    let is_rows = || {
        let mut rows = line.split('/');
        let width = rows.next().map_or(0, str::len);
        let is_cell = |symbol| symbol == '/' || table::symbol_clue(symbol).is_some();
        width > 1
            && line.len() > width
            && rows.all(|row| row.len() == width)
            && line.chars().all(is_cell)
    };
    // Most lines are rows of a grid, which no reader need be asked about.
    if !line.contains(|symbol: char| symbol.is_ascii_alphabetic() || "/:{".contains(symbol)) {
        return false;
    }
    let readers = [penpa::read, kanpen::read, puzzlink::read, loopy::read, puzzle_loop::read];
    ["pzprv3", "SAVEFILE", "<?xml"].iter().any(|sign| line.starts_with(sign))
        || line == "begin"
        || record::is_record(line)
        || tiled::is_claimed(line)
        || is_rows()
        || readers.iter().any(|read| read(line).is_some())
}

/// Whether a line ends in a link or a game ID that the next line may carry on.
fn may_be_wrapped(line: &str) -> bool {
    tiled::is_claimed(line)
        || loopy::read(line).is_some_and(|read| read.is_err())
        || puzzlink::read(line).is_some_and(|read| !read.is_ok_and(|it| it.warnings.is_empty()))
}

/// The links and game IDs of one line, as in a JSON list or a row of a sheet.
fn side_by_side(line: &str) -> Vec<&str> {
    let is_puzzle = |word: &&str| {
        word.contains("slither") && puzzlink::read(word).is_some()
            || word.contains("/p?")
            || word.contains("#/slitherlink/")
            || word.contains('x') && loopy::find(word).is_some_and(|id| id.is_ok())
    };
    if record::is_record(line) || !line.contains(text::is_delimiter) {
        return Vec::new();
    }
    let mut words: Vec<_> =
        line.split(text::is_delimiter).filter(is_puzzle).take(MAX_PUZZLES + 1).collect();
    words.dedup();
    words
}

pub(super) fn split(text: &str, whole: &Result<Import, Error>) -> Option<Vec<Piece>> {
    let text = text.trim();
    let lines = if text.contains('\n') { text.lines().collect() } else { side_by_side(text) };
    if lines.len() < 2 {
        return None;
    }
    // The second line of a game ID looks like a task of puzzle-loop.com.
    let mut is_wrapped = false;
    let opens = |&at: &usize| {
        if is_wrapped && loopy::more_clues(lines[at]).1.len() < lines[at].len() {
            return false;
        }
        let opens = opens_puzzle(lines[at]);
        is_wrapped = opens && may_be_wrapped(lines[at]);
        opens
    };
    let openings = (0..lines.len()).filter(opens).take(MAX_PUZZLES + 1);
    let is_flag = |at: usize| at > 0 && lines[at - 1].starts_with("v:");
    let starts: Vec<usize> = openings.map(|at| at - usize::from(is_flag(at))).collect();
    if starts.len() < 2 {
        return None;
    }

    // Each runs up to the heading of the next.
    let heading = |index: usize| {
        let from = index.checked_sub(1).map_or(0, |before| starts[before] + 1);
        let above = (from..*starts.get(index)?).rfind(|&at| !lines[at].trim().is_empty());
        above.filter(|&at| is_heading(lines[at]) && !is_part_of_file(lines[at]))
    };
    let piece = |index: usize| {
        let end = heading(index + 1).or(starts.get(index + 1).copied()).unwrap_or(lines.len());
        Piece::new(lines[starts[index]..end].join("\n"), heading(index).map(|at| lines[at]))
    };
    let pieces: Vec<Piece> = (0..starts.len()).map(piece).collect();

    // A row with letters for its runs of blanks looks like a task too.
    let is_lettered = whole.as_ref().is_err_and(|error| error.0.key == "formats.letters");
    let is_puzzle = |piece: &Piece| piece.read().is_ok_and(|task| is_proper(&task));
    if is_lettered && !pieces[..2].iter().all(is_puzzle) {
        return None;
    }
    let sample = pieces.iter().take(MOST_SPELLINGS + 1);
    let clues: Vec<_> =
        sample.map(|piece| piece.read().ok().map(|it| it.puzzle.clue_rows())).collect();
    let is_one_puzzle = match whole.is_ok() {
        true => {
            let first = clues.iter().flatten().next();
            (clues[0].is_none() || clues.len() <= MOST_SPELLINGS)
                && clues.iter().flatten().all(|it| Some(it) == first)
        }
        false => clues.iter().all(Option::is_none),
    };
    (!is_one_puzzle || pieces.iter().any(|piece| tiled::is_claimed(&piece.text))).then_some(pieces)
}

/// The last line of a janko.at text, an XML file or a save file, or more of a wrapped link.
fn is_part_of_file(line: &str) -> bool {
    let is_wrapped = line.len() > 15 && !line.contains(' ') && line.is_ascii();
    line.trim() == "end" || line.contains('<') || line.matches(':').count() > 1 || is_wrapped
}
