//! The formats that fit on a line, and may stand within prose:
//!
//! - our route, `stars/K/ROW-ROW-…`, with `_` for a cell in no region;
//! - puzz.link's `starbattle/N/N/K/BODY`. BODY has a bit for each inner border, five to a digit of
//!   base 32: those between columns, padded to a whole digit, and then those between rows;
//! - `NxK.` and then a letter for each cell.

use super::{Found, Reading, table};
use crate::{
    Error, Mark,
    formats::{
        Import, marks,
        text::{self, excerpt, leading_number, split_run},
    },
    stars::{
        Puzzle,
        puzzle::{Cell, check_side, check_stars, region_name, region_named},
    },
};

/// A format, and the text from where its numbers begin.
#[derive(Clone, Copy)]
enum Link<'a> {
    Route(&'a str),
    Puzzlink(&'a str),
    Letters(&'a str),
}

fn links(text: &str) -> Vec<Link<'_>> {
    let is_letters = |word: &str| {
        let stars =
            leading_number(word).and_then(|(_, rest)| leading_number(rest.strip_prefix('x')?));
        let letters = stars.and_then(|(_, rest)| rest.strip_prefix('.'));
        letters.is_some_and(|letters| split_run(letters, char::is_alphanumeric).0.len() > 8)
    };
    let mut start = 0;
    let link = |word: &str| {
        let rest = &text[start..];
        start += word.len();
        let after = |name: &str| word.find(name).map(|at| &rest[at + name.len()..]);
        let ours =
            after("#/stars/").or_else(|| rest.trim_start_matches('/').strip_prefix("stars/"));
        let theirs =
            ["starbattle/", "starbattle_edit/", "starbattle_play/"].into_iter().find_map(after);
        let has_size = |it: &&str| it.starts_with(char::is_numeric) || word.contains("?starbattle");
        let link = ours.map(Link::Route).or(theirs.filter(has_size).map(Link::Puzzlink));
        link.or(is_letters(word).then_some(Link::Letters(rest)))
    };
    text.split_inclusive(text::is_delimiter).filter_map(link).collect()
}

pub(super) fn is_ours(text: &str) -> bool {
    !links(&text::percent_decoded(text)).is_empty()
}

pub(super) fn read(text: &str) -> Option<Vec<Reading>> {
    let text = text::percent_decoded(text);
    let read = |link| match link {
        Link::Route(route) => Ok(Found { import: read_route(route)?, says_stars: true }),
        Link::Puzzlink(address) => read_puzzlink(address),
        Link::Letters(line) => read_letters(line),
    };
    Some(Vec::from_iter(links(&text).into_iter().map(read))).filter(|all| !all.is_empty())
}

/// Splits off a number and the character that ends it.
fn field(text: &str, end: char) -> Result<(usize, &str), Error> {
    let split =
        leading_number(text).and_then(|(number, rest)| Some((number, rest.strip_prefix(end)?)));
    split.ok_or_else(|| message!("stars.link-size").into())
}

/// The run of symbols that `belong`, joined across line breaks while it is shorter than `length`,
/// and then the rest.
fn body(text: &str, belongs: fn(char) -> bool, length: impl Fn(&str) -> usize) -> (String, &str) {
    let (run, mut rest) = split_run(text, belongs);
    let mut body = run.to_owned();
    while let Some((more, after)) = text::after_break(rest, belongs)
        && body.len() + more.len() <= length(&body)
    {
        body.push_str(more);
        rest = after;
    }
    (body, rest)
}

fn check_length(found: usize, expected: usize) -> Result<(), Error> {
    let key = if found < expected { "stars.link-short" } else { "stars.link-long" };
    if found == expected {
        Ok(())
    } else {
        Err(message!(key, found = found, expected = expected).into())
    }
}

/// Regions keep their own letters, so that a draft keeps its colours.
pub(crate) fn route(puzzle: &Puzzle) -> String {
    let name = |row: &[u8]| row.iter().map(|&region| region_name(region)).collect::<String>();
    let rows: Vec<String> = puzzle.regions.chunks(puzzle.side).map(name).collect();
    format!("{}/{}", puzzle.stars, rows.join("-").replace('.', "_"))
}

/// Reads a route as [`route`] writes it, even if some regions have no cell.
pub(crate) fn read_draft(route: &str) -> Option<Puzzle> {
    let (stars, rows) = field(route, '/').ok()?;
    let side = rows.split('-').count();
    check_side(side).ok().filter(|()| rows.split('-').all(|row| row.len() == side))?;
    let names = rows.chars().filter(|&it| it != '-').map(|it| if it == '_' { '.' } else { it });
    let regions = names.map(|name| region_named(name, side)).collect::<Option<_>>()?;
    Some(Puzzle::with_regions(side, check_stars(stars).ok()?, regions))
}

/// Reads `K/ROW-ROW-…`, and a player's progress if the query has it.
pub(crate) fn read_route(route: &str) -> Result<Import<Puzzle>, Error> {
    let (stars, rows) = field(route, '/')?;
    let length = |rows: &str| rows.find('-').map_or(0, |side| side * (side + 1) - 1);
    let (rows, rest) = body(rows, |it| it.is_alphanumeric() || "-_".contains(it), length);
    if rows.len() < length(&rows)
        && rows.split('-').rev().skip(1).all(|it| Some(it.len()) == rows.find('-'))
    {
        check_length(rows.len(), length(&rows))?;
    }
    let read = table::puzzle(&Vec::from_iter(rows.split('-').map(table::symbols)), stars)?;
    let mut puzzle = read_draft(&format!("{stars}/{rows}")).unwrap_or(read);
    if let Some(packed) = marks::in_query(rest) {
        unpack_marks(&mut puzzle, packed)?;
    }
    Ok(Import::new(puzzle, "format.link"))
}

/// The choices of a cell, in the order of their digits in a position.
pub(crate) const MARKS: [Mark; 3] = [Mark::Unknown, Mark::Star, Mark::Cross];

pub(crate) fn unpack_marks(puzzle: &mut Puzzle, packed: &str) -> Result<(), Error> {
    let digits = marks::unpack(packed, puzzle.marks.len())?;
    puzzle.marks = digits.into_iter().map(|digit| MARKS[usize::from(digit)]).collect();
    Ok(())
}

fn read_letters(line: &str) -> Reading {
    let (side, rest) = field(line, 'x')?;
    let (stars, rest) = field(rest, '.')?;
    check_side(side)?;
    let (letters, _) = body(rest, |it| it.is_ascii_alphanumeric(), |_| side * side);
    check_length(letters.len(), side * side)?;
    let puzzle = Puzzle::from_labels(side, stars, letters.bytes().map(Some))?;
    Ok(Found::new(puzzle, "stars.format.letters", true))
}

/// The pairs of cells that BODY's two parts have a bit for.
fn borders(side: usize) -> [Vec<(Cell, Cell)>; 2] {
    let across =
        (0..side * side).filter(|cell| cell % side + 1 < side).map(|cell| (cell, cell + 1));
    [across.collect(), (side..side * side).map(|cell| (cell - side, cell)).collect()]
}

fn read_puzzlink(address: &str) -> Reading {
    let variant = address.strip_prefix("v:").and_then(|it| it.split_once('/'));
    let (columns, rest) = field(variant.map_or(address, |it| it.1), '/')?;
    let (side, rest) = field(rest, '/')?;
    table::check_sides(side, columns)?;
    let (stars, rest) = field(rest, '/')?;
    let length = 2 * (side * (side - 1)).div_ceil(5);
    let (digits, _) = body(rest, |it| it.is_ascii_alphanumeric(), |_| length);
    if let Some(found) = digits.matches(|it: char| !it.is_digit(32)).next() {
        return Err(message!("stars.link-symbol", found = excerpt(found)).into());
    }
    check_length(digits.len(), length)?;
    let (parts, mut open) = (borders(side), Vec::new());
    for (pairs, digit) in parts.iter().flat_map(|part| part.chunks(5)).zip(digits.chars()) {
        let value = digit.to_digit(32).unwrap_or(0);
        open.extend((0..pairs.len()).filter(|bit| value << bit & 16 == 0).map(|bit| pairs[bit]));
    }
    let blank = Puzzle::with_regions(side, 1, vec![0; side * side]);
    let pieces = blank.pieces(|one, other| open.contains(&(one.min(other), one.max(other))));
    let puzzle = Puzzle::from_labels(side, stars, pieces.into_iter().map(Some))?;
    let mut found = Found::new(puzzle, "format.puzzlink", true);
    found.import.warnings.extend(variant.map(|_| message!("formats.variant-rules")));
    Ok(found)
}

pub(super) fn write_puzzlink(puzzle: &Puzzle) -> String {
    let Puzzle { side, stars, ref regions, .. } = *puzzle;
    let digit = |pairs: &[(Cell, Cell)]| {
        let bits = pairs.iter().enumerate().filter(|(_, pair)| regions[pair.0] != regions[pair.1]);
        char::from_digit(bits.map(|(bit, _)| 16 >> bit).sum(), 32)
    };
    let body: String =
        borders(side).iter().flat_map(|part| part.chunks(5)).filter_map(digit).collect();
    format!("https://puzz.link/p?starbattle/{side}/{side}/{stars}/{body}")
}
