//! A Slitherlink on a booklet's page.

use super::{
    Puzzle,
    geometry::shape::Shape,
    puzzle::{AnyPuzzle, on_either_shape},
};
use crate::print::{
    BoardLayout, Printable, Typeface,
    page::{ACCENT, Colour, HAIRLINE, INK, Page, TextStyle},
};

const EMBLEM: &str = "32..21.2..332/..1..1.2.0.12/.31.2..23...2/2...22221.01./\
    .22.22221...1/2...32..3.11./22.1.2.1..3../333..1.23..12";
const EXAMPLE: &str = "3.33/..22/22.2/....";

const INSIDE: Colour = [0.88, 0.92, 0.97];
/// Half the height of a digit, in ems.
const HALF_DIGIT: f32 = 0.35;

impl Printable for AnyPuzzle {
    fn cover_puzzles() -> [Self; 2] {
        [EMBLEM, EXAMPLE].map(|rows| Self::Square(Puzzle::drawn(rows)))
    }

    fn extent(&self) -> [f32; 2] {
        on_either_shape!(self, puzzle => puzzle.grid.extent())
    }

    fn draw(&self, answer: Option<&Vec<bool>>, page: &mut Page, at: BoardLayout) {
        on_either_shape!(self, puzzle => {
            page.on_board(at, |page| draw_grid(page, &puzzle.grid, answer, at.cell));
            draw_clues(page, puzzle, at);
        })
    }
}

fn draw_grid(page: &mut Page, grid: &impl Shape, inside: Option<&Vec<bool>>, cell: f32) {
    let stroke = |edge| {
        let [from, to] = grid.ends(edge).map(|end| grid.position(end));
        [from[0], from[1], to[0], to[1]]
    };
    let is_inside = |face| inside.is_some_and(|inside| inside[face]);
    page.polygons(
        grid.cells().filter(|&face| is_inside(face)).map(|face| grid.outline(face)),
        INSIDE,
    );
    // Dots alone show where the edges are only on squares.
    if grid.as_square().is_none() {
        page.strokes(grid.edges().map(stroke), (0.6 / cell).min(0.05), HAIRLINE);
    }
    let dots = grid.vertices().map(|vertex| grid.position(vertex));
    page.dots(dots, if inside.is_some() { 0.09 } else { 0.125 }, INK);
    if inside.is_some() {
        let is_line = |&edge: &_| {
            let [one, other] = grid.flanks(edge).map(|face| face.is_some_and(is_inside));
            one != other
        };
        page.strokes(grid.edges().filter(is_line).map(stroke), 0.125, ACCENT);
    }
}

fn draw_clues(
    page: &mut Page,
    puzzle: &Puzzle<impl Shape>,
    BoardLayout { x, y, cell }: BoardLayout,
) {
    for face in puzzle.grid.cells() {
        let Some(numeral) = puzzle.clues[face].numeral() else { continue };
        let ([across, down], scale) = puzzle.grid.clue_spot(face);
        let digits = TextStyle(Typeface::Sans, 0.58 * scale * cell, INK);
        let baseline = y + down * cell + HALF_DIGIT * digits.1;
        page.text_centred(&numeral, x + across * cell, baseline, digits);
    }
}
