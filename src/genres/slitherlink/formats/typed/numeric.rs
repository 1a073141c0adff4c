//! Tables of numbers alone, which may write a blank as a number or not be grids at all.

use crate::{
    Error,
    slitherlink::formats::{
        import::Import,
        readings::is_proper,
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

/// Refuses a list of (row, column, clue), and a table that could be one and is no proper puzzle.
pub(super) fn check_triples(rows: &[Row]) -> Result<(), Error> {
    let triple = |row: &Row| match row[..] {
        [row, col, clue] => {
            Some((number(row)?, number(col)?)).filter(|_| number(clue).is_some_and(|it| it <= 4))
        }
        _ => None,
    };
    let Some(mut places) = rows.iter().map(triple).collect::<Option<Vec<_>>>() else {
        return Ok(());
    };
    let is_in_order = places.is_sorted() || places.is_sorted_by_key(|&(row, col)| (col, row));
    let far = places.iter().filter(|&&(row, col)| row.max(col) > 4).count();
    places.sort_unstable();
    places.dedup();
    let is_long = places.len() >= SURELY_TRIPLES;
    let is_list = places.len() >= rows.len().max(4) && (far > 1 || is_in_order || is_long);
    if !is_list || import(rows, "format.text").is_ok_and(|board| is_proper(&board)) {
        return Ok(());
    }
    let is_sure = far > 1 || is_in_order && (far > 0 || is_long);
    let key = if is_sure { "formats.triples" } else { "formats.maybe-triples" };
    Err(message!(key).into())
}
