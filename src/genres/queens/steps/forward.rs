//! Looking ahead: shade what each queen attacks, and back up as soon as a line has no square left.
//!
//! Arc consistency also shades, before each guess, the squares that would leave a line with none.
//! A queen on a line's only square is a deduction; it is lifted with the guess that led to it.

use smallvec::smallvec;

use super::{
    arcs::{self, Revision},
    reason::{Cause, Reason},
};
use crate::base::choice::Choices;
use crate::{
    Mark, Step,
    base::{
        lab::Chooser,
        step::{Changes, Premises},
    },
    queens::{
        Board,
        shading::Shading,
        square::{Line, Square},
    },
};

/// Which row or column a search that looks ahead fills next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// The row or column with the fewest squares left.
    #[default]
    Fewest,
    /// The topmost row that has no queen, as the textbook does.
    Rows,
}

impl Order {
    pub(crate) const NAMED: Choices<Self> = &[("fewest", Self::Fewest), ("rows", Self::Rows)];
}

#[derive(Clone, Debug)]
pub(super) struct Forward {
    pub(super) order: Order,
    revises_arcs: bool,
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
    /// A bit for each of the line's squares that has been tried, by [`Line::position`].
    tried: u64,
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
    pub(super) fn new(board: &Board, revises_arcs: bool) -> Self {
        let mut unshaded: Vec<Square> = board.fixed_queens().collect();
        unshaded.reverse();
        let (order, shading, guesses) = (Order::default(), Shading::new(board), Vec::new());
        Self { order, revises_arcs, shading, unshaded, guesses, next: Next::Choose, solutions: 0 }
    }

    /// With a `chooser`, the guesses are a person's.
    pub(super) fn step(&mut self, chooser: Option<Chooser>) -> Option<Step<Reason>> {
        while let Some(queen) = self.unshaded.pop() {
            if let Some(step) = self.shade(queen) {
                return Some(step);
            }
        }
        match self.next {
            Next::Choose => self.choose(chooser),
            Next::Try(guess) => self.guess(guess, chooser),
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

    fn choose(&mut self, chooser: Option<Chooser>) -> Option<Step<Reason>> {
        let depth = self.guesses.len();
        // A dead end is seen wherever it lies, so that the order changes nothing but the order.
        let next_line = match self.shading.tightest_line() {
            Some((_, 1..)) if self.order == Order::Rows => self.shading.open_lines().next(),
            tightest => tightest,
        };
        match next_line {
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
            Some((line, _)) => match self.revises_arcs.then(|| arcs::revise(&self.shading)) {
                Some(Some(revision)) => Some(self.rule_out(revision)),
                _ => {
                    self.guess(Guess { line, tried: 0, trail: self.shading.trail().len() }, chooser)
                }
            },
        }
    }

    fn rule_out(&mut self, Revision { line, left, unsupported }: Revision) -> Step<Reason> {
        let (square, count) = (unsupported[0], unsupported.len() as u16);
        let room = left.iter().fold(0, |room, &at| room | 1 << line.position(at));
        let premises = self.ruled_out(line);
        unsupported.iter().for_each(|&at| self.shading.rule_out(at));
        let changes = unsupported.iter().map(|at| at.change(Mark::Empty, Mark::Attacked)).collect();
        Cause::NoSupport { square, count, line, room }.step(self.guesses.len(), premises, changes)
    }

    fn guess(&mut self, mut guess: Guess, chooser: Option<Chooser>) -> Option<Step<Reason>> {
        let line = guess.line;
        let (queen, cause) = match chooser {
            Some(choose) => self.chosen(guess, choose)?,
            None => {
                let queen = self.untried(guess).next()?;
                let room = self.shading.empty_squares(line).count() as u16;
                match self.order {
                    Order::Fewest => (queen, Cause::FewestLeft { queen, line, room }),
                    Order::Rows => (queen, Cause::NextRow { queen, room }),
                }
            }
        };
        if !line.holds(queen) {
            guess.line = Line::Row(queen.row());
        }
        guess.tried |= 1 << guess.line.position(queen);
        self.guesses.push(guess);
        Some(self.put(queen, guess.line, cause))
    }

    /// A person may begin on any empty square, and must then see its line through.
    fn chosen(&self, guess: Guess, choose: Chooser) -> Option<(Square, Cause)> {
        let is_empty = |&square: &Square| self.shading.mark(square) == Mark::Empty;
        let options: Vec<Square> = match guess.tried {
            0 => Square::all(self.shading.size()).filter(is_empty).collect(),
            _ => self.untried(guess).collect(),
        };
        Cause::of_choice(&options, guess.line, choose)
    }

    fn untried(&self, Guess { line, tried, .. }: Guess) -> impl Iterator<Item = Square> {
        self.shading.empty_squares(line).filter(move |&at| tried >> line.position(at) & 1 == 0)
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
        if self.untried(guess).next().is_some() {
            self.next = Next::Try(guess);
        }
        Some(cause.step(self.guesses.len(), Premises::new(), changes))
    }

    fn ruled_out(&self, line: Line) -> Premises {
        let squares = line.squares(self.shading.size());
        squares.filter(|&at| self.shading.mark(at) != Mark::Empty).map(Into::into).collect()
    }
}
