//! Slitherlink's own part of a step's reason: what stands at its two spots and, for an argument of
//! several beats, what it takes to tell them.

use std::sync::Arc;

use super::{
    local::Site,
    pointer::pointer,
    script::{Explainer, Script},
};
use crate::{
    Kind, Mark, Place, Step,
    base::{
        beat::Explanation,
        figure::Figure,
        message::{Message, Pointer},
        step::Explain,
    },
    reasoning,
    reasoning::{Gist, Length, Technique, Wanted, Which, Wording},
    slitherlink::{
        geometry::spots::{AnySpots, Spot, SpotKind},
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
        variant: &'static str,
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
    pub(crate) fn argued(
        mut self,
        explainer: Box<dyn Explainer>,
        clues: Vec<(Spot, u8)>,
        marks: &[Mark],
    ) -> Self {
        let variant = explainer.variant(marks);
        self.wording.detail = Some(Arc::new(Detail::Argued { explainer, clues, variant }));
        self
    }

    /// Names its place as a cell, whatever clue that has.
    pub(crate) fn of_cell(mut self) -> Self {
        self.wording.sites[0] = Site::Blank;
        self
    }

    /// As [`Self::saying`], with the `{clue}` of the other spot.
    fn worded(&self, prefix: &str, variant: &str) -> Message {
        let mut message = self.saying([prefix, self.key, variant].concat());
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

/// What to add to an argument's key, so that it speaks only of the marks that are wanted.
fn variant_for(step: &Step<Reason>, wanted: Wanted) -> &'static str {
    match step.reason.wording.detail.as_deref() {
        Some(Detail::Argued { explainer, .. }) if step.kind == Kind::Deduce => {
            explainer.variant(&Vec::from_iter(wanted.marks.iter().map(|change| change.to)))
        }
        _ => "",
    }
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
            Some(Detail::Argued { variant, .. }) => reason.worded("why.", variant),
            None => reason.worded("why.", ""),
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
        let Some(Detail::Argued { explainer, clues, .. }) = detail.as_deref() else {
            return step.in_one_beat(sentence_for(step, wanted), wanted);
        };
        let mut script = Script::new(names.clone(), wanted, clues);
        explainer.tell(&mut script);
        let mut told = script.finish(step.reason.worded("why.", variant_for(step, wanted)));
        if let [idea, _, ..] = &mut told.outline[..] {
            match names.kind(step.reason.at) {
                SpotKind::Vertex => idea.figures.push(names.dot(step.reason.at)),
                _ => idea.shows.push(names.place(step.reason.at)),
            }
            idea.tidy();
        }
        told
    }

    /// The basic rules have one each, and so have the patterns that what-ifs use most.
    fn gist(step: &Step<Reason>, wanted: Wanted) -> Option<Gist> {
        let reason = &step.reason;
        let (length, run) = match reason.name() {
            "line-into-one" | "line-into-two" | "line-into-three" | "line-feeds-one" => {
                let variant = variant_for(step, wanted);
                let terse = match (reason.name(), variant) {
                    ("line-feeds-one", _) | (_, ".crosses") => "turns-in",
                    ("line-into-two" | "line-into-three", "") => return None,
                    (name, _) => name,
                };
                let terse = Some((reason.saying(["terse.", terse].concat()), Length::Medium));
                return Some(Gist {
                    terse,
                    ..Gist::new(reason.worded("why.", variant), Length::Long)
                });
            }
            _ if reason.wording.detail.is_some() => return None,
            "vertex-full" => (Length::Unsaid, None),
            "vertex-one-way" => (Length::Short, Some("gist.forced-run")),
            "vertex-no-way" => (Length::Short, Some("gist.dead-ends")),
            "clue-full" | "clue-needs-all" | "early-loop" => (Length::Short, None),
            _ if step.kind == Kind::Conflict => (Length::Short, None),
            _ => return None,
        };
        let place = Self::pointer(reason, reason.about, Which::The);
        let has_variant =
            matches!(reason.key, "clue-needs-all" | "vertex-one-way" | "vertex-no-way");
        let variant = if has_variant && wanted.rests_on_unsaid { ".full-dot" } else { "" };
        let key = ["gist.", reason.key, variant].concat();
        let message = message!(key, place = place, count = wanted.marks.len());
        let has_figures = step.kind == Kind::Conflict || reason.name() == "vertex-no-way";
        let clue = reason.wording.sites[0].clue().unwrap_or(0);
        let terse = (step.kind == Kind::Deduce && length != Length::Unsaid).then(|| {
            (
                message!(
                    ["terse.", reason.name()].concat(),
                    clue = clue,
                    count = wanted.marks.len()
                ),
                Length::Terse,
            )
        });
        Some(Gist { message, length, run: run.map(|key| message!(key)), terse, has_figures })
    }

    fn claims(step: &Step<Reason>) -> Vec<Place> {
        let Self { names, detail, .. } = &step.reason.wording;
        match step.reason.name() {
            _ if detail.is_some() => step.changes.iter().map(|change| change.at).collect(),
            "clue-full" | "clue-needs-all" => {
                names.sides_of(step.reason.at).into_iter().map(|side| names.place(side)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn upshot(conflict: &Reason) -> Message {
        let key = match conflict.key {
            "clue-exceeded" | "clue-starved" | "branch" | "dead-end" => conflict.key,
            "wrong-loop" | "wrong-loop.clue" => "wrong-loop",
            "corner-clash.clue" => "wrong-count",
            _ => "rule",
        };
        message!(
            ["upshot.", key].concat(),
            place = Self::pointer(conflict, conflict.at, Which::That)
        )
    }

    fn load(step: &Step<Reason>) -> u32 {
        match (step.reason.wording.detail.as_deref(), step.reason.name()) {
            (Some(Detail::Argued { explainer, .. }), _) => explainer.load(),
            (_, "vertex-full" | "vertex-one-way") => 1,
            (_, "early-loop") => 3 + step.premises.len() as u32 / 12,
            _ => 2 + step.premises.len() as u32 / 12,
        }
    }
}
