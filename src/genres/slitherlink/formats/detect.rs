//! Tells which format the text of one puzzle has.

use super::{
    AnyPuzzle,
    apps::{
        edge_blocks, janko, kanpen, loopy, loopy_save, pencilbox, penpa, puzzle_loop, puzzlink,
        pzprv3,
    },
    import::{Import, Reading},
    record, text, tiled,
    typed::{array, drawing, plain},
    undecoded,
};
use crate::Error;

/// From the most distinctive format to the least. A plain grid is whatever none of them claims.
const READERS: &[fn(&str) -> Reading] = &[
    loopy_save::read,
    pencilbox::read,
    pzprv3::read,
    record::read,
    record::refuse_literal,
    tiled::refuse_link,
    penpa::read,
    kanpen::read,
    puzzlink::read,
    loopy::read,
    puzzle_loop::read,
    janko::read,
    edge_blocks::read,
    array::read,
    drawing::read,
];

pub(super) fn read(source: &str) -> Result<Import, Error> {
    let text = text::normalise(source)?;
    // A record's strings may hold links, and curly quotes that must not be straightened.
    if let Some(Ok(import)) = record::read(source.trim_start_matches('\u{feff}')) {
        return Ok(import);
    }
    let read = READERS.iter().find_map(|read| read(&text)).unwrap_or_else(|| plain::read(&text));
    read.map_err(|error| undecoded::blame(source, error))
}

/// Gives the other tilings their turn, if the readers of square boards have refused the text.
pub(super) fn or_tiled(
    source: &str,
    square: Result<Import, Error>,
) -> Result<Import<AnyPuzzle>, Error> {
    square.map(|import| import.map(AnyPuzzle::Square)).or_else(|refusal| {
        let read = tiled::read(source).ok_or(refusal)?;
        Ok(read.map_err(|error| undecoded::blame(source, error))?.map(AnyPuzzle::Tiled))
    })
}
