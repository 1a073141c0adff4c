//! Writing a booklet, in the page's language.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use wasm_bindgen::prelude::wasm_bindgen as export;

use super::{ApproveTask, Approved, browser_fonts};
use crate::{
    Error,
    base::{
        job::{AnyJob, Job, finished},
        message::{Catalogue, Message},
    },
    genres::with_graded_genre,
    print::{Booklet, Entry, EntryJob, Options, Paper, Printable, check_count},
};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BookletLook {
    title: String,
    paper: Paper,
    /// 0 leaves it to the puzzles' sizes.
    per_page: usize,
    /// The templates of `booklet.*` and `grade.*`.
    #[tsify(type = "Record<string, string>")]
    words: Catalogue,
}

impl BookletLook {
    fn with_booklet<T>(
        &self,
        genre: &str,
        work: impl Fn(Booklet) -> Result<T, Message>,
    ) -> Result<T, Message> {
        let options = Options {
            title: &self.title,
            paper: self.paper,
            per_page: Some(self.per_page),
            words: &|message| message.in_words(&self.words),
            glyphs: &browser_fonts::glyph,
        };
        work(Booklet::new(genre, options)?)
    }
}

/// Refuses a title or a number of puzzles, before any time is spent on making them.
#[wasm_bindgen(js_name = approveBooklet)]
pub fn approve_booklet(
    genre: &str,
    look: Ts<BookletLook>,
    count: usize,
) -> Result<ApproveTask, Error> {
    look.to_rust().expect_throw("it is no look").with_booklet(genre, |_| check_count(count))?;
    Ok(ApproveTask(finished(Approved {})))
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum BookletOutcome {
    Written {
        #[serde(with = "serde_wasm_bindgen::preserve")]
        #[tsify(type = "Uint8Array<ArrayBuffer>")]
        pdf: Uint8Array,
        warnings: Vec<Message>,
    },
    /// The puzzle with this index cannot go in.
    Unfit {
        index: usize,
        fault: Message,
    },
    Refused {
        refusal: Message,
    },
}

/// Solves and grades each puzzle, then writes the file.
struct BookletJob<G: Printable> {
    look: BookletLook,
    /// Each with its name.
    puzzles: Vec<(G, String)>,
    entries: Vec<Entry<G>>,
    next: Option<EntryJob<G>>,
}

impl<G: Printable> BookletJob<G> {
    fn start(
        look: BookletLook,
        positions: &[String],
        names: Vec<String>,
    ) -> Result<AnyJob<BookletOutcome>, Error> {
        let names = names.into_iter().chain(std::iter::repeat(String::new()));
        let read = |(position, name): (&String, _)| Ok((G::from_position(position)?, name));
        let puzzles = positions.iter().zip(names).map(read).collect::<Result<_, Error>>()?;
        Ok(Box::new(Self { look, puzzles, entries: Vec::new(), next: None }))
    }
}

impl<G: Printable> Job for BookletJob<G> {
    type Output = BookletOutcome;

    fn advance(&mut self) -> Option<BookletOutcome> {
        let index = self.entries.len();
        let Some((puzzle, name)) = self.puzzles.get(index) else {
            return Some(
                match self.look.with_booklet(G::NAME, |booklet| booklet.write(&self.entries)) {
                    Ok((pdf, warnings)) => {
                        BookletOutcome::Written { pdf: pdf[..].into(), warnings }
                    }
                    Err(refusal) => BookletOutcome::Refused { refusal },
                },
            );
        };
        match self.next.get_or_insert_with(|| EntryJob::new(puzzle, name)).advance()? {
            Ok(entry) => self.entries.push(entry),
            Err(fault) => return Some(BookletOutcome::Unfit { index, fault }),
        }
        self.next = None;
        None
    }

    fn progress(&self) -> f64 {
        self.entries.len() as f64 / (self.puzzles.len() + 1) as f64
    }
}

task_class!(BookletTask -> BookletOutcome);

/// `names` may be fewer than `positions`, and any may be empty.
#[wasm_bindgen(js_name = writeBooklet)]
pub fn write_booklet(
    genre: &str,
    look: Ts<BookletLook>,
    positions: Vec<String>,
    names: Vec<String>,
) -> Result<BookletTask, Error> {
    let look = look.to_rust().expect_throw("it is no look");
    with_graded_genre!(genre, G => BookletJob::<G>::start(look, &positions, names)).map(BookletTask)
}
