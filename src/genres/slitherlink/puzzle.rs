//! A board's clues, and the marks that a player has made on it.

use super::geometry::{
    grid::{Cell, Grid},
    shape::{AnyShape, Shape},
    tiled::Tiled,
};
use crate::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    Blank,
    /// A `?`: shown and kept, but it constrains nothing.
    Hidden,
    /// Up to the number of the cell's sides.
    Count(u8),
}

impl Clue {
    /// Reads `0` to `4`, `.` or `?`.
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Clue::Blank),
            '?' => Some(Clue::Hidden),
            '0'..='4' => Some(Clue::Count(symbol as u8 - b'0')),
            _ => None,
        }
    }

    /// Reads any clue that a cell with so many sides may have. Ten is `A`.
    pub(crate) fn for_cell(symbol: char, sides: usize) -> Option<Self> {
        let mut clues = (0..=sides as u8).map(Clue::Count).chain([Clue::Blank, Clue::Hidden]);
        clues.find(|clue| clue.symbol() == symbol)
    }

    /// As it is drawn, if it is.
    pub(crate) fn numeral(self) -> Option<String> {
        match self {
            Clue::Blank => None,
            Clue::Hidden => Some("?".into()),
            Clue::Count(lines) => Some(lines.to_string()),
        }
    }

    pub(crate) fn symbol(self) -> char {
        match self {
            Clue::Blank => '.',
            Clue::Hidden => '?',
            Clue::Count(lines) => if lines < 10 { b'0' + lines } else { b'A' + lines - 10 }.into(),
        }
    }
}

/// A Slitherlink board: its clues, and any lines, crosses and shading already on it.
///
/// Write it without a type argument. Other tilings have [`TiledPuzzle`](super::TiledPuzzle).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle<G = Grid> {
    pub(crate) grid: G,
    pub(crate) clues: Vec<Clue>,
    /// `Unknown`, `Line` or `Cross` for each edge.
    pub(crate) edges: Vec<Mark>,
    /// `Unknown`, `Inside` or `Outside` for each cell: a player's notes, which no solver relies on.
    pub(crate) shades: Vec<Mark>,
}

#[expect(private_bounds, reason = "only this crate has shapes")]
impl<G: Shape> Puzzle<G> {
    pub(crate) fn clues_only(&self) -> Self {
        Self::with_clues(self.grid.clone(), self.clues.clone())
    }

    pub(crate) fn blank(grid: G) -> Self {
        let clues = vec![Clue::Blank; grid.cell_count()];
        Self::with_clues(grid, clues)
    }

    pub(crate) fn with_clues(grid: G, clues: Vec<Clue>) -> Self {
        assert_eq!(clues.len(), grid.cell_count());
        let edges = vec![Mark::Unknown; grid.edge_count()];
        Self { shades: vec![Mark::Unknown; grid.cell_count()], grid, clues, edges }
    }

    fn with_grid<H>(self, grid: H) -> Puzzle<H> {
        Puzzle { grid, clues: self.clues, edges: self.edges, shades: self.shades }
    }

    pub(crate) fn has_marks(&self) -> bool {
        self.edges.iter().chain(&self.shades).any(|&mark| mark != Mark::Unknown)
    }

    /// How many lines the cell must have, if it says.
    pub(crate) fn required_lines(&self, cell: Cell) -> Option<u8> {
        match self.clues[cell] {
            Clue::Count(lines) => Some(lines),
            Clue::Blank | Clue::Hidden => None,
        }
    }
}

impl Puzzle {
    /// The clues, a string for each row: `0` to `4`, `.` for none and `?` for one of unknown value.
    pub fn clue_rows(&self) -> Vec<String> {
        let rows = self.clues.chunks(self.grid.cols);
        rows.map(|row| row.iter().map(|clue| clue.symbol()).collect()).collect()
    }

    /// A board drawn as `"212/1.1/212"`.
    #[cfg(any(test, feature = "paper"))]
    pub(crate) fn drawn(rows: &str) -> Self {
        let clues: Vec<Clue> = rows.chars().filter_map(Clue::from_symbol).collect();
        let height = rows.split('/').count();
        Self::with_clues(Grid::new(height, clues.len() / height).unwrap(), clues)
    }
}

/// A puzzle of either shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AnyPuzzle {
    Square(Puzzle),
    Tiled(Puzzle<Tiled>),
}

/// Does the same with an [`AnyPuzzle`] of either shape.
macro_rules! on_either_shape {
    ($any:expr, $puzzle:ident => $body:expr) => {
        match $any {
            $crate::slitherlink::puzzle::AnyPuzzle::Square($puzzle) => $body,
            $crate::slitherlink::puzzle::AnyPuzzle::Tiled($puzzle) => $body,
        }
    };
}

pub(crate) use on_either_shape;

impl<G: Shape> From<Puzzle<G>> for AnyPuzzle {
    fn from(puzzle: Puzzle<G>) -> Self {
        match puzzle.grid.to_any() {
            AnyShape::Square(grid) => Self::Square(puzzle.with_grid(grid)),
            AnyShape::Tiled(grid) => Self::Tiled(puzzle.with_grid(grid)),
        }
    }
}

impl AnyPuzzle {
    /// `None` if it has the other type of shape.
    pub(crate) fn on_shape<G: Shape>(self) -> Option<Puzzle<G>> {
        on_either_shape!(self, puzzle => {
            G::from_any(puzzle.grid.to_any()).map(|grid| puzzle.with_grid(grid))
        })
    }
}
