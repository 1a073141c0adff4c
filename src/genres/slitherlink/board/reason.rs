//! Slitherlink's own part of a step's reason: what stands at its two spots and, for an argument of
//! several beats, what it takes to tell them.

use std::sync::Arc;

use super::{
    local::Site,
    pointer::pointer,
    script::{Explainer, Script},
};
use crate::{
    Step,
    base::{
        beat::Explanation,
        figure::Figure,
        message::{Message, Pointer},
        step::Explain,
    },
    reasoning,
    reasoning::{Technique, Wanted, Which, Wording},
    slitherlink::{
        geometry::spots::{AnySpots, Spot},
        human::{TECHNIQUES, TILED_TECHNIQUES},
    },
};

/// The reason for a Slitherlink [`Step`], which gives its name, its sentence and its beats.
pub type Reason = reasoning::Reason<Words>;

#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    names: AnySpots,
    /// What stands at the reason's two spots.
    sites: [Site; 2],
    detail: Option<Arc<Detail>>,
}

/// What a step needs besides its key and its two spots.
#[derive(Debug)]
enum Detail {
    /// One beat, in words and pictures of its own.
    Told(Message, Vec<Figure>),
    Argued {
        explainer: Box<dyn Explainer>,
        clues: Vec<(Spot, u8)>,
    },
}

impl PartialEq for Detail {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Told(first, _), Self::Told(second, _)) => first == second,
            // The rest of an argument follows from its step's key, premises and changes.
            (Self::Argued { .. }, Self::Argued { .. }) => true,
            _ => false,
        }
    }
}

impl Words {
    pub(super) fn new(names: AnySpots, sites: [Site; 2]) -> Self {
        Self { names, sites, detail: None }
    }
}

impl Reason {
    pub(crate) fn told(mut self, sentence: Message, figures: Vec<Figure>) -> Self {
        self.wording.detail = Some(Arc::new(Detail::Told(sentence, figures)));
        self
    }

    /// Keeps the sentence of its key as a headline. `clues` are those that the beats name.
    pub(crate) fn argued(mut self, explainer: Box<dyn Explainer>, clues: Vec<(Spot, u8)>) -> Self {
        self.wording.detail = Some(Arc::new(Detail::Argued { explainer, clues }));
        self
    }

    /// Names its place as a cell, whatever clue that has.
    pub(crate) fn of_cell(mut self) -> Self {
        self.wording.sites[0] = Site::Blank;
        self
    }

    /// As [`Self::saying`], with the `{clue}` of the other spot.
    fn worded(&self, prefix: &str) -> Message {
        let mut message = self.saying([prefix, self.key].concat());
        message.args.push(("clue", self.wording.sites[1].clue().unwrap_or(0).into()));
        message
    }
}

/// A clue's sentence speaks of all its edges, so if only some are to be drawn it names one.
fn sentence_for(step: &Step<Reason>, wanted: Wanted) -> Message {
    let mut reason = step.reason.clone();
    if let Some(first) = wanted.marks.first().filter(|_| wanted.marks.len() < step.changes.len()) {
        reason.key = match reason.name() {
            "clue-needs-all" => "clue-needs-all.some",
            "clue-full" => "clue-full.some",
            _ => return reason.sentence(),
        };
        (reason.about, reason.wording.sites[1]) =
            (reason.wording.names.spot_at(first.at), Site::Edge);
    }
    reason.sentence()
}

impl Wording for Words {
    fn techniques(&self) -> &'static [Technique] {
        if self.names.as_square().is_some() { TECHNIQUES } else { TILED_TECHNIQUES }
    }

    fn pointer(reason: &Reason, spot: Spot, which: Which) -> Pointer {
        let Self { names, sites, .. } = &reason.wording;
        pointer(&**names, spot, sites[usize::from(spot != reason.at)].clue(), which)
    }

    fn sentence(reason: &Reason) -> Message {
        match reason.wording.detail.as_deref() {
            Some(Detail::Told(sentence, _)) => sentence.clone(),
            _ => reason.worded("why."),
        }
    }

    fn figures(reason: &Reason) -> Vec<Figure> {
        let Self { names, sites, detail } = &reason.wording;
        match detail.as_deref() {
            Some(Detail::Told(_, figures)) => return figures.clone(),
            Some(Detail::Argued { .. }) => return Vec::new(),
            None => {}
        }
        let at = names.place(reason.at);
        match reason.name() {
            "early-loop" => vec![Figure::Gate { edges: vec![at] }],
            "clue-exceeded" | "clue-starved" | "wrong-loop" => vec![Figure::Clash { at }],
            "branch" | "dead-end" => {
                vec![names.dot(reason.at), Figure::Clash { at: names.place(reason.about) }]
            }
            _ if sites[0] == Site::Vertex => vec![names.dot(reason.at)],
            _ => Vec::new(),
        }
    }

    fn explain(step: &Step<Reason>, wanted: Wanted) -> Explanation {
        let Self { names, detail, .. } = &step.reason.wording;
        let Some(Detail::Argued { explainer, clues }) = detail.as_deref() else {
            return step.in_one_beat(sentence_for(step, wanted), wanted);
        };
        let mut script = Script::new(names.clone(), wanted, clues);
        explainer.tell(&mut script);
        script.finish(step.reason.sentence())
    }
}
