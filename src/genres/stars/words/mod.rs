//! The words and pictures of a Star Battle's steps.

mod argument;
mod outline;

use std::sync::Arc;

pub(super) use self::argument::Argument;
use super::{Reason, cells::At, human::TECHNIQUES};
use crate::{
    Place, Step,
    base::{
        beat::Explanation,
        figure::Figure,
        message::{Message, Pointer},
        spot::Spot,
    },
    reasoning::{self, Gist, Technique, Wanted, Which},
};

/// What a Star Battle's [`Reason`] keeps in order to put its step into words.
#[derive(Clone, Debug, PartialEq)]
pub struct Wording {
    side: u8,
    detail: Option<Arc<Detail>>,
}

#[derive(Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "it is kept behind a pointer")]
enum Detail {
    Argued(Argument),
    Told(Message, Vec<Figure>),
}

impl Wording {
    /// For a sentence `stars.why.KEY` that names no more than the reason's two cells.
    pub(super) fn plain(side: usize) -> Self {
        Self { side: side as u8, detail: None }
    }

    pub(super) fn of_argument(argument: Argument) -> Self {
        Self { side: argument.layout.side as u8, detail: Some(Arc::new(Detail::Argued(argument))) }
    }

    pub(super) fn tell(&mut self, sentence: Message, figures: Vec<Figure>) {
        self.detail = Some(Arc::new(Detail::Told(sentence, figures)));
    }

    fn argument(&self) -> Option<&Argument> {
        let Detail::Argued(argument) = self.detail.as_deref()? else { return None };
        Some(argument)
    }

    fn position(&self, spot: Spot) -> At {
        (spot.index() / usize::from(self.side), spot.index() % usize::from(self.side))
    }
}

/// A phrase for someone who cannot see the board, and a shorter one for someone who sees `at` lit.
fn pointer(key: &'static str, far: Message, near: Message, (row, column): At) -> Pointer {
    Pointer { key, args: far.args, near, at: [2 * row as i32 + 1, 2 * column as i32 + 1] }
}

fn cell_phrase((row, column): At) -> Message {
    message!("place.cell", row = row + 1, column = column + 1)
}

fn cell_pointer(at: At, which: Which) -> Pointer {
    pointer("place.cell", cell_phrase(at), message!("near.cell", which = which.phrase()), at)
}

impl reasoning::Wording for Wording {
    fn techniques(&self) -> &'static [Technique] {
        TECHNIQUES
    }

    fn pointer(reason: &Reason, spot: Spot, which: Which) -> Pointer {
        match reason.wording.argument() {
            Some(argument) if argument.finding.subject.set != 0 => {
                argument.units(argument.finding.subject, which)
            }
            _ => cell_pointer(reason.wording.position(spot), which),
        }
    }

    fn sentence(reason: &Reason) -> Message {
        match reason.wording.detail.as_deref() {
            Some(Detail::Argued(argument)) => argument.saying("why", argument.finding.cells),
            Some(Detail::Told(sentence, _)) => sentence.clone(),
            None => reason.saying(["stars.why.", reason.key].concat()),
        }
    }

    fn figures(reason: &Reason) -> Vec<Figure> {
        let place = |spot| {
            let (row, column) = reason.wording.position(spot);
            Place::Cell(row as u16, column as u16)
        };
        match reason.wording.detail.as_deref() {
            Some(Detail::Argued(argument)) => argument.figures(),
            Some(Detail::Told(_, figures)) => figures.clone(),
            None if reason.key.starts_with("attacked") => {
                let at = place(reason.at);
                vec![Figure::Ray { from: place(reason.about), to: at }, Figure::Clash { at }]
            }
            None => Vec::new(),
        }
    }

    fn explain(step: &Step<Reason>, wanted: Wanted) -> Explanation {
        match step.reason.wording.argument() {
            Some(argument) => outline::explain(argument, wanted.marks),
            None => step.in_one_beat(Self::sentence(&step.reason), wanted),
        }
    }

    fn gist(step: &Step<Reason>, wanted: Wanted) -> Option<Gist> {
        outline::gist(step.reason.wording.argument()?, wanted.marks)
    }

    fn upshot(conflict: &Reason) -> Message {
        let argument = conflict.wording.argument().expect("a technique finds the conflict");
        argument.saying("upshot", argument.finding.cells)
    }

    fn load(step: &Step<Reason>) -> u32 {
        step.reason.wording.argument().map_or(2, |argument| argument.finding.load(&argument.view()))
    }
}
