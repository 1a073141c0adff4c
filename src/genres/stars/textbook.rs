//! The `textbook` strategy: the backtracking that solves N-Queens, with one rule changed. A star
//! attacks its region and the cells that it touches, where a queen attacks her diagonals.
//!
//! With K stars, call number `s` of the recursion places a star in row `s / K`.

use std::task::Poll;

use super::{Puzzle, Reason, puzzle::Cell, words::Wording};
use crate::{
    Change, Kind, Mark, Step,
    base::{
        lab::{Call, Chooser, Inspect, Stack, Steer, Value},
        solver::Solver,
        spot::Spot,
        step::{Changes, Explain, Premises},
    },
};

#[derive(Clone, Debug)]
pub(super) struct Textbook {
    /// Its marks are the given ones and the stars that are placed.
    puzzle: Puzzle,
    /// The given stars, and then a star for each open call.
    stars: Vec<Cell>,
    given: usize,
    /// For each open call, and the one that is under way, the columns that it has yet to try.
    untried: Vec<u32>,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    CheckGiven,
    Enter,
    Try,
    Return,
}

impl Textbook {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let stars: Vec<Cell> = puzzle.marked(Mark::Star).collect();
        Self {
            puzzle: puzzle.clone(),
            given: stars.len(),
            stars,
            untried: Vec::new(),
            phase: Phase::CheckGiven,
        }
    }

    fn depth(&self) -> usize {
        self.stars.len() - self.given
    }

    /// The first that is short of stars.
    fn row(&self) -> Option<usize> {
        let rows = self.puzzle.marks.chunks(self.puzzle.side);
        rows.map(|row| row.iter().filter(|&&mark| mark == Mark::Star).count())
            .position(|it| it < self.puzzle.stars())
    }

    /// The rule that these stars would have a cell break, and those of them that it rests on.
    fn attack(&self, cell: Cell, stars: &[Cell]) -> Option<(&'static str, Vec<Cell>)> {
        let Puzzle { side, regions, .. } = &self.puzzle;
        let (row, column) = self.puzzle.row_and_column(cell);
        let rules: [(_, &dyn Fn(Cell) -> bool, _); 4] = [
            ("attacked.column", &|it| it % side == column, self.puzzle.stars()),
            ("attacked.region", &|it| regions[it] == regions[cell], self.puzzle.stars()),
            (
                "attacked.touching",
                &|it| (it / side).abs_diff(row).max((it % side).abs_diff(column)) == 1,
                1,
            ),
            ("attacked.row", &|it| it / side == row, self.puzzle.stars()),
        ];
        rules.into_iter().find_map(|(key, attacks, limit)| {
            let attackers = stars.iter().copied().filter(|&star| attacks(star));
            (attackers.clone().count() >= limit).then(|| (key, attackers.collect()))
        })
    }

    fn step(
        &self,
        kind: Kind,
        (key, code_line): (&'static str, &'static str),
        cell: Cell,
        causes: &[Cell],
    ) -> Step<Reason> {
        let [at, about] = [cell, *causes.last().unwrap_or(&cell)].map(Spot::from_index);
        let mut reason = Reason::new(key, at, about, Wording::plain(self.puzzle.side));
        reason.code_line = code_line;
        let premises: Premises = causes.iter().map(|&star| self.puzzle.place(star)).collect();
        Step { kind, depth: self.depth() as u32, reason, premises, changes: Changes::new() }
    }

    fn mark(&mut self, cell: Cell, to: Mark) -> Changes {
        let from = std::mem::replace(&mut self.puzzle.marks[cell], to);
        Changes::from_slice(&[Change { at: self.puzzle.place(cell), from, to }])
    }

    fn advance(&mut self, mut choose: Option<Chooser>) -> Option<Step<Reason>> {
        let side = self.puzzle.side;
        loop {
            match (self.phase, self.row()) {
                (Phase::CheckGiven, _) => {
                    let clash = |index| {
                        Some((
                            self.stars[index],
                            self.attack(self.stars[index], &self.stars[..index])?,
                        ))
                    };
                    let clash = (0..self.given).find_map(clash);
                    self.phase = if clash.is_some() { Phase::Return } else { Phase::Enter };
                    if let Some((cell, (key, causes))) = clash {
                        return Some(self.step(Kind::Conflict, (key, "skip"), cell, &causes));
                    }
                }
                (Phase::Enter | Phase::Try, None) => {
                    self.phase = Phase::Return;
                    return Some(self.step(Kind::Solution, ("solved", "solution"), 0, &[]));
                }
                (Phase::Enter, Some(row)) => {
                    // A row's next star has only the columns that its last has yet to try.
                    let is_same_row =
                        self.stars[self.given..].last().is_some_and(|star| star / side == row);
                    let is_open = |&column: &usize| {
                        let cell = row * side + column;
                        self.puzzle.marks[cell] == Mark::Unknown
                            && self.puzzle.region_of(cell).is_some()
                    };
                    let open = (0..side).filter(is_open).fold(0, |all, column| all | 1 << column);
                    let columns =
                        self.untried.last().filter(|_| is_same_row).map_or(open, |&rest| rest);
                    self.untried.push(columns);
                    self.phase = Phase::Try;
                    if columns == 0 {
                        return Some(self.step(
                            Kind::Conflict,
                            ("no-cell", "columns"),
                            row * side,
                            &[],
                        ));
                    }
                }
                (Phase::Try, Some(row)) => {
                    let depth = self.depth();
                    let cells =
                        super::lines::bits(self.untried[depth]).map(|column| row * side + column);
                    let Some(mut cell) = cells.clone().next() else {
                        self.phase = Phase::Return;
                        continue;
                    };
                    if let Some(choose) = &mut choose {
                        let safe = cells.filter(|&cell| self.attack(cell, &self.stars).is_none());
                        let options: Vec<_> = safe.map(|cell| self.puzzle.place(cell)).collect();
                        if options.len() > 1 {
                            cell = self
                                .puzzle
                                .cell_of(choose(&options).filter(|it| options.contains(it))?)?;
                        }
                    }
                    self.untried[depth] &= !(1 << (cell % side));
                    if let Some((key, causes)) = self.attack(cell, &self.stars) {
                        return Some(self.step(Kind::Conflict, (key, "skip"), cell, &causes));
                    }
                    self.stars.push(cell);
                    self.phase = Phase::Enter;
                    let changes = self.mark(cell, Mark::Star);
                    return Some(Step {
                        changes,
                        ..self.step(Kind::Guess, ("try-star", "put"), cell, &[])
                    });
                }
                (Phase::Return, _) => {
                    self.untried.truncate(self.depth());
                    let &cell = self.stars[self.given..].last()?;
                    self.stars.pop();
                    self.phase = Phase::Try;
                    let changes = self.mark(cell, Mark::Unknown);
                    return Some(Step {
                        changes,
                        ..self.step(Kind::Retract, ("backtrack.lift", "lift"), cell, &[])
                    });
                }
            }
        }
    }
}

