//! Reading and writing Star Battles.

mod grid;
mod links;
mod pzprv3;
mod record;
mod stars;
mod svg;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use links::{MARKS, read_draft, read_route, route, unpack_marks};
pub(crate) use record::Written;
pub(crate) use stars::choose_stars;

use super::{Puzzle, rules::Fault};
use crate::{
    Error, Mark,
    formats::{Export, Format, Import, Named, text},
};

pub(crate) const FORMATS: &[Format] =
    &[Format::Json, Format::Text, Format::Puzzlink, Format::Pzprv3, Format::Svg];

/// Of one text.
const MAX_PUZZLES: usize = 10_000;

/// A puzzle as its source has it.
struct Found {
    import: Import<Puzzle>,
    /// If not, the puzzle has one star for now.
    says_stars: bool,
}

type Reading = Result<Found, Error>;

impl Found {
    fn new(puzzle: Puzzle, format: &'static str, says_stars: bool) -> Self {
        Self { import: Import::new(puzzle, format), says_stars }
    }

    fn with_stars(self, stars: Option<u8>) -> Result<Import<Puzzle>, Error> {
        let Self { mut import, says_stars } = self;
        let puzzle = &import.puzzle;
        if let Some(star) = puzzle.marked(Mark::Star).find(|&it| puzzle.region_of(it).is_none()) {
            return Err(Fault::Outside(star).message(puzzle).into());
        }
        let own = import.puzzle.stars;
        match (says_stars, stars) {
            (false, None) => import.warnings.push(choose_stars(&mut import.puzzle)),
            (false, Some(stars)) => import.puzzle.stars = stars,
            (true, Some(stars)) if stars != own => {
                import.warnings.push(message!("stars.own-count", stars = own));
            }
            (true, _) => {}
        }
        Ok(import)
    }
}

/// The puzzles of a text in a format that names itself.
fn read_named(source: &str, text: &str) -> Option<Vec<Reading>> {
    // A record's name may hold curly quotes, which must not be straightened.
    let exact = record::read(source).filter(|all| all.iter().all(Result::is_ok));
    exact
        .or_else(|| record::read(text))
        .or_else(|| pzprv3::read(text))
        .or_else(|| links::read(text))
}

/// There is at least one.
fn find_all(source: &str) -> Vec<Reading> {
    let text = match text::normalise(source) {
        Ok(text) => text,
        Err(_) if source.trim().is_empty() => return vec![Err(message!("stars.empty").into())],
        Err(error) => return vec![Err(error)],
    };
    let mut all = read_named(source, &text).unwrap_or_else(|| grid::read(&text));
    if all.len() > MAX_PUZZLES {
        all.truncate(MAX_PUZZLES);
        all.push(Err(message!("formats.too-many", limit = MAX_PUZZLES).into()));
    }
    all
}

/// Each puzzle of a text, or why it is refused. `stars` is for those that do not say.
pub(crate) fn read_all(
    source: &str,
    stars: Option<u8>,
) -> impl Iterator<Item = Result<Import<Puzzle>, Error>> + use<> {
    find_all(source).into_iter().map(move |found| found?.with_stars(stars))
}

/// Of several, the first, with a warning.
pub(crate) fn read(source: &str, stars: Option<u8>) -> Result<Import<Puzzle>, Error> {
    if let Some(found) = record::read_plain(source) {
        return found.with_stars(stars);
    }
    let mut all = find_all(source);
    let (count, first) = (all.len(), all.swap_remove(0));
    if count == 1 {
        return first?.with_stars(stars);
    }
    let first = first.map_err(|error| message!("formats.first-refused", cause = error.0))?;
    let mut import = first.with_stars(stars)?;
    let key = if count > MAX_PUZZLES { "formats.very-many" } else { "formats.several" };
    import.warnings.push(message!(key, count = count.min(MAX_PUZZLES)));
    Ok(import)
}

/// Whether a text is plainly a Star Battle, even a damaged one.
pub(crate) fn recognises(source: &str) -> bool {
    text::normalise(source).is_ok_and(|text| {
        record::is_ours(&text)
            || pzprv3::is_ours(&text)
            || links::is_ours(&text)
            || grid::is_ours(&text)
    })
}

/// A picture and a record hold the title.
pub(crate) fn write(puzzle: &Puzzle, format: Format, title: Option<&str>) -> Result<Export, Error> {
    let is_bordered =
        || puzzle.is_connected() && puzzle.cells().all(|it| puzzle.region_of(it).is_some());
    let (text, loss) = match format {
        Format::Json => (Named::new(title, Written::new(puzzle)).to_json(), None),
        Format::Text => (grid::write(puzzle), None),
        Format::Svg => (svg::write(puzzle, title), None),
        Format::Puzzlink if !is_bordered() => return Err(message!("stars.needs-borders").into()),
        Format::Puzzlink => {
            (links::write_puzzlink(puzzle), puzzle.has_marks().then_some("stars.drops-marks"))
        }
        Format::Pzprv3 => (pzprv3::write(puzzle), (!is_bordered()).then_some("stars.only-borders")),
        _ => return Err(message!("stars.unknown-format", name = format.name()).into()),
    };
    Ok(Export { text, warnings: loss.into_iter().map(|key| message!(key)).collect() })
}

/// A line for each row: `*` for a star, `x` for a cross and `.` for neither.
pub(crate) fn mark_rows(puzzle: &Puzzle, marks: &[Mark]) -> Vec<String> {
    let symbol = |mark: &Mark| match mark {
        Mark::Star => '*',
        Mark::Cross => 'x',
        _ => '.',
    };
    marks.chunks(puzzle.side).map(|row| row.iter().map(symbol).collect()).collect()
}
