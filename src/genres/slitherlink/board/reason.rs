//! Why a Slitherlink step was taken: a catalogue key and two spots, and for an argument of several
//! beats, what it takes to tell them.

use std::sync::Arc;

use super::{
    local::Site,
    pointer::pointer,
    script::{Script, Telling, mark_phrase},
    state::Board,
};
use crate::{
    Beat, Kind, Mark, Step,
    base::{
        figure::Figure,
        message::{Message, Pointer},
        step::Explain,
    },
    slitherlink::geometry::{
        shape::Shape,
        spots::{AnySpots, Spot, Spots},
    },
};

/// The reason for a Slitherlink [`Step`], which gives its name, its sentence and its beats.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// The rule's name, then perhaps a full stop and which of its sentences to use.
    key: &'static str,
    chart: AnySpots,
    /// Where the rule applies.
    pub(crate) at: Spot,
    site: Site,
    /// What else the sentence names, and what stands there.
    pub(crate) about: (Spot, Site),
    /// The mark that the sentence says is proved.
    pub(crate) proved: Mark,
    pub(crate) code_line: &'static str,
    detail: Option<Arc<Detail>>,
}

/// What a step needs besides its key and its two spots.
#[derive(Debug)]
enum Detail {
    /// One beat, in words and pictures of its own.
    Told(Message, Vec<Figure>),
    Argued {
        telling: Box<dyn Telling>,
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

impl<G: Shape> Board<G> {
    pub(crate) fn reason(&self, key: &'static str, at: Spot) -> Reason {
        self.reason_about(key, at, at)
    }

    pub(crate) fn reason_about(&self, key: &'static str, at: Spot, about: Spot) -> Reason {
        let (chart, site, about) = (self.spots.chart(), self.sites[at], (about, self.sites[about]));
        Reason { key, chart, at, site, about, proved: Mark::Cross, code_line: "", detail: None }
    }
}

impl Reason {
    pub(crate) fn told(self, sentence: Message, figures: Vec<Figure>) -> Self {
        Self { detail: Some(Arc::new(Detail::Told(sentence, figures))), ..self }
    }

    /// Keeps the sentence of its key as a headline. `clues` are those that the beats name.
    pub(crate) fn argued(self, telling: Box<dyn Telling>, clues: Vec<(Spot, u8)>) -> Self {
        Self { detail: Some(Arc::new(Detail::Argued { telling, clues })), ..self }
    }

    /// Names its place as a cell, whatever clue that has.
    pub(crate) fn of_cell(self) -> Self {
        Self { site: Site::Blank, ..self }
    }

    /// The cell, vertex or edge at the heart of the step.
    pub(crate) fn whereabouts(&self) -> Pointer {
        pointer(&*self.chart, self.at, self.site.clue(), true)
    }
}

impl Step<Reason> {
    /// A clue's sentence speaks of all its sides, so if only some are to be drawn it names one.
    fn sentence_for(&self, script: &Script) -> Message {
        let key = match self.reason.name() {
            "clue-needs-all" => "clue-needs-all.some",
            "clue-full" => "clue-full.some",
            _ => return self.reason.sentence(),
        };
        match script.wanted.first().filter(|_| script.wanted.len() < self.changes.len()) {
            Some(&(edge, _)) => {
                Reason { key, about: (edge, Site::Blank), ..self.reason.clone() }.sentence()
            }
            None => self.reason.sentence(),
        }
    }

    /// Adds the beats that prove what the script wants of this step.
    pub(crate) fn tell(&self, script: &mut Script) {
        script.part += 1;
        if let Some(Detail::Argued { telling, clues }) = self.reason.detail.as_deref() {
            script.clues.clone_from(clues);
            return telling.tell(script);
        }
        let beat = script.say(self.sentence_for(script)).last();
        beat.shows.extend(&self.premises);
        beat.figures = self.reason.figures();
        match self.kind {
            Kind::Deduce | Kind::Guess => script.conclude(),
            Kind::Retract => script.show(&[self.reason.at]),
            Kind::Conflict | Kind::Solution => script,
        };
    }
}

impl Explain for Reason {
    fn name(&self) -> &'static str {
        self.key.split_once('.').map_or(self.key, |(name, _)| name)
    }

    fn sentence(&self) -> Message {
        if let Some(Detail::Told(sentence, _)) = self.detail.as_deref() {
            return sentence.clone();
        }
        let (other, clue) = (self.about.0, self.about.1.clue());
        message!(
            ["why.", self.key].concat(),
            place = self.whereabouts(),
            other = pointer(&*self.chart, other, clue, false),
            clue = clue.unwrap_or(0),
            proved = mark_phrase(self.proved),
        )
    }

    fn beats(step: &Step<Self>) -> Vec<Beat> {
        let mut script = Script::new(step.reason.chart.clone());
        script.is_whole = step.kind != Kind::Conflict;
        script.want(&step.changes);
        step.tell(&mut script);
        script.finish()
    }

    fn code_line(&self) -> &'static str {
        self.code_line
    }

    fn figures(&self) -> Vec<Figure> {
        match self.detail.as_deref() {
            Some(Detail::Told(_, figures)) => return figures.clone(),
            Some(Detail::Argued { .. }) => return Vec::new(),
            None => {}
        }
        let at = self.chart.place(self.at);
        match self.name() {
            "early-loop" => vec![Figure::Gate { edges: vec![at] }],
            "clue-exceeded" | "clue-starved" | "wrong-loop" => vec![Figure::Clash { at }],
            "branch" | "dead-end" => {
                let at = self.chart.place(self.about.0);
                vec![self.chart.dot(self.at), Figure::Clash { at }]
            }
            _ if self.site == Site::Vertex => vec![self.chart.dot(self.at)],
            _ => Vec::new(),
        }
    }

    fn is_trivial(&self) -> bool {
        matches!(
            self.name(),
            "clue-full" | "clue-needs-all" | "vertex-full" | "vertex-one-way" | "vertex-no-way"
        )
    }
}
