//! A board's clues, and the marks that a player has made on it.

use super::geometry::grid::{Cell, Grid};
use crate::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    Blank,
    /// A `?`: shown and kept, but it constrains nothing.
    Hidden,
    /// From 0 to 4.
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

    pub(crate) fn symbol(self) -> char {
        match self {
            Clue::Blank => '.',
            Clue::Hidden => '?',
            Clue::Count(lines) => (b'0' + lines).into(),
        }
    }
}

/// A Slitherlink board: its clues, and any lines, crosses and shading already on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) grid: Grid,
    pub(crate) clues: Vec<Clue>,
    /// `Unknown`, `Line` or `Cross` for each edge.
    pub(crate) edges: Vec<Mark>,
    /// `Unknown`, `Inside` or `Outside` for each cell: a player's notes, which no solver relies on.
    pub(crate) shades: Vec<Mark>,
}

impl Puzzle {
    pub(crate) fn blank(grid: Grid) -> Self {
        Self::with_clues(grid, vec![Clue::Blank; grid.cell_count()])
    }

    pub(crate) fn with_clues(grid: Grid, clues: Vec<Clue>) -> Self {
        assert_eq!(clues.len(), grid.cell_count());
        let edges = vec![Mark::Unknown; grid.edge_count()];
        Self { grid, clues, edges, shades: vec![Mark::Unknown; grid.cell_count()] }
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

    /// A board drawn as `"212/1.1/212"`.
    #[cfg(any(test, feature = "booklet"))]
    pub(crate) fn drawn(rows: &str) -> Self {
        let clues: Vec<Clue> = rows.chars().filter_map(Clue::from_symbol).collect();
        let height = rows.split('/').count();
        Self::with_clues(Grid::new(height, clues.len() / height).unwrap(), clues)
    }
}
