//! Writing a booklet, in the page's language.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Error,
    base::{
        job::{Job, finished},
        message::{Catalogue, Message},
    },
    slitherlink::{
        booklet::{Booklet, Entry, Paper, check_count},
        formats::{AnyPuzzle, position},
    },
};
use wasm_bindgen::prelude::wasm_bindgen as export;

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
    fn with_booklet<T>(&self, work: impl Fn(Booklet) -> Result<T, Message>) -> Result<T, Message> {
        let words = |message: Message| message.in_words(&self.words);
        work(Booklet::new(&self.title, self.paper, Some(self.per_page), &words)?)
    }
}

#[derive(Serialize, Tsify)]
pub struct Approved {}

task_class!(ApproveTask -> Approved);

/// Refuses a title or a number of puzzles, before any time is spent on making them.
#[wasm_bindgen(js_name = approveBooklet)]
pub fn approve_booklet(look: Ts<BookletLook>, count: usize) -> Result<ApproveTask, Error> {
    look.to_rust().expect_throw("it is no look").with_booklet(|_| check_count(count))?;
    Ok(ApproveTask(finished(Approved {})))
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Bound {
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

/// Solves and grades one puzzle at each turn, then writes the file.
struct BookletJob {
    look: BookletLook,
    puzzles: Vec<AnyPuzzle>,
    entries: Vec<Entry>,
}

impl Job for BookletJob {
    type Output = Bound;

    fn advance(&mut self) -> Option<Bound> {
        let index = self.entries.len();
        match self.puzzles.get(index).map(Entry::new) {
            Some(Ok(entry)) => {
                self.entries.push(entry);
                None
            }
            Some(Err(fault)) => Some(Bound::Unfit { index, fault }),
            None => Some(match self.look.with_booklet(|booklet| booklet.write(&self.entries)) {
                Ok((pdf, warning)) => {
                    Bound::Written { pdf: pdf[..].into(), warnings: warning.into_iter().collect() }
                }
                Err(refusal) => Bound::Refused { refusal },
            }),
        }
    }

    fn progress(&self) -> f64 {
        self.entries.len() as f64 / (self.puzzles.len() + 1) as f64
    }
}

task_class!(BookletTask -> Bound);

#[wasm_bindgen(js_name = writeBooklet)]
pub fn write_booklet(look: Ts<BookletLook>, positions: Vec<String>) -> Result<BookletTask, Error> {
    let puzzles =
        positions.iter().map(|text| position::read_any(text)).collect::<Result<_, _>>()?;
    let look = look.to_rust().expect_throw("it is no look");
    let job = BookletJob { look, puzzles, entries: Vec::new() };
    Ok(BookletTask(Box::new(job)))
}
