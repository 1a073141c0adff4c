//! puzz.link addresses: `https://puzz.link/p?slither/WIDTH/HEIGHT/BODY`. They hold clues alone.
//!
//! In the body, `0`-`4` is a clue, `5`-`9` a clue and one blank, `a`-`e` a clue and two blanks,
//! `g`-`z` a run of 1 to 20 blanks, and `.` a clue of unknown value.

use crate::{
    Error,
    formats::marks::in_query,
    slitherlink::{
        Puzzle,
        formats::{
            import::{Import, Reading},
            position::unpack_marks,
            readings::solutions,
            text::{self, excerpt, leading_number, split_run},
        },
        geometry::grid::Grid,
        puzzle::Clue,
    },
};

const SITE: &str = "https://puzz.link/p?";
const LONGEST_RUN: usize = 20;

pub(crate) fn read(text: &str) -> Reading {
    let text = text::percent_decoded(text);
    find_address(&text).map(|address| read_address(address, true))
}

/// Reads the `WIDTH/HEIGHT/BODY` of one of the page's routes.
pub(crate) fn read_route(route: &str, may_be_cut: bool) -> Result<Import, Error> {
    read_address(&["slither/", route].concat(), may_be_cut)
}

fn is_name_symbol(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || matches!(symbol, '_' | '-')
}

/// The text from the puzzle's type onwards.
fn find_address(text: &str) -> Option<&str> {
    if let Some((_, mut query)) = text.split_once("/p?").or_else(|| text.split_once("/p.html?")) {
        while let Some(value) = split_run(query, is_name_symbol).1.strip_prefix('=') {
            query = value.split_once('&')?.1;
        }
        return Some(query);
    }
    // Without a site, only a type followed by a size is an address.
    let is_address = |address: &&str| {
        let (name, rest) =
            split_run(address, |symbol| symbol.is_ascii_lowercase() || symbol == '_');
        let rest = rest.strip_prefix("/v:").unwrap_or(rest);
        let rest = rest.strip_prefix("/f").unwrap_or(rest);
        name.len() > 2 && !name.starts_with("xx") && size(rest).is_some()
    };
    let mut words = text.split_inclusive(|symbol| !is_name_symbol(symbol)).scan(0, |end, word| {
        *end += word.len();
        Some(&text[*end - word.len()..])
    });
    let within_prose = words.find(|rest| rest.starts_with("slither") && is_address(rest));
    within_prose.or(Some(text.trim()).filter(|whole| !whole.contains('\n')).filter(is_address))
}

/// Reads `/WIDTH/HEIGHT`.
fn size(text: &str) -> Option<(usize, usize, &str)> {
    let (width, rest) = leading_number(text.strip_prefix('/')?)?;
    let (height, rest) = leading_number(rest.strip_prefix('/')?)?;
    Some((width, height, rest))
}

/// Refuses every type of puzzle but ours, by name.
pub(super) fn check_type(name: &str) -> Result<(), Error> {
    let plain = name.strip_suffix("_edit").or(name.strip_suffix("_play")).unwrap_or(name);
    if plain.eq_ignore_ascii_case("slither") || plain.eq_ignore_ascii_case("slitherlink") {
        return Ok(());
    }
    Err(message!("formats.other-type", name = excerpt(name)).into())
}

