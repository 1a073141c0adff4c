//! A board on which attacked squares are shaded as queens are placed: forward checking.
//!
//! Every square that stops being `Empty` goes on a trail, so any earlier state can be restored.

use super::{
    Board,
    square::{Line, Square},
};
use crate::Mark;

#[derive(Clone, Debug)]
pub(super) struct Shading {
    size: usize,
    marks: Vec<Mark>,
    /// By [`Line::index`]: how many empty squares the line has, and whether it has its queen.
    room: Vec<u16>,
    taken: Vec<bool>,
    trail: Vec<Square>,
}

impl Shading {
    /// The board with its fixed queens standing, and nothing shaded yet.
    pub(super) fn new(board: &Board) -> Self {
        let size = board.size();
        let mut shading = Self {
            size,
            marks: vec![Mark::Empty; size * size],
            room: vec![size as u16; 2 * size],
            taken: vec![false; 2 * size],
            trail: Vec::new(),
        };
        for square in Square::all(size).filter(|&square| board.mark(square) != Mark::Empty) {
            shading.fill(square, board.mark(square));
        }
        shading.trail = Vec::new();
        shading
    }

    /// The board with all that its fixed queens attack shaded.
    pub(super) fn shaded(board: &Board) -> Self {
        let mut shading = Self::new(board);
        board.fixed_queens().for_each(|queen| shading.shade(queen));
        shading.trail = Vec::new();
        shading
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    pub(super) fn mark(&self, square: Square) -> Mark {
        self.marks[square.index(self.size)]
    }

    /// The squares filled since the start, oldest first.
    pub(super) fn trail(&self) -> &[Square] {
        &self.trail
    }

    /// The lines that still need a queen, each with its number of empty squares.
    pub(super) fn open_lines(&self) -> impl Iterator<Item = (Line, usize)> {
        let open = (0..2 * self.size).filter(|&index| !self.taken[index]);
        open.map(|index| (Line::at(index, self.size), self.room[index].into()))
    }

    /// The first of the open lines with the fewest empty squares.
    pub(super) fn tightest_line(&self) -> Option<(Line, usize)> {
        self.open_lines().min_by_key(|&(_, room)| room)
    }

    /// From the top.
    pub(super) fn queens(&self) -> impl Iterator<Item = Square> {
        Square::all(self.size).filter(|&square| self.mark(square) == Mark::Queen)
    }

    /// For each row of a board of up to 64, a bit for each square whose mark is `wanted`.
    pub(super) fn row_masks(&self, wanted: fn(Mark) -> bool) -> Vec<u64> {
        let append = |mask, &mark| mask << 1 | u64::from(wanted(mark));
        self.marks.chunks(self.size).map(|row| row.iter().rfold(0, append)).collect()
    }

    pub(super) fn empty_squares(&self, line: Line) -> impl Iterator<Item = Square> {
        line.squares(self.size).filter(|&square| self.mark(square) == Mark::Empty)
    }

    /// Puts a queen on an empty square, and shades what it attacks.
    pub(super) fn place(&mut self, queen: Square) {
        self.put(queen);
        self.shade(queen);
    }

    pub(super) fn put(&mut self, queen: Square) {
        self.fill(queen, Mark::Queen);
    }

    /// Shades the empty squares that `queen` attacks.
    pub(super) fn shade(&mut self, queen: Square) {
        for row in 0..self.size {
            let (col, distance) = (queen.col(), row.abs_diff(queen.row()));
            if distance == 0 {
                (0..self.size).for_each(|col| self.shade_one(row, col));
            } else {
                for col in [col.wrapping_sub(distance), col, col + distance] {
                    self.shade_one(row, col);
                }
            }
        }
    }

    /// Shades an empty square that no solution can use.
    pub(super) fn rule_out(&mut self, square: Square) {
        self.fill(square, Mark::Attacked);
    }

    /// Empties squares, newest first, until the trail is `length` long.
    pub(super) fn rewind(&mut self, length: usize) {
        for square in self.trail.drain(length..) {
            let mark = std::mem::replace(&mut self.marks[square.index(self.size)], Mark::Empty);
            for line in [square.row(), self.size + square.col()] {
                self.room[line] += 1;
                self.taken[line] &= mark != Mark::Queen;
            }
        }
    }

    fn shade_one(&mut self, row: usize, col: usize) {
        if col < self.size && self.mark(Square::new(row, col)) == Mark::Empty {
            self.fill(Square::new(row, col), Mark::Attacked);
        }
    }

    fn fill(&mut self, square: Square, mark: Mark) {
        self.marks[square.index(self.size)] = mark;
        self.trail.push(square);
        for line in [square.row(), self.size + square.col()] {
            self.room[line] -= 1;
            self.taken[line] |= mark == Mark::Queen;
        }
    }
}
