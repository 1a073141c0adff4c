//! Tables of numbers alone, which may write a blank as a number or not be grids at all.

use crate::{
    Error,
    base::message::Message,
    slitherlink::formats::{
        import::Import,
        table::{self, Row, bare},
        text::number,
    },
};

/// From this many on, triples in order are no accident of a narrow board.
const SURELY_TRIPLES: usize = 7;

/// Reads rows as a grid. If it has no blank but many of one digit from 5 to 9, that is its blank.
pub(super) fn import(rows: &[Row], format: &'static str) -> Result<Import, Error> {
    let Some(digit) = blank_digit(rows) else {
        return Ok(Import::new(table::puzzle(rows)?, format));
    };
    let blanked = rows.iter().map(|row| {
        row.iter().map(|&cell| if number(bare(cell)) == Some(digit) { "." } else { cell }).collect()
    });
    let puzzle = table::puzzle(&blanked.collect::<Vec<Row>>())?;
    let warnings = vec![message!("formats.digit-blank", digit = digit)];
    Ok(Import { warnings, ..Import::new(puzzle, format) })
}

fn blank_digit(rows: &[Row]) -> Option<usize> {
    let numbers: Vec<usize> =
        rows.iter().flatten().map(|cell| number(bare(cell))).collect::<Option<_>>()?;
    let digit = *numbers.iter().find(|number| (5..=9).contains(*number))?;
    let count = numbers.iter().filter(|&&number| number == digit).count();
    (rows.len() > 1 && count > 1 && 5 * count >= numbers.len()).then_some(digit)
}

/// Refuses a list of (row, column, clue), or warns of a table that could be one.
pub(super) fn check_triples(rows: &[Row]) -> Result<Option<Message>, Error> {
    let triple = |row: &Row| match row[..] {
        [row, col, clue] => {
            Some((number(row)?, number(col)?)).filter(|_| number(clue).is_some_and(|it| it <= 4))
        }
        _ => None,
    };
    let Some(mut places) = rows.iter().map(triple).collect::<Option<Vec<_>>>() else {
        return Ok(None);
    };
    let is_in_order = places.is_sorted() || places.is_sorted_by_key(|&(row, col)| (col, row));
    let far = places.iter().filter(|&&(row, col)| row.max(col) > 4).count();
    places.sort_unstable();
    places.dedup();
    if places.len() < rows.len().max(4) {
        Ok(None)
    } else if far > 1 || is_in_order && (far > 0 || places.len() >= SURELY_TRIPLES) {
        Err(message!("formats.triples").into())
    } else {
        Ok((is_in_order || places.len() >= SURELY_TRIPLES)
            .then(|| message!("formats.maybe-triples")))
    }
}
