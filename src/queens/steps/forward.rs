//! Forward checking: shade what each queen attacks, and work on the line with the fewest squares.
//!
//! A queen on a line's only square is a deduction; it is lifted with the guess that led to it.

use smallvec::smallvec;

use super::reason::{Cause, Reason};
use crate::{
    Mark, Step,
    base::step::{Changes, Premises},
    queens::{
        Board,
        shading::Shading,
        square::{Line, Square},
    },
};

#[derive(Clone, Debug)]
pub(super) struct Forward {
    shading: Shading,
    /// Queens that stand, but whose attacks are still to be shaded.
    unshaded: Vec<Square>,
    guesses: Vec<Guess>,
    next: Next,
    solutions: u64,
}

#[derive(Clone, Copy, Debug)]
struct Guess {
    line: Line,
    /// Which of the line's empty squares is tried, and how many there are.
    nth: usize,
    room: usize,
    /// The length of the trail before the guess.
    trail: usize,
}

#[derive(Clone, Copy, Debug)]
enum Next {
    Choose,
    Try(Guess),
    BackUp,
}

impl Forward {
    pub(super) fn new(board: &Board) -> Self {
        let mut unshaded: Vec<Square> = board.fixed_queens().collect();
        unshaded.reverse();
        let shading = Shading::new(board);
        Self { shading, unshaded, guesses: Vec::new(), next: Next::Choose, solutions: 0 }
    }

    pub(super) fn step(&mut self) -> Option<Step<Reason>> {
        while let Some(queen) = self.unshaded.pop() {
            if let Some(step) = self.shade(queen) {
                return Some(step);
            }
        }
        match self.next {
            Next::Choose => self.choose(),
            Next::Try(guess) => self.guess(guess),
            Next::BackUp => self.back_up(),
        }
    }

    pub(super) fn queens(&self) -> Vec<Square> {
        self.shading.queens().collect()
    }

    fn shade(&mut self, queen: Square) -> Option<Step<Reason>> {
        let start = self.shading.trail().len();
        self.shading.shade(queen);
        let shaded = self.shading.trail()[start..].iter();
        let changes: Changes = shaded.map(|at| at.change(Mark::Empty, Mark::Attacked)).collect();
        let count = changes.len() as u16;
        let cause = Cause::Shade { queen, count };
        (count > 0).then(|| cause.step(self.guesses.len(), smallvec![queen.into()], changes))
    }

    fn choose(&mut self) -> Option<Step<Reason>> {
        let depth = self.guesses.len();
        match self.shading.tightest_line() {
            None => {
                self.next = Next::BackUp;
                self.solutions += 1;
                Some(Cause::AllPlaced(self.solutions).remark(depth))
            }
            Some((line, 0)) => {
                self.next = Next::BackUp;
                Some(Cause::NoSquare(line).step(depth, self.ruled_out(line), Changes::new()))
            }
            Some((line, 1)) => {
                let queen = self.shading.empty_squares(line).next()?;
                Some(self.put(queen, line, Cause::OnlySquare { queen, line }))
            }
            Some((line, room)) => {
                self.guess(Guess { line, nth: 0, room, trail: self.shading.trail().len() })
            }
        }
    }

    fn guess(&mut self, guess: Guess) -> Option<Step<Reason>> {
        let Guess { line, nth, room, .. } = guess;
        let queen = self.shading.empty_squares(line).nth(nth)?;
        self.guesses.push(guess);
        Some(self.put(queen, line, Cause::FewestLeft { queen, line, room: room as u16 }))
    }

    fn put(&mut self, queen: Square, line: Line, cause: Cause) -> Step<Reason> {
        let premises = self.ruled_out(line);
        self.shading.put(queen);
        self.unshaded.push(queen);
        self.next = Next::Choose;
        cause.step(self.guesses.len(), premises, smallvec![queen.change(Mark::Empty, Mark::Queen)])
    }

    fn back_up(&mut self) -> Option<Step<Reason>> {
        let guess = self.guesses.pop()?;
        let filled = &self.shading.trail()[guess.trail..];
        let emptied = filled.iter().rev().map(|&at| at.change(self.shading.mark(at), Mark::Empty));
        let changes: Changes = emptied.collect();
        let queens = changes.iter().filter(|change| change.from == Mark::Queen).count();
        let cause = Cause::BackUp { lifted: filled[0], forced: queens as u16 - 1 };
        self.shading.rewind(guess.trail);
        if guess.nth + 1 < guess.room {
            self.next = Next::Try(Guess { nth: guess.nth + 1, ..guess });
        }
        Some(cause.step(self.guesses.len(), Premises::new(), changes))
    }

    fn ruled_out(&self, line: Line) -> Premises {
        let squares = line.squares(self.shading.size());
        squares.filter(|&at| self.shading.mark(at) != Mark::Empty).map(Into::into).collect()
    }
}
