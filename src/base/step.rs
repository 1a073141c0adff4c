//! One visible move of a solver, as reversible data, and what a solver must offer to be watched.

use std::task::Poll;

use serde::{Serialize, Serializer, ser::SerializeStruct};
use smallvec::SmallVec;

use super::message::Message;
use crate::{Mark, Place};

/// What sort of move a [`Step`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[cfg_attr(feature = "page-values", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Something follows from the board.
    Deduce,
    /// Something is tried without proof.
    Guess,
    /// The board, or the move tried, breaks a rule.
    Conflict,
    /// A guess is taken back, with all that rested on it.
    Retract,
    /// The board is solved.
    Solution,
}

/// One place going from one mark to another. Swapping the two undoes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-values", derive(tsify::Tsify))]
pub struct Change {
    /// The place that changes.
    pub at: Place,
    /// Its mark before.
    pub from: Mark,
    /// Its mark after.
    pub to: Mark,
}

pub(crate) type Premises = SmallVec<[Place; 5]>;
pub(crate) type Changes = SmallVec<[Change; 4]>;

/// One move of a solver. `R` is the puzzle's own type of reason.
///
/// It serialises as the JSON object that `gridtrace … trace --json` prints. Applying the
/// changes of each step in turn gives the solver's board:
///
/// ```
/// use std::collections::BTreeMap;
///
/// use gridtrace::{Kind, Mark, Place, queens::{Board, Strategy}};
///
/// let mut board = BTreeMap::new();
/// for step in Board::new(4)?.steps(Strategy::Textbook)?.take_while(|s| s.kind() != Kind::Solution) {
///     board.extend(step.changes().iter().map(|change| (change.at, change.to)));
/// }
/// assert_eq!(board[&Place::Cell(0, 1)], Mark::Queen);
/// # Ok::<(), gridtrace::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Step<R> {
    pub(crate) kind: Kind,
    pub(crate) depth: u32,
    pub(crate) reason: R,
    pub(crate) premises: Premises,
    pub(crate) changes: Changes,
}

#[expect(private_bounds, reason = "only this crate's puzzles have reasons")]
impl<R: Explain> Step<R> {
    /// What sort of move this is.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// How many guesses are still open after the step.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The stable kebab-case name of the rule behind the step.
    pub fn reason(&self) -> &'static str {
        self.reason.name()
    }

    /// The places that the step rests on.
    pub fn premises(&self) -> &[Place] {
        &self.premises
    }

    /// What the step does to the board, in order.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// One English sentence that says what the step did, and why.
    pub fn text(&self) -> String {
        self.reason.sentence().to_string()
    }
}

impl<R: Explain> Serialize for Step<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Step", 6)?;
        object.serialize_field("kind", &self.kind)?;
        object.serialize_field("depth", &self.depth)?;
        object.serialize_field("reason", self.reason())?;
        object.serialize_field("premises", &self.premises)?;
        object.serialize_field("changes", &self.changes)?;
        object.serialize_field("text", &self.text())?;
        object.end()
    }
}

/// A reason is a few numbers, cheap to make. Words and pictures are worked out only when shown.
pub(crate) trait Explain: Clone {
    /// The stable kebab-case name.
    fn name(&self) -> &'static str;

    fn sentence(&self) -> Message;

    /// The KEY of the line of pseudo-code that made the step: `code.PUZZLE.STRATEGY.KEY`.
    fn code_line(&self) -> &'static str;

    /// What to draw besides the premises and the changes.
    fn figures(&self) -> Vec<Figure> {
        Vec::new()
    }

    /// Whether the step is so plain that the page may play a run of such steps as one.
    fn is_trivial(&self) -> bool {
        false
    }
}

/// Something drawn over the board while a step is shown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "page-values", derive(tsify::Tsify))]
#[serde(tag = "shape", rename_all = "lowercase")]
pub(crate) enum Figure {
    /// The vertex at the top left of this cell.
    Dot { row: u16, col: u16 },
    /// A cell's corner, clockwise from 0 at the top left. Bit k of `counts`: it may hold k lines.
    Corner { cell: Place, corner: u8, counts: u8 },
    /// Cells of one colour. Two regions with different `tone`s lie on opposite sides of the loop.
    Region { cells: Vec<Place>, tone: u8 },
    /// Edges that the argument is about but does not rest on: a cut, a refused closing edge.
    Gate { edges: Vec<Place> },
    /// An attack along a row, column or diagonal.
    Ray { from: Place, to: Place },
    /// The place at which a rule is broken.
    Clash { at: Place },
}

/// A deterministic, cloneable state machine: no recursion across steps, clock, I/O or hash order.
///
/// The timeline goes back by cloning a solver and running the clone, so a clone must take exactly
/// the steps that the original takes.
pub(crate) trait Solver: Clone {
    type Reason: Explain;

    /// The board's rows and columns.
    fn size(&self) -> (usize, usize);

    /// The board before the first step, indexed by [`Place::slot`]. Asked only of a fresh solver.
    fn starting_marks(&self) -> Vec<Mark>;

    /// The next step, `Ready(None)` at the end, or `Pending` after about a millisecond of thought.
    fn poll(&mut self) -> Poll<Option<Step<Self::Reason>>>;

    /// Takes up to `most` steps without building them, and gives how many. Only conflicts that
    /// change nothing may go unbuilt, and the next poll must give a step.
    #[inline]
    fn skip_conflicts(&mut self, _most: u64) -> u64 {
        0
    }

    /// Whether guesses are taken back newest first, so that they form a tree.
    fn backtracks(&self) -> bool {
        true
    }

    /// How many polls fit well within a millisecond; reading the clock after each would cost more.
    fn polls_per_slice(&self) -> u32;

    /// Roughly how many bytes a clone takes.
    fn footprint(&self) -> usize;

    /// Thinks for as long as the next step takes.
    #[inline]
    fn next_step(&mut self) -> Option<Step<Self::Reason>> {
        loop {
            if let Poll::Ready(step) = self.poll() {
                return step;
            }
        }
    }
}
