//! Loopy's game IDs for the periodic tilings. Our faces are in its order, so the clues are too.

use super::{count_on, has_any, wrong_length};
use crate::{
    Error,
    slitherlink::{
        Puzzle,
        formats::{
            Export,
            apps::{
                loopy::{self, Id, Parameters},
                loopy_save,
            },
            import::{Import, Reading},
            text::excerpt,
        },
        geometry::{
            grid::Cell,
            mesh::Mesh,
            tiled::Tiled,
            tiling::{Patch, Tiling},
        },
        puzzle::Clue,
    },
};

/// A game ID that is not for squares, alone or in a save file.
pub(super) fn find(text: &str) -> Option<Id> {
    let id = loopy_save::find(text).or_else(|| loopy::find(text))?.ok()?;
    (id.parameters.tiling != 0).then_some(id)
}

pub(super) fn read(text: &str) -> Reading<Puzzle<Tiled>> {
    Some(find(text)?.read(read_id).map(|puzzle| {
        let is_save = loopy_save::find(text).is_some();
        let mut import =
            Import::new(puzzle, if is_save { "format.loopy-save" } else { "format.loopy" });
        import.warnings.extend(loopy_save::has_moves(text).then(|| message!("tiling.loopy-moves")));
        import
    }))
}

fn read_id(parameters: &Parameters, description: &str) -> Result<Puzzle<Tiled>, Error> {
    let tiling = Tiling::of_loopy(parameters.tiling)?;
    let cuts = tiling.in_loopy().zip(0..);
    let mut fitting =
        cuts.filter_map(|(cut, at)| Some((at, description.strip_prefix(cut?.prefix)?)));
    let (variant, clues) = fitting.next().unwrap_or((0, description));
    let patch = Patch { variant, ..Patch::new(tiling, parameters.width, parameters.height) };
    read_clues(Mesh::new(patch)?, clues, None)
}

/// `hidden` is the symbol of a `?`, which Loopy itself lacks.
pub(super) fn read_clues(
    mesh: Mesh,
    symbols: &str,
    hidden: Option<char>,
) -> Result<Puzzle<Tiled>, Error> {
    let expected = mesh.cell_count();
    let too_long =
        || message!("tiling.clues-long", patch = mesh.patch.phrase(), expected = expected);
    let mut clues = Vec::with_capacity(expected);
    for symbol in symbols.chars() {
        let face = clues.len();
        match symbol.to_digit(36) {
            _ if face >= expected => return Err(too_long().into()),
            _ if symbol.is_ascii_lowercase() => clues.extend(('a'..=symbol).map(|_| Clue::Blank)),
            Some(lines) => clues.push(count_on(&mesh, face, lines.into())?),
            None if Some(symbol) == hidden => clues.push(Clue::Hidden),
            None => {
                let found = excerpt(symbol.encode_utf8(&mut [0; 4]));
                let face = mesh.cell_phrase(Cell(face as u32));
                return Err(message!("tiling.clue-symbol", found = found, face = face).into());
            }
        }
    }
    match clues.len() {
        found if found < expected => Err(wrong_length(&mesh, "tiling.clues-short", found)),
        found if found > expected => Err(too_long().into()),
        _ => Ok(Puzzle::with_clues(Tiled::new(mesh), clues)),
    }
}

pub(super) fn write(puzzle: &Puzzle<Tiled>) -> Result<Export, Error> {
    let Patch { tiling, width, height, variant } = puzzle.grid.patch;
    let known = tiling.in_loopy().nth(variant as usize).flatten().filter(|_| tiling.is_periodic());
    let known = known.ok_or_else(|| message!("tiling.loopy-none", tiling = tiling.name()))?;
    let clues = loopy::description(&puzzle.clues, None);
    let text = format!("{width}x{height}t{}:{}{clues}", known.number, known.prefix);
    let [shorter, longer] = known.least;
    let losses = [
        (has_any(&puzzle.edges), message!("formats.drops-marks")),
        (has_any(&puzzle.shades), message!("formats.drops-shading")),
        (puzzle.clues.contains(&Clue::Hidden), message!("formats.drops-hidden")),
        (
            width.min(height) < shorter || width.max(height) < longer,
            message!("tiling.loopy-small", shorter = shorter, longer = longer),
        ),
    ];
    let warnings = losses.into_iter().filter_map(|(is_lost, loss)| is_lost.then_some(loss));
    Ok(Export { text, warnings: warnings.collect() })
}
