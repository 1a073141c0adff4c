//! The part of a text that holds one of its puzzles.

use crate::{
    Error,
    slitherlink::formats::{AnyPuzzle, detect, import::Import, table, text, undecoded},
};

/// A few bytes can stand for a large board, so the length of a text is no limit on the work.
pub(in crate::genres::slitherlink::formats) const MAX_PUZZLES: usize = 5000;

pub(in crate::genres::slitherlink::formats) struct Piece {
    pub(super) text: String,
    title: Option<String>,
}

impl Piece {
    pub(super) fn new(text: String, heading: Option<&str>) -> Self {
        let bare = heading.map(|line| line.trim_matches([' ', '\t', '#', '/', ',', ';', ':', '"']));
        Self { text, title: bare.and_then(text::title) }
    }

    pub(super) fn read(&self) -> Result<Import, Error> {
        detect::read(&self.text)
    }

    pub(in crate::genres::slitherlink::formats) fn read_any(
        &self,
    ) -> Result<Import<AnyPuzzle>, Error> {
        let import = detect::or_tiled(&self.text, self.read())?;
        Ok(Import { title: import.title.or_else(|| self.title.clone()), ..import })
    }
}

/// A comment, or a line with a word in it. One stray letter is a slip in a row.
pub(super) fn is_heading(line: &str) -> bool {
    let line = line.trim();
    let has_word = line.split(|symbol| !table::is_letter(symbol)).any(|run| run.len() > 1);
    let number = line.strip_suffix(')').and_then(|rest| text::number(rest.trim_start_matches('(')));
    let is_comment = line.starts_with("//") || (line.starts_with('#') && !line.contains("N/A"));
    is_comment
        || number.is_some()
        || (has_word && table::has_letters(line) && !undecoded::is_mostly_cells(line))
}
