//! Why each step was taken, and how it is put into words and pictures.

use smallvec::smallvec;

use crate::{
    Kind, Place, Step,
    base::{
        figure::Figure,
        lab::Chooser,
        message::Message,
        step::{Changes, Explain, Premises},
    },
    queens::{
        board::clash,
        square::{Line, Square},
    },
};

/// Why an N-Queens step was taken. [`Step::reason`] names it and [`Step::text`] explains it.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason(pub(in crate::genres::queens) Cause);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::genres::queens) enum Cause {
    FixedClash { queen: Square, by: Square },
    // The textbook search.
    Safe(Square),
    Attacked { square: Square, by: Square },
    Blocked(Square),
    RowUsedUp { lifted: Square, row: u16 },
    NextSolution(Square),
    Complete(u64),
    // A person's guesses.
    Chosen(Square),
    LastUntried { queen: Square, line: Line },
    // Looking ahead.
    Shade { queen: Square, count: u16 },
    FewestLeft { queen: Square, line: Line, room: u16 },
    NextRow { queen: Square, room: u16 },
    // `square` is the first of `count`. `room` has a bit for each square that the line has left.
    NoSupport { square: Square, count: u16, line: Line, room: u64 },
    OnlySquare { queen: Square, line: Line },
    NoSquare(Line),
    BackUp { lifted: Square, forced: u16 },
    AllPlaced(u64),
    // Min-conflicts.
    Scatter { queen: Square, attackers: u16 },
    Clash { queen: Square, by: Square },
    PickUp(Square),
    Move { queen: Square, attackers: u16 },
    Wander(Square),
    Repaired { moves: u32 },
    GaveUp { moves: u32 },
}

impl Cause {
    #[inline]
    pub(super) fn step(self, depth: usize, premises: Premises, changes: Changes) -> Step<Reason> {
        Step { kind: self.traits().0, depth: depth as u32, reason: Reason(self), premises, changes }
    }

    /// A step that rests on no square in particular, and changes none.
    pub(super) fn remark(self, depth: usize) -> Step<Reason> {
        self.step(depth, Premises::new(), Changes::new())
    }

    /// The square that a person picks, unless `line` has only one to offer.
    pub(super) fn of_choice(
        options: &[Square],
        line: Line,
        choose: Chooser,
    ) -> Option<(Square, Self)> {
        if let [queen] = *options {
            return Some((queen, Cause::LastUntried { queen, line }));
        }
        let places: Vec<Place> = options.iter().map(|&square| square.into()).collect();
        let choice = choose(&places)?;
        let queen = *options.iter().find(|&&square| Place::from(square) == choice)?;
        Some((queen, Cause::Chosen(queen)))
    }

    /// The step's kind, its stable name and its line of pseudo-code.
    #[inline]
    fn traits(self) -> (Kind, &'static str, &'static str) {
        match self {
            Cause::FixedClash { .. } => (Kind::Conflict, "fixed-clash", "start"),
            Cause::Safe(_) => (Kind::Guess, "safe", "put"),
            Cause::Attacked { .. } => (Kind::Conflict, "attacked", "skip"),
            Cause::Blocked(_) => (Kind::Conflict, "blocked", "skip"),
            Cause::RowUsedUp { .. } => (Kind::Retract, "row-used-up", "lift"),
            Cause::NextSolution(_) => (Kind::Retract, "next-solution", "lift"),
            Cause::Complete(_) => (Kind::Solution, "solution", "solution"),
            Cause::Shade { .. } => (Kind::Deduce, "shade", "shade"),
            Cause::FewestLeft { .. } => (Kind::Guess, "fewest-left", "put"),
            Cause::NextRow { .. } => (Kind::Guess, "next-row", "put"),
            Cause::Chosen(_) => (Kind::Guess, "chosen", "put"),
            Cause::LastUntried { .. } => (Kind::Guess, "last-untried", "put"),
            Cause::NoSupport { .. } => (Kind::Deduce, "no-support", "revise"),
            Cause::OnlySquare { .. } => (Kind::Deduce, "only-square", "only-square"),
            Cause::NoSquare(_) => (Kind::Conflict, "no-square", "no-square"),
            Cause::BackUp { .. } => (Kind::Retract, "back-up", "lift"),
            Cause::AllPlaced(_) => (Kind::Solution, "solution", "solution"),
            Cause::Scatter { .. } => (Kind::Guess, "scatter", "scatter"),
            Cause::Clash { .. } => (Kind::Conflict, "clash", "pick"),
            Cause::PickUp(_) => (Kind::Retract, "pick-up", "lift"),
            Cause::Move { .. } => (Kind::Guess, "fewest-attackers", "move"),
            Cause::Wander(_) => (Kind::Guess, "wander", "wander"),
            Cause::Repaired { .. } => (Kind::Solution, "solution", "solution"),
            Cause::GaveUp { .. } => (Kind::Conflict, "gave-up", "give-up"),
        }
    }
}

