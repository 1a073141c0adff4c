//! The page's route for a tiled puzzle: `TILING/W/H/BODY`. Links and saved games hold it, so it is
//! frozen.
//!
//! TILING is a name, with `.N` after it for a variant. BODY is as in a Loopy game ID, with `_` for a
//! `?`, and is empty for a blank board.

use super::loopy::read_clues;
use crate::{
    Error,
    slitherlink::{
        Puzzle,
        formats::{
            apps::loopy::{description, more_clues},
            import::{Import, Reading},
            position::unpack_marks,
            text::{number, percent_decoded, split_run},
        },
        geometry::{
            mesh::Mesh,
            tiled::Tiled,
            tiling::{Patch, Tiling},
        },
        puzzle::Clue,
    },
};

const HIDDEN: Option<char> = Some('_');

/// `TILING/W/H`
pub(crate) fn patch_name(Patch { tiling, width, height, variant }: Patch) -> String {
    let variant = if variant == 0 { String::new() } else { format!(".{variant}") };
    format!("{}{variant}/{width}/{height}", tiling.name())
}

/// Reads the patch at the start of a route, or a patch's name.
pub(crate) fn read_patch(route: &str) -> Result<Patch, Error> {
    let mut parts = route.split('/');
    let tiling = parts.next().unwrap_or_default();
    let (name, variant) = tiling.split_once('.').unwrap_or((tiling, "0"));
    let tiling = Tiling::named(name)?;
    match [Some(variant), parts.next(), parts.next()].map(|part| part.and_then(number)) {
        [Some(variant), Some(width), Some(height)] => {
            Ok(Patch { tiling, width, height, variant: variant.try_into().unwrap_or(u32::MAX) })
        }
        _ => Err(message!("formats.no-size").into()),
    }
}

pub(crate) fn route(puzzle: &Puzzle<Tiled>) -> String {
    let is_blank = puzzle.clues.iter().all(|&clue| clue == Clue::Blank);
    let body = if is_blank { String::new() } else { description(&puzzle.clues, HIDDEN) };
    format!("{}/{body}", patch_name(puzzle.grid.patch))
}

pub(crate) fn read_route(route: &str) -> Result<Puzzle<Tiled>, Error> {
    let mesh = Mesh::new(read_patch(route)?)?;
    match route.splitn(4, '/').nth(3).unwrap_or_default().trim_end_matches('/') {
        "" => Ok(Puzzle::blank(Tiled::new(mesh))),
        body => read_clues(mesh, body, HIDDEN),
    }
}

/// The text from the route onwards, in a link to our page.
pub(super) fn find_link(text: &str) -> Option<&str> {
    let route = text.split_once("#/slitherlink/")?.1;
    Tiling::named(route.split(['/', '.']).next()?).is_ok().then_some(route)
}

pub(super) fn read_link(text: &str) -> Reading<Puzzle<Tiled>> {
    let is_in_route = |symbol: char| symbol.is_ascii_alphanumeric() || "/._-".contains(symbol);
    let text = percent_decoded(text);
    let (route, rest) = split_run(find_link(&text)?, is_in_route);
    let (more, after_more) = more_clues(rest);
    let read = |route: &str, rest| Ok((read_route(route.trim_end_matches('.'))?, rest));
    // A link that was broken just before its clues would pass for a blank board.
    let read = read(&[route, &more].concat(), after_more).or_else(|_: Error| read(route, rest));
    Some(read.and_then(|(mut puzzle, rest)| {
        if let Some(marks) = crate::formats::marks::in_query(rest) {
            unpack_marks(&mut puzzle, marks)?;
        }
        Ok(Import::new(puzzle, "format.link"))
    }))
}
