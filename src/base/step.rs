//! One visible move of a solver, as reversible data, and what a solver must offer to be watched.

use std::task::Poll;

use serde::{Serialize, Serializer, ser::SerializeStruct};
use smallvec::SmallVec;

use super::{
    message::{HalfCells, Message},
    printed::Printed,
};
use crate::{Mark, Place};

/// What sort of move a [`Step`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-values", derive(serde::Deserialize, tsify::Tsify))]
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

    /// One English sentence that sums the step up.
    pub fn text(&self) -> String {
        self.reason.sentence().to_string()
    }

    /// A Slitherlink step's argument, one inference at a time. It is worked out at each call.
    /// An N-Queens step has none: its text says it all.
    ///
    /// ```
    /// use gridtrace::slitherlink::{Puzzle, Strategy};
    ///
    /// let step = Puzzle::parse("3.3./..3./2...")?.steps(Strategy::Human).next().unwrap();
    /// let beats = step.beats();
    /// assert_eq!(beats.len(), 2);
    /// assert!(beats[1].text().ends_with("both sides are lines."));
    /// # Ok::<(), gridtrace::Error>(())
    /// ```
    pub fn beats(&self) -> Vec<Beat> {
        R::beats(self)
    }
}

impl<R: Explain> Serialize for Step<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (beats, is_tiled) = (self.beats(), self.reason.is_tiled());
        let mut object = serializer.serialize_struct("Step", 6 + usize::from(!beats.is_empty()))?;
        object.serialize_field("kind", &self.kind)?;
        object.serialize_field("depth", &self.depth)?;
        object.serialize_field("reason", self.reason())?;
        object.serialize_field("premises", &Printed(self.premises(), is_tiled))?;
        object.serialize_field("changes", &Printed(self.changes(), is_tiled))?;
        object.serialize_field("text", &self.text())?;
        if !beats.is_empty() {
            object.serialize_field("beats", &Printed(&beats[..], is_tiled))?;
        }
        object.end()
    }
}

/// One inference of an argument.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "page-values", derive(Serialize, tsify::Tsify))]
pub struct Beat {
    pub(crate) message: Message,
    pub(crate) shows: Vec<Place>,
    pub(crate) figures: Vec<Figure>,
    pub(crate) marks: Vec<BeatMark>,
    /// How many of the argument's suppositions are open. Above 0 its marks are ghosts, which last
    /// until a beat of less depth, or one that opens another supposition at this depth.
    pub(crate) depth: u32,
    pub(crate) opens: bool,
    /// Its place in a what-if, from 1 at the supposition, or 0 outside one.
    pub(crate) number: u32,
    /// The beats of one move share this, and their figures build up one picture.
    pub(crate) part: u32,
}

/// A mark that a beat supposes or concludes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "page-values", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct BeatMark {
    pub(crate) at: Place,
    pub(crate) to: Mark,
    /// A cross that the beat takes for granted, since a 0 or a full dot makes it plain.
    pub(crate) is_obvious: bool,
}

impl Beat {
    pub(crate) fn new(message: Message, shows: Vec<Place>) -> Self {
        let (figures, marks, depth, opens, number, part) = Default::default();
        Self { message, shows, figures, marks, depth, opens, number, part }
    }

    /// One short English sentence.
    pub fn text(&self) -> String {
        self.message.to_string()
    }

    /// The places that it points at.
    pub fn shows(&self) -> &[Place] {
        &self.shows
    }
}

/// A reason is a few numbers, cheap to make. Words and pictures are worked out only when shown.
pub(crate) trait Explain: Clone {
    /// The stable kebab-case name.
    fn name(&self) -> &'static str;

    fn sentence(&self) -> Message;

    /// The KEY of the line of pseudo-code that made the step: `code.PUZZLE.STRATEGY.KEY`.
    fn code_line(&self) -> &'static str;

    fn beats(_step: &Step<Self>) -> Vec<Beat> {
        Vec::new()
    }

    /// Whether its places stand for the faces and edges of a tiling.
    fn is_tiled(&self) -> bool {
        false
    }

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
    /// A corner of a cell, clockwise from 0 at the top left. Bit k of `counts`: it may hold k lines.
    Count { cell: HalfCells, corner: u8, counts: u8 },
    /// Cells on one side of the loop, in the order in which that is found. Tone 0 is outside and 1
    /// inside; each later pair is A and B, which mean nothing once another pair is in use.
    Shade { cells: Vec<HalfCells>, tone: u32 },
    /// Two cells that are known to be on the same side of the loop, or on opposite sides.
    Pair { cells: [HalfCells; 2], differ: bool },
    /// A route from cell to cell over these edges.
    Trip { edges: Vec<Place> },
    /// Cells with a fence round them, which is open at `gaps`.
    Yard { cells: Vec<Place>, gaps: Vec<Place> },
    /// Chess squares that belong together.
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