impl Solver for Textbook {
    type Reason = Reason;

    fn size(&self) -> (usize, usize) {
        (self.puzzle.side, self.puzzle.side)
    }

    fn starting_marks(&self) -> Vec<Mark> {
        self.puzzle.marks.clone()
    }

    fn poll(&mut self) -> Poll<Option<Step<Reason>>> {
        Poll::Ready(self.advance(None))
    }

    fn polls_per_slice(&self) -> u32 {
        200
    }

    fn footprint(&self) -> usize {
        size_of::<Self>() + 2 * self.puzzle.marks.len() + 12 * self.stars.len()
    }
}

impl Steer for Textbook {
    fn poll_steered(&mut self, choose: Chooser) -> Poll<Option<Step<Reason>>> {
        Poll::Ready(self.advance(Some(choose)))
    }
}

impl Inspect for Textbook {
    fn stack(&self, step: &Step<Reason>) -> Stack {
        let call = |line, cell: Cell| {
            let (row, column) = self.puzzle.row_and_column(cell);
            let variables = vec![("row", Value::Number(row)), ("column", Value::Number(column))];
            Call { function: "place", line, variables }
        };
        let mut inner = call(step.reason.code_line(), step.reason.at.index());
        match (step.kind, step.reason.name()) {
            (Kind::Solution, _) => inner.variables = vec![("row", Value::Number(self.puzzle.side))],
            (_, "no-cell") => inner.variables.truncate(1),
            _ => {}
        }
        Stack::new(step, |depth| call("recurse", self.stars[self.given + depth]), inner)
    }
}
