//! A booklet as one PDF: a cover with the rules, numbered and graded puzzles, and their answers.
//! A genre supplies only what [`Printable`] asks.

mod booklet;
mod cover;
mod embedded;
mod entry;
mod file;
mod fonts;
mod layout;
pub(crate) mod page;

use self::page::Page;
pub(crate) use self::{
    booklet::{Booklet, Options, Paper, check_count},
    embedded::{Glyph, GlyphSource},
    entry::{Entry, EntryJob},
    fonts::Typeface,
    layout::BoardLayout,
};
use crate::{base::message::Message, genre::Graded};

/// A genre that can be printed. Its words are `booklet.NAME.title`, `.contents` and `.rule-1` to
/// `.rule-3`.
pub(crate) trait Printable: Graded {
    /// An emblem and a small example, each with one solution. They are the cover's own, so that it
    /// gives no answer away.
    fn cover_puzzles() -> [Self; 2];

    /// Its width and height, in cells.
    fn extent(&self) -> [f32; 2];

    fn draw(&self, answer: Option<&Self::Solution>, page: &mut Page, at: BoardLayout);

    /// What a solver must be told beside the board.
    fn caption(&self) -> Option<Message> {
        None
    }
}
