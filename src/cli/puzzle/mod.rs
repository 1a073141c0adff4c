//! The commands that every [graded](crate::genre::Graded) genre has, a file for each. A genre's
//! own `cli` folder lists them with its examples, and adds its own options.

mod answer;
pub(crate) mod book;
pub(crate) mod convert;
pub(crate) mod generate;
pub(crate) mod grade;
pub(crate) mod hint;
pub(crate) mod solve;
pub(crate) mod source;
pub(crate) mod trace;

use crate::{Place, base::message::Message, genre::Graded};

/// How the command line shows a genre's boards, and names their places.
pub(crate) trait Described: Graded {
    /// What a hint's goal is called when it is a mark that says yes: `line`.
    const GOAL: &'static str;

    /// The board as text, with a solution or else with its own marks, if text can show it.
    fn drawing(&self, solution: Option<&Self::Solution>) -> Option<String>;

    /// Names a place of this board in words.
    fn phrase(&self, place: Place) -> Option<Message>;

    /// The cell nearest to that row and column, which may lie off the board.
    fn cell_near(&self, row: usize, col: usize) -> Option<Place>;
}
