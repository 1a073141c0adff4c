//! A board that someone is setting up or solving by hand. Unlike a [`Board`], its queens may clash.

use crate::{
    Error, Mark,
    queens::{
        Board,
        board::{WATCH_LIMIT, symbol},
        formats::{Setup, link},
        square::Square,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    size: usize,
    /// `Empty`, `Queen` or `Blocked`, in reading order.
    marks: Vec<Mark>,
}

impl Draft {
    /// Reads what [`Board::parse`] reads.
    #[cfg(test)]
    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        Self::from_setup(&crate::queens::formats::read(text)?.0)
    }

    /// Reads the `N` or `N/BODY` of a link.
    pub(crate) fn from_path(path: &str) -> Result<Self, Error> {
        Self::from_setup(&link::read_path(path)?)
    }

    pub(crate) fn from_setup(setup: &Setup) -> Result<Self, Error> {
        Board::new(setup.size)?.within(WATCH_LIMIT, "queens.watch-limit")?;
        Ok(Self { size: setup.size, marks: setup.all_marks() })
    }

    pub(crate) fn path(&self) -> String {
        let (mut body, mut gap) = (String::new(), 0);
        for &mark in &self.marks {
            if mark == Mark::Empty {
                gap += 1;
                continue;
            }
            if gap > 0 {
                body += &std::mem::take(&mut gap).to_string();
            }
            body.push(symbol(mark));
        }
        if body.is_empty() { self.size.to_string() } else { format!("{}/{body}", self.size) }
    }

    /// A line for each row, as the command line reads it.
    pub(crate) fn rows(&self) -> String {
        let lines = self.marks.chunks(self.size);
        lines.flat_map(|row| row.iter().copied().map(symbol).chain(['\n'])).collect()
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    pub(crate) fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub(crate) fn set(&mut self, square: Square, mark: Mark) {
        self.marks[square.index(self.size)] = mark;
    }

    pub(crate) fn queens(&self) -> Vec<Square> {
        Square::all(self.size).filter(|at| self.marks[at.index(self.size)] == Mark::Queen).collect()
    }

    /// Its marks, with every empty square that a queen attacks shaded.
    pub(crate) fn shaded(&self) -> Vec<Mark> {
        let queens = self.queens();
        let shade = |(square, &mark): (Square, &Mark)| match mark {
            Mark::Empty if queens.iter().any(|queen| queen.attacks(square)) => Mark::Attacked,
            _ => mark,
        };
        Square::all(self.size).zip(&self.marks).map(shade).collect()
    }

    /// Refused, with their names, if two queens clash.
    pub(crate) fn board(&self) -> Result<Board, Error> {
        Board::with_marks(self.size, self.marks.clone())
    }
}

/// Each pair of `queens` that attack each other with no third between them.
pub(crate) fn clashes(queens: &[Square], size: usize) -> Vec<(Square, Square)> {
    // In reading order, the last queen met on a row, column or diagonal is the nearest one.
    let mut last_met = vec![None; 6 * size];
    let mut stands = vec![false; size * size];
    queens.iter().for_each(|queen| stands[queen.index(size)] = true);
    let mut pairs = Vec::new();
    for queen in Square::all(size).filter(|square| stands[square.index(size)]) {
        for track in queen.tracks(size).into_iter().chain([5 * size + queen.row()]) {
            pairs.extend(last_met[track].replace(queen).map(|other| (other, queen)));
        }
    }
    pairs
}
