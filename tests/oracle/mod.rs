//! A brute-force Slitherlink oracle for small boards. It shares no code with the crate.
//!
//! A loop is the boundary of a set of cells, so it tries every set and keeps those whose boundary
//! is a single closed curve.

#![allow(dead_code, reason = "each test program uses its own part")]

/// A loop, as the cells inside it: bit `row * cols + col`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loop {
    pub rows: usize,
    pub cols: usize,
    cells: u32,
}

impl Loop {
    pub fn is_inside(self, row: i32, col: i32) -> bool {
        let on_board = (0..self.rows as i32).contains(&row) && (0..self.cols as i32).contains(&col);
        on_board && self.cells >> (row * self.cols as i32 + col) & 1 == 1
    }

    /// Whether the loop uses the top edge of that cell.
    pub fn horizontal(self, row: i32, col: i32) -> bool {
        self.is_inside(row, col) != self.is_inside(row - 1, col)
    }

    /// Whether the loop uses the left edge of that cell.
    pub fn vertical(self, row: i32, col: i32) -> bool {
        self.is_inside(row, col) != self.is_inside(row, col - 1)
    }

    pub fn lines_round(self, row: i32, col: i32) -> u8 {
        let sides = [(-1, 0), (0, 1), (1, 0), (0, -1)].into_iter();
        sides.filter(|(r, c)| self.is_inside(row + r, col + c) != self.is_inside(row, col)).count()
            as u8
    }

    pub fn meets(self, clues: &[String]) -> bool {
        clues.iter().zip(0..).all(|(text, row)| {
            text.chars().zip(0..).all(|(clue, col)| {
                clue.to_digit(10).is_none_or(|lines| lines == u32::from(self.lines_round(row, col)))
            })
        })
    }

    pub fn clue_rows(self) -> Vec<String> {
        self.picture(|row, col| self.lines_round(row, col))
    }

    pub fn inside_rows(self) -> Vec<String> {
        self.picture(|row, col| self.is_inside(row, col).into())
    }

    fn picture(self, digit: impl Fn(i32, i32) -> u8) -> Vec<String> {
        let row = |r| (0..self.cols as i32).map(|c| char::from(b'0' + digit(r, c))).collect();
        (0..self.rows as i32).map(row).collect()
    }

    fn neighbours_along(self, (row, col): (i32, i32)) -> impl Iterator<Item = (i32, i32)> {
        [
            (self.horizontal(row, col), (row, col + 1)),
            (self.horizontal(row, col - 1), (row, col - 1)),
            (self.vertical(row, col), (row + 1, col)),
            (self.vertical(row - 1, col), (row - 1, col)),
        ]
        .into_iter()
        .filter_map(|(joined, dot)| joined.then_some(dot))
    }

    fn is_one_curve(self) -> bool {
        let (mut start, mut visited) = (None, 0);
        for dot in (0..=self.rows as i32).flat_map(|r| (0..=self.cols as i32).map(move |c| (r, c)))
        {
            match self.neighbours_along(dot).count() {
                0 => {}
                2 => (start, visited) = (Some(dot), visited + 1),
                _ => return false,
            }
        }
        let Some(start) = start else { return false };
        let (mut previous, mut here) = (start, start);
        for walked in 1.. {
            let next = self.neighbours_along(here).find(|&dot| dot != previous).unwrap();
            (previous, here) = (here, next);
            if here == start {
                return walked == visited;
            }
        }
        unreachable!()
    }
}

/// Every loop on a board of up to about 20 cells.
pub fn all_loops(rows: usize, cols: usize) -> Vec<Loop> {
    let sets = (1..1 << (rows * cols)).map(|cells| Loop { rows, cols, cells });
    sets.filter(|set| set.is_one_curve()).collect()
}