fn read_address(address: &str, may_be_cut: bool) -> Result<Import, Error> {
    let (name, mut rest) = split_run(address, is_name_symbol);
    check_type(name)?;
    let mut warnings = Vec::new();
    if let Some(after) = rest.strip_prefix("/v:") {
        warnings.push(message!("formats.variant-rules"));
        rest = split_run(after, is_name_symbol).1;
    }
    if rest.starts_with("/f/") {
        return Err(message!("formats.full-loop").into());
    }
    let (width, height, rest) = size(rest).ok_or_else(|| message!("formats.no-size"))?;
    let grid = Grid::new(height, width)?;
    let (mut clues, surplus) = decode(grid, rest.strip_prefix('/').unwrap_or(rest))?;
    let (found, expected) = (clues.len(), grid.cell_count());
    let is_short = may_be_cut && (1..expected).contains(&found);
    // Full stops at the end of a short body close a sentence, or show where it was cut.
    while clues.pop_if(|last| is_short && *last == Clue::Hidden).is_some() {}
    clues.resize(expected, Clue::Blank);
    let mut puzzle = Puzzle::with_clues(grid, clues);
    if is_short {
        // Some programs leave off the last blanks, and then nothing is missing from the puzzle.
        if solutions(&puzzle) != Some(1) {
            return Err(message!("formats.link-cut", found = found, expected = expected).into());
        }
        warnings.push(message!("formats.link-short", found = found, expected = expected));
    } else if surplus.starts_with(|symbol: char| symbol.is_ascii_alphanumeric()) {
        warnings.push(message!("formats.link-long"));
    }
    if let Some(marks) = in_query(surplus) {
        unpack_marks(&mut puzzle, marks)?;
    }
    Ok(Import { warnings, ..Import::new(puzzle, "format.puzzlink") })
}

/// The clue that a character of the body stands for, and how many blanks follow it.
fn meaning(symbol: char) -> Option<(Clue, usize)> {
    match symbol {
        '.' => Some((Clue::Hidden, 0)),
        'g'..='z' => Some((Clue::Blank, symbol as usize - 'g' as usize)),
        '0'..='9' | 'a'..='e' => {
            symbol.to_digit(15).map(|code| (Clue::Count(code as u8 % 5), code as usize / 5))
        }
        _ => None,
    }
}

/// Reads until the board is full or the address ends, and returns the text that is left.
fn decode(grid: Grid, body: &str) -> Result<(Vec<Clue>, &str), Error> {
    let mut clues = Vec::with_capacity(grid.cell_count());
    let mut symbols = body.chars();
    while clues.len() < grid.cell_count()
        && let (rest, Some(symbol)) = (symbols.as_str(), symbols.next())
    {
        if let Some((clue, blanks)) = meaning(symbol) {
            clues.push(clue);
            clues.resize(clues.len() + blanks, Clue::Blank);
        } else if let Some(more) = wrapped_body(rest) {
            symbols = more.chars();
        } else if symbol.is_whitespace() || "/&?#)]>\"'`,;。".contains(symbol) {
            return Ok((clues, rest));
        } else {
            let (row, column) = (clues.len() / grid.cols + 1, clues.len() % grid.cols + 1);
            let found = excerpt(symbol.encode_utf8(&mut [0; 4]));
            let refusal =
                message!("formats.link-symbol", found = found, row = row, column = column);
            return Err(refusal.into());
        }
    }
    Ok((clues, symbols.as_str()))
}

/// The text from where a body goes on, if a mail program has wrapped it here.
fn wrapped_body(rest: &str) -> Option<&str> {
    let (run, after) = text::after_break(rest, |symbol| meaning(symbol).is_some())?;
    let (gap, more) = rest.split_at(rest.len() - run.len() - after.len());
    gap.contains('\n').then_some(more)
}

/// The BODY of the puzzle's address.
pub(crate) fn body(puzzle: &Puzzle) -> String {
    let mut body = String::new();
    let mut rest = puzzle.clues.as_slice();
    while let Some((&clue, after)) = rest.split_first() {
        let run = after.iter().take(LONGEST_RUN - 1).take_while(|&&c| c == Clue::Blank).count();
        let (symbol, blanks) = match clue {
            Clue::Hidden => (b'.', 0),
            Clue::Blank => (b'g' + run as u8, run),
            Clue::Count(lines) => {
                // Cells past the end count as blanks.
                let blanks = if run == after.len() { 2 } else { run.min(2) };
                ([b'0', b'5', b'a'][blanks] + lines, blanks)
            }
        };
        body.push(symbol.into());
        rest = after.get(blanks..).unwrap_or_default();
    }
    body
}

pub(crate) fn write(puzzle: &Puzzle) -> String {
    let body = body(puzzle);
    // A final full stop would be taken for the end of a sentence.
    let guard = if body.ends_with('.') { "/" } else { "" };
    format!("{SITE}slither/{}/{}/{body}{guard}", puzzle.grid.cols, puzzle.grid.rows)
}
