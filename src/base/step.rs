//! One visible move of a solver, as reversible data.

use serde::{Serialize, Serializer, ser::SerializeStruct};
use smallvec::SmallVec;

use super::{
    beat::{Beat, Card, Explanation, Said},
    figure::Figure,
    message::Message,
};
use crate::{Mark, Place};

/// What sort of move a [`Step`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize, tsify::Tsify)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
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
        self.reason.sentence().in_english()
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
    /// assert!(beats[1].text().ends_with("both are lines."));
    /// # Ok::<(), gridtrace::Error>(())
    /// ```
    pub fn beats(&self) -> Vec<Beat> {
        R::explanation(self).beats
    }

    /// The argument as a person would tell it, in a few cards of which the first states the idea.
    /// It is worked out at each call.
    pub fn outline(&self) -> Vec<Card> {
        R::explanation(self).outline
    }
}

impl<R: Explain> Serialize for Step<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Explanation { outline, beats } = R::explanation(self);
        let said = Said::new(self.reason.sentence());
        let cards = outline.iter().map(|card| said.print(&card.message, &card.shows));
        let mut object = serializer.serialize_struct("Step", 7 + usize::from(!beats.is_empty()))?;
        object.serialize_field("kind", &self.kind)?;
        object.serialize_field("depth", &self.depth)?;
        object.serialize_field("reason", self.reason())?;
        object.serialize_field("premises", self.premises())?;
        object.serialize_field("changes", self.changes())?;
        object.serialize_field("text", &said.english)?;
        object.serialize_field("outline", &Vec::from_iter(cards))?;
        if !beats.is_empty() {
            let beats = beats.iter().map(|beat| said.print(&beat.message, &beat.shows));
            object.serialize_field("beats", &Vec::from_iter(beats))?;
        }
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

    /// By default it is one card, which has the sentence and no beats.
    fn explanation(step: &Step<Self>) -> Explanation {
        let mut card = Explanation::default().card(step.reason.sentence(), 0..0);
        card.shows.extend(step.premises.iter().copied());
        card.shows.extend(step.changes.iter().map(|change| change.at));
        card.figures = step.reason.figures();
        card.tidy();
        Explanation { outline: vec![card], beats: Vec::new() }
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
