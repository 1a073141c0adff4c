//! Which puzzle a picture holds.

use super::{slitherlink, stars};
use crate::{
    Error,
    formats::picture::{AnyPosition, Scan},
    vision::{picture::Picture, placement::Placement},
};

/// Reads the board that a person has framed, or else looks for one. `star_count` is for a caller
/// who knows how many stars a Star Battle would have.
pub(crate) fn scan(
    picture: &Picture,
    framed: Option<Placement>,
    star_count: Option<u8>,
) -> Result<Scan<AnyPosition>, Error> {
    let regions = match framed.clone() {
        Some(placement) => stars::picture::scan_at(picture, placement, star_count),
        None => stars::picture::scan_screenshot(picture, star_count),
    };
    let regions = regions.map(Scan::into_any::<stars::Position>);
    // In black and white, the lines of a Slitherlink may pass for borders.
    let regions = match regions {
        Some(scan) if !scan.colours.is_empty() => return Ok(scan),
        other => other,
    };
    let is_framed = framed.is_some();
    let loops = match framed {
        Some(placement) => Ok(slitherlink::picture::scan_at(picture, placement)),
        None => slitherlink::picture::scan(picture),
    };
    let loops = loops.map(Scan::into_any::<slitherlink::Position>);
    if loops.as_ref().is_ok_and(Scan::is_convincing) {
        return loops;
    }
    let photographed = || {
        stars::picture::scan_photograph(picture, star_count).map(Scan::into_any::<stars::Position>)
    };
    let regions = if is_framed { regions } else { regions.or_else(photographed) };
    let has_clues = loops.as_ref().is_ok_and(|scan| scan.placement.is_sizeable());
    regions
        .filter(|scan| !has_clues || scan.is_unique || scan.doubts.places.is_empty())
        .map_or(loops, Ok)
}

#[cfg(test)]
mod tests {
    use super::{
        scan,
        stars::{
            Puzzle,
            picture::tests::{BOARD, COLOURED, MARKS, PLAIN, screenshot},
        },
    };
    use crate::{
        Mark,
        genre::Genre,
        vision::{affine::Point, decode::decode, picture::Picture, raster::Raster},
    };

    #[test]
    fn a_star_battle_is_known_upright_or_at_a_slant() {
        for (look, slant) in [(COLOURED, 0.0), (PLAIN, 0.0), (COLOURED, 0.15), (PLAIN, 0.15)] {
            let flat = screenshot(BOARD, MARKS, look);
            let seen = Raster::from_fn(460, 540, |x, y| {
                let (x, y) = (x as f32 - 60.0, y as f32);
                let point =
                    Point::new(x + slant * (y - 250.0), y - slant * x) * (1.0 + slant * y / 2000.0);
                flat.sample(point).map(|level| level as u8)
            });
            let scan = scan(&Picture::new(seen), None, None).unwrap();
            assert_eq!(scan.puzzle.genre, "stars");
            let puzzle = Puzzle::from_position(&scan.puzzle.position).unwrap();
            assert_eq!(puzzle.without_marks(), Puzzle::drawn(1, BOARD));
            assert_eq!(puzzle.marked(Mark::Star).collect::<Vec<_>>(), [1, 18, 41, 42]);
        }
    }

    #[test]
    fn a_reading_with_no_solution_says_so() {
        let picture = Picture::new(screenshot(BOARD, MARKS, COLOURED));
        let warnings = scan(&picture, None, Some(2)).unwrap().doubts.warnings;
        assert_eq!(warnings, [message!("picture.regions-impossible")]);
    }

    #[test]
    fn a_played_slitherlink_is_no_star_battle() {
        let file = include_bytes!("../../tests/data/pictures/loopy-window-1.png");
        assert_eq!(scan(&decode(file).unwrap(), None, None).unwrap().puzzle.genre, "slitherlink");
    }
}
