//! Why a Slitherlink step was taken: a catalogue key and two spots, or a story told in full.

use std::sync::Arc;

use super::{local::Site, state::Board};
use crate::{
    base::{
        message::Message,
        step::{Explain, Figure},
    },
    slitherlink::geometry::lattice::{Lattice, Spot},
};

/// The reason for a Slitherlink [`Step`](crate::Step), which gives its name and its sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// The rule's name, then perhaps a full stop and which of its sentences to use.
    key: &'static str,
    lattice: Lattice,
    /// Where the rule applies.
    pub(crate) at: Spot,
    site: Site,
    /// What else the sentence names, and what stands there.
    about: (Spot, Site),
    pub(crate) code_line: &'static str,
    wording: Option<Arc<Wording>>,
}

/// The words and pictures of a step that takes more than two spots to describe.
#[derive(Debug, PartialEq)]
struct Wording {
    sentence: Message,
    figures: Vec<Figure>,
}

impl Board {
    pub(crate) fn reason(&self, key: &'static str, at: Spot) -> Reason {
        self.reason_about(key, at, at)
    }

    pub(crate) fn reason_about(&self, key: &'static str, at: Spot, about: Spot) -> Reason {
        let (site, about) = (self.sites[at], (about, self.sites[about]));
        Reason { key, lattice: self.lattice, at, site, about, code_line: "", wording: None }
    }
}

impl Reason {
    pub(crate) fn told(self, sentence: Message, figures: Vec<Figure>) -> Self {
        Self { wording: Some(Arc::new(Wording { sentence, figures })), ..self }
    }

    /// Keeps the sentence of its key.
    pub(crate) fn with_figures(self, figures: Vec<Figure>) -> Self {
        let sentence = self.sentence();
        self.told(sentence, figures)
    }

    /// The cell, vertex or edge at the heart of the step, in words.
    pub(crate) fn whereabouts(&self) -> Message {
        self.lattice.phrase(self.at)
    }

    /// What goes wrong in a conflict, as a clause for the what-if that it ends.
    pub(crate) fn outcome(&self) -> Message {
        self.words("end.")
    }

    fn words(&self, prefix: &str) -> Message {
        message!(
            [prefix, self.key].concat(),
            place = self.whereabouts(),
            other = self.lattice.phrase(self.about.0),
            clue = self.about.1.clue().unwrap_or(0),
        )
    }
}

impl Explain for Reason {
    fn name(&self) -> &'static str {
        self.key.split_once('.').map_or(self.key, |(name, _)| name)
    }

    fn sentence(&self) -> Message {
        self.wording.as_ref().map_or_else(|| self.words("why."), |wording| wording.sentence.clone())
    }

    fn code_line(&self) -> &'static str {
        self.code_line
    }

    fn figures(&self) -> Vec<Figure> {
        if let Some(wording) = &self.wording {
            return wording.figures.clone();
        }
        let at = self.lattice.place(self.at);
        match self.name() {
            "early-loop" | "suppose" => vec![Figure::Gate { edges: vec![at] }],
            "clue-exceeded" | "clue-starved" | "wrong-loop" => vec![Figure::Clash { at }],
            "branch" | "dead-end" => {
                let at = self.lattice.place(self.about.0);
                vec![self.lattice.dot(self.at), Figure::Clash { at }]
            }
            _ if self.site == Site::Vertex => vec![self.lattice.dot(self.at)],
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
