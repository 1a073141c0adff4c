//! The textbook search: down the rows, columns from the left, back a row when one is used up.
//!
//! Rows with a fixed queen are passed over. A step takes constant time and allocates nothing.

use smallvec::smallvec;

use super::reason::{Cause, Reason};
use crate::{
    Mark, Step,
    base::{
        lab::{Call, Chooser, Stack, Value},
        step::Explain,
    },
    queens::{
        Board,
        square::{Line, Square},
    },
};

/// Sorts after every real square, so the topmost attacker is the least of three.
const NOBODY: Square = Square::BEYOND;

#[derive(Clone, Debug)]
pub(super) struct Textbook {
    rows: Vec<usize>,
    /// The queens placed so far, one for each of the first `rows`.
    placed: Vec<Square>,
    /// The queen on each column and diagonal, by [`Square::tracks`].
    holders: Vec<Square>,
    /// The column to try next. Past the last row, it is 1 once the solution has been reported.
    col: usize,
    solutions: u64,
    /// Only while a person guesses: for each row down to this one, a bit for each column tried.
    tried: Vec<u64>,
}

impl Textbook {
    pub(super) fn new(board: &Board) -> Self {
        let size = board.size();
        let (placed, holders) = (Vec::with_capacity(size), vec![NOBODY; 5 * size]);
        let mut search = Self {
            rows: board.open_rows(),
            placed,
            holders,
            col: 0,
            solutions: 0,
            tried: Vec::new(),
        };
        board.fixed_queens().for_each(|queen| search.hold(queen.tracks(size), queen));
        search
    }

    #[inline]
    pub(super) fn step(&mut self, board: &Board) -> Option<Step<Reason>> {
        match self.rows.get(self.placed.len()) {
            Some(&row) if self.col < board.size() => {
                Some(self.test(Square::new(row, self.col), board))
            }
            Some(&row) => self.lift(board, |lifted| Cause::RowUsedUp { lifted, row: row as u16 }),
            None if self.col == 0 => {
                self.col = 1;
                self.solutions += 1;
                Some(Cause::Complete(self.solutions).remark(self.placed.len()))
            }
            None => self.lift(board, Cause::NextSolution),
        }
    }

    /// A person picks among the row's safe squares, so no square is tested in vain.
    pub(super) fn step_steered(&mut self, board: &Board, choose: Chooser) -> Option<Step<Reason>> {
        let (depth, size) = (self.placed.len(), board.size());
        let Some(&row) = self.rows.get(depth) else { return self.step(board) };
        self.tried.resize(depth + 1, 0);
        let options: Vec<Square> = Line::Row(row)
            .squares(size)
            .filter(|&at| board.mark(at) != Mark::Blocked && self.attacker(at, size) == NOBODY)
            .filter(|at| self.tried[depth] >> at.col() & 1 == 0)
            .collect();
        if options.is_empty() {
            self.col = size;
            return self.step(board);
        }
        let (queen, cause) = Cause::of_choice(&options, Line::Row(row), choose)?;
        self.tried[depth] |= 1 << queen.col();
        Some(self.put(queen, cause, board))
    }

    /// The calls of `listings/queens.py` at `step`, which is the last that was taken.
    pub(super) fn stack(&self, step: &Step<Reason>, size: usize) -> Stack {
        let call = |line, variables| Call { function: "place", line, variables };
        let at = |line, square: Square| {
            let (row, column) = (Value::Number(square.row()), Value::Number(square.col()));
            call(line, vec![("row", row), ("column", column)])
        };
        let line = step.reason.code_line();
        let inner = match step.reason.0 {
            Cause::Attacked { square, .. }
            | Cause::Blocked(square)
            | Cause::Safe(square)
            | Cause::Chosen(square)
            | Cause::LastUntried { queen: square, .. }
            | Cause::RowUsedUp { lifted: square, .. }
            | Cause::NextSolution(square) => at(line, square),
            _ => call(line, vec![("row", Value::Number(size))]),
        };
        let mut columns = vec![-1; size];
        self.queens(size).iter().for_each(|queen| columns[queen.row()] = queen.col() as i32);
        let globals = vec![("n", Value::Number(size)), ("queens", Value::Numbers(columns))];
        Stack { globals, ..Stack::new(step, |depth| at("recurse", self.placed[depth]), inner) }
    }

    /// Tests squares as [`Self::step`] would while they are attacked, but never a row's last.
    #[inline]
    pub(super) fn skip_attacked(&mut self, most: u64, size: usize) -> u64 {
        let Some(&row) = self.rows.get(self.placed.len()) else { return 0 };
        let mut skipped = 0;
        while skipped < most
            && self.col + 1 < size
            && self.attacker(Square::new(row, self.col), size) != NOBODY
        {
            self.col += 1;
            skipped += 1;
        }
        skipped
    }

    pub(super) fn queens(&self, size: usize) -> Vec<Square> {
        self.holders[..size].iter().copied().filter(|&holder| holder != NOBODY).collect()
    }

    #[inline]
    fn test(&mut self, square: Square, board: &Board) -> Step<Reason> {
        let depth = self.placed.len();
        self.col += 1;
        if board.mark(square) == Mark::Blocked {
            return Cause::Blocked(square).step(depth, smallvec![square.into()], smallvec![]);
        }
        let by = self.attacker(square, board.size());
        if by != NOBODY {
            let premises = smallvec![by.into(), square.into()];
            return Cause::Attacked { square, by }.step(depth, premises, smallvec![]);
        }
        self.put(square, Cause::Safe(square), board)
    }

    #[inline]
    fn put(&mut self, queen: Square, cause: Cause, board: &Board) -> Step<Reason> {
        self.hold(queen.tracks(board.size()), queen);
        self.placed.push(queen);
        self.col = 0;
        let changes = smallvec![queen.change(Mark::Empty, Mark::Queen)];
        cause.step(self.placed.len(), smallvec![], changes)
    }

    #[inline]
    fn attacker(&self, square: Square, size: usize) -> Square {
        let [column, rising, falling] = square.tracks(size);
        self.holders[column].min(self.holders[rising]).min(self.holders[falling])
    }

    #[inline]
    fn lift(&mut self, board: &Board, cause: impl Fn(Square) -> Cause) -> Option<Step<Reason>> {
        let queen = self.placed.pop()?;
        self.hold(queen.tracks(board.size()), NOBODY);
        self.col = queen.col() + 1;
        let changes = smallvec![queen.change(Mark::Queen, Mark::Empty)];
        Some(cause(queen).step(self.placed.len(), smallvec![], changes))
    }

    #[inline]
    fn hold(&mut self, tracks: [usize; 3], holder: Square) {
        tracks.into_iter().for_each(|track| self.holders[track] = holder);
    }
}
