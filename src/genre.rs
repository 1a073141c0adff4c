//! What a kind of puzzle supplies. Games, commands and bindings are written once over these traits.

use std::fmt::{Debug, Display};

use serde::Serialize;

use crate::{
    Error, Mark, Place, Verdict,
    base::{
        job::AnyJob,
        lab::{Inspect, Steer, Variant},
        message::Message,
    },
    formats::{Export, Format, Import},
    game::Review,
    reasoning::{Goal, Grade, Hint, Report, Technique},
};

/// A puzzle of one genre: what its setter gave, and the marks that a player has made.
///
/// Each place that takes a mark has an index, its *slot* (see [`Place::slot`]). Each cell also has
/// one symbol for what is given there: a clue, a region, a fixed queen.
pub(crate) trait Genre: Clone + Debug + PartialEq + 'static {
    /// As in an address and on the command line.
    const NAME: &'static str;
    /// Those that [`Self::write`] knows.
    const FORMATS: &'static [Format];

    type Solution: 'static;
    type Solver: Steer + Inspect + 'static;

    /// What is given, as the path of a link.
    fn route(&self) -> String;

    fn from_route(route: &str) -> Result<Import<Self>, Error>;

    /// `ROUTE/MARKS`. Share links and saved games hold these, so the form is frozen.
    fn position(&self) -> String {
        crate::formats::marks::position_of(self)
    }

    fn from_position(position: &str) -> Result<Self, Error> {
        crate::formats::marks::read_position(position)
    }

    /// Whether a text is plainly of this genre, even a damaged one, wherever it is pasted.
    fn recognises(text: &str) -> bool;

    /// The puzzle of a text in any known format. Of several, the first, with a warning.
    fn read(text: &str) -> Result<Import<Self>, Error>;

    /// Each puzzle of a text, or why it is refused. There is at least one.
    fn read_all(text: &str) -> Vec<Result<Import<Self>, Error>> {
        vec![Self::read(text)]
    }

    fn write(&self, format: Format, title: Option<&str>) -> Result<Export, Error>;

    /// The rows and columns by which its slots are numbered.
    fn size(&self) -> (usize, usize);

    fn slot_count(&self) -> usize;

    /// The marks that a slot can hold: none, one that says yes, and one that says no.
    fn choices(&self, slot: usize) -> [Mark; 3];

    fn mark(&self, slot: usize) -> Mark;

    /// The mark must be one of the slot's [`Self::choices`].
    fn set_mark(&mut self, slot: usize, mark: Mark);

    /// Whether the setter has filled the slot, so that a player cannot.
    fn is_locked(&self, _slot: usize) -> bool {
        false
    }

    /// A symbol for each cell.
    fn givens(&self) -> Vec<char>;

    /// Gives the symbol that the cell had, or `None` if there is no such cell or symbol.
    fn swap_given(&mut self, cell: usize, symbol: char) -> Option<char>;

    fn without_marks(&self) -> Self;

    /// With the crosses that need no thought, for a player who has asked for them.
    fn with_obvious_crosses(&self) -> Self {
        self.clone()
    }

    fn is_solved(&self) -> bool;

    /// What a player can see for themselves. A setter's drawing is not judged as a finished game.
    fn review(&self, is_playing: bool) -> Review;

    /// Decides the puzzle, with its marks as given.
    fn solve(&self) -> AnyJob<Verdict<Self::Solution>>;

    /// The mark of every slot in that solution.
    fn marks_of(&self, solution: &Self::Solution) -> Vec<Mark>;

    /// The next move from the marks, as near to `near` as may be, or what stands in its way.
    fn hint(&self, goal: Goal, near: Option<Place>) -> AnyJob<Hint>;

    /// A solver to watch, which starts from the marks.
    fn solver(&self, variant: &Variant) -> Result<Self::Solver, Error>;

    fn marks(&self) -> Vec<Mark> {
        (0..self.slot_count()).map(|slot| self.mark(slot)).collect()
    }

    fn has_marks(&self) -> bool {
        (0..self.slot_count()).any(|slot| self.mark(slot) != self.choices(slot)[0])
    }
}

/// A genre whose puzzles are meant to have one solution, and so are graded, generated and printed.
pub(crate) trait Graded: Genre {
    /// The field of a record that holds a solution.
    const SOLUTION_FIELD: &'static str;

    type Record: Serialize;
    /// A solution in JSON. It displays on one line.
    type SolutionRecord: Serialize + Display;
    /// What may be asked of the generator besides a [`Request`].
    type Design: Clone + 'static;

    fn record(&self) -> Self::Record;

    fn solution_record(&self, solution: &Self::Solution) -> Self::SolutionRecord;

    /// All that serve on this board, easiest first.
    fn techniques(&self) -> &'static [Technique];

    /// A small board of the same sort, on which the technique soon applies.
    fn example(&self, technique: &Technique) -> Option<Self>;

    /// Only for a puzzle that is known to be unique. Its marks count for nothing.
    fn grade(&self) -> AnyJob<Report>;

    /// A new puzzle of this one's size and shape.
    fn generate(&self, design: &Self::Design, request: Request) -> AnyJob<Generation<Self>>;
}

/// Equal requests give equal puzzles, on every platform.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    pub(crate) grade: Grade,
    pub(crate) seed: u64,
    /// One that the puzzle must need.
    pub(crate) technique: Option<&'static Technique>,
}

/// A puzzle with its one solution.
pub(crate) type Generation<G> = Result<(G, <G as Genre>::Solution), Refusal>;

/// Why the generator has no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub(crate) message: Message,
    /// Where a given solution would have to change.
    pub(crate) places: Vec<Place>,
    /// The request itself was wrong, as opposed to one that no puzzle was found for.
    pub(crate) is_bad_request: bool,
}

impl Refusal {
    pub(crate) fn plain(message: Message) -> Self {
        Self { message, places: Vec::new(), is_bad_request: false }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        refusal.message.into()
    }
}