impl Reason {
    pub(in crate::genres::queens) fn fixed_queens_clash(queen: Square, by: Square) -> Step<Self> {
        Cause::FixedClash { queen, by }.step(0, smallvec![by.into(), queen.into()], smallvec![])
    }
}

impl Explain for Reason {
    fn name(&self) -> &'static str {
        self.0.traits().1
    }

    fn code_line(&self) -> &'static str {
        self.0.traits().2
    }

    fn sentence(&self) -> Message {
        let about = |key: &'static str, square: Square, count: u16| {
            message!(key, square = square.name(), count = count)
        };
        let attack = |key: &'static str, square: Square, by: Square| {
            message!(key, square = square.name(), by = by.name(), line = square.shared_line(by))
        };
        let choice = |key: &'static str, square: Square, line: Line, count: u16| {
            message!(key, square = square.name(), line = line.name(), count = count)
        };
        match self.0 {
            Cause::FixedClash { queen, by } => {
                message!("queens.cannot-start", clash = clash(by, queen))
            }
            Cause::Safe(square) => about("queens.safe", square, 0),
            Cause::Attacked { square, by } => attack("queens.attacked", square, by),
            Cause::Blocked(square) => about("queens.blocked", square, 0),
            Cause::RowUsedUp { lifted, row } => {
                choice("queens.row-used-up", lifted, Line::Row(row.into()), 0)
            }
            Cause::NextSolution(lifted) => about("queens.next-solution", lifted, 0),
            Cause::Complete(number) | Cause::AllPlaced(number) => {
                message!("queens.solution", number = number)
            }
            Cause::Shade { queen, count } => about("queens.shade", queen, count),
            Cause::FewestLeft { queen, line, room } => {
                choice("queens.fewest-left", queen, line, room)
            }
            Cause::NextRow { queen, room } => {
                choice("queens.next-row", queen, Line::Row(queen.row()), room)
            }
            Cause::Chosen(queen) => about("queens.chosen", queen, 0),
            Cause::LastUntried { queen, line } => choice("queens.last-untried", queen, line, 1),
            Cause::NoSupport { square, count: 1, line, .. } => {
                choice("queens.no-support", square, line, 1)
            }
            Cause::NoSupport { square, count, line, .. } => {
                choice("queens.no-support-many", square, line, count - 1)
            }
            Cause::OnlySquare { queen, line } => choice("queens.only-square", queen, line, 1),
            Cause::NoSquare(line) => message!("queens.no-square", line = line.name()),
            Cause::BackUp { lifted, forced: 0 } => about("queens.back-up", lifted, 0),
            Cause::BackUp { lifted, forced } => about("queens.back-up-forced", lifted, forced),
            Cause::Scatter { queen, attackers: 0 } | Cause::Move { queen, attackers: 0 } => {
                about("queens.safe", queen, 0)
            }
            Cause::Scatter { queen, attackers } => about("queens.scatter", queen, attackers),
            Cause::Move { queen, attackers } => about("queens.move", queen, attackers),
            Cause::Clash { queen, by } => attack("queens.clashing", queen, by),
            Cause::PickUp(queen) => about("queens.pick-up", queen, 0),
            Cause::Wander(queen) => about("queens.wander", queen, 0),
            Cause::Repaired { moves } => message!("queens.repaired", moves = moves),
            Cause::GaveUp { moves } => message!("queens.gave-up", moves = moves),
        }
    }

    fn figures(&self) -> Vec<Figure> {
        let ray = |from: Square, to: Square| Figure::Ray { from: from.into(), to: to.into() };
        let clash = |at: Square| Figure::Clash { at: at.into() };
        // The squares of its row that the textbook search has tried already.
        let tried = |square: Square| {
            let cells = Line::Row(square.row()).squares(square.col()).map(Into::into).collect();
            Figure::Region { cells, tone: 0 }
        };
        match self.0 {
            Cause::Attacked { square, by } => vec![tried(square), ray(by, square), clash(square)],
            Cause::Blocked(square) => vec![tried(square), clash(square)],
            Cause::Safe(square)
            | Cause::RowUsedUp { lifted: square, .. }
            | Cause::NextSolution(square) => vec![tried(square)],
            Cause::Clash { queen, by } => vec![ray(by, queen), clash(queen)],
            Cause::NoSupport { square, line, room, .. } => {
                let left = (0..64).filter(|position| room >> position & 1 == 1);
                left.map(|position| ray(square, line.square(position))).collect()
            }
            _ => Vec::new(),
        }
    }
}
