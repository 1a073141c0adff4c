//! The four tiers, and every technique with its tier and an example.

use serde::{Deserialize, Serialize};

use crate::{
    base::message::Message,
    slitherlink::{
        Puzzle,
        formats::tiled::read_route,
        geometry::{grid::Grid, tiled::Tiled},
        puzzle::Clue,
    },
};

/// A tier of techniques, and the grade of a puzzle that needs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "page-values", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Grade {
    /// Counting, vertices, early loops and the first patterns.
    Easy,
    /// The other patterns, and corner counts.
    Medium,
    /// Colouring and regions.
    Hard,
    /// What-ifs.
    Expert,
}

impl Grade {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Also the key of its line of pseudo-code.
    pub(crate) fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    pub(crate) fn phrase(self) -> Message {
        message!(["grade.", self.name()].concat())
    }
}

/// The catalogue has its `technique.NAME.title` and `technique.NAME.about`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Technique {
    /// The `reason` of its steps.
    pub(crate) name: &'static str,
    pub(crate) tier: Grade,
    /// Rows of clues, with `/` between them. On a honeycomb, the rest of a route.
    example: &'static str,
}

impl Technique {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        TECHNIQUES.iter().find(|technique| technique.name == name)
    }

    /// Whether it takes more than a single what-if.
    pub(crate) fn is_deep(&self) -> bool {
        matches!(self.name, "both-ways" | "nested-what-if")
    }

    /// A small puzzle with one solution, in which the human strategy soon uses this technique.
    pub(crate) fn example(&self) -> Puzzle {
        let clues: Vec<_> = self.example.chars().filter_map(Clue::from_symbol).collect();
        let rows = self.example.split('/').count();
        Puzzle::with_clues(Grid { rows, cols: clues.len() / rows }, clues)
    }

    /// The same on a honeycomb, for one of the other tilings' techniques.
    pub(crate) fn tiled_example(&self) -> Puzzle<Tiled> {
        read_route(&["honeycomb/", self.example].concat()).expect("an example is a route")
    }
}

const fn technique(tier: Grade, name: &'static str, example: &'static str) -> Technique {
    Technique { name, tier, example }
}

/// Easiest first.
pub(crate) static TECHNIQUES: &[Technique] = &[
    technique(Grade::Easy, "clue-full", "2..3/10../.23."),
    technique(Grade::Easy, "clue-needs-all", "...3/30../.33."),
    technique(Grade::Easy, "vertex-full", "..../.3.3/3.23"),
    technique(Grade::Easy, "vertex-one-way", "...3/3.../3.33"),
    technique(Grade::Easy, "vertex-no-way", "...2/..2./3.0."),
    technique(Grade::Easy, "early-loop", "...2/..2./3.0."),
    technique(Grade::Easy, "loop-closed", "...0/..../...4"),
    technique(Grade::Easy, "corner-zero", "0.3./..3./3..."),
    technique(Grade::Easy, "corner-one", "1.3./..3./2..."),
    technique(Grade::Easy, "corner-two", "...2/2.3./..3."),
    technique(Grade::Easy, "corner-three", "3.3./..3./2..."),
    technique(Grade::Easy, "zero-beside-three", "...3/30../.33."),
    technique(Grade::Easy, "adjacent-threes", "..../2.3./..32"),
    technique(Grade::Easy, "threes-middle", "..../2.3./..32"),
    technique(Grade::Easy, "three-threes", "...3/20.3/.2.3"),
    technique(Grade::Easy, "diagonal-threes", "..../.3.3/3.23"),
    technique(Grade::Medium, "corner-two-beside-three", "..3./32../2..."),
    technique(Grade::Medium, "corner-two-diagonal-three", "..../23.3/221."),
    technique(Grade::Medium, "zero-diagonal-three", "..../2021/.23."),
    technique(Grade::Medium, "zero-diagonal-one", "..../11../01.."),
    technique(Grade::Medium, "three-two-three", "..1../.323./..2../.213."),
    technique(Grade::Medium, "line-into-three", ".3.2/21.2/..3."),
    technique(Grade::Medium, "line-into-one", ".213/23../.21."),
    technique(Grade::Medium, "line-feeds-one", "...1/3.31/.1.3"),
    technique(Grade::Medium, "line-into-two", "..../23.2/.3.."),
    technique(Grade::Medium, "adjacent-ones", "..../...3/112."),
    technique(Grade::Medium, "one-beside-three", ".31./2.23/.2.."),
    technique(Grade::Medium, "three-beside-two", ".32./.2../31.."),
    technique(Grade::Medium, "diagonal-ones", ".23./.1.1/1.3."),
    technique(Grade::Medium, "three-diagonal-one", ".23./.1.1/3.3."),
    technique(Grade::Medium, "corner-across-dot", "3.2./1.3./..2."),
    technique(Grade::Medium, "corner-across-cell", ".31./2.23/.2.."),
    technique(Grade::Medium, "diagonal-chain", "..3./22../2..."),
    technique(Grade::Medium, "even-corner", ".2../20.3/.12."),
    technique(Grade::Hard, "inside-outside", ".3../.3.3/.21."),
    technique(
        Grade::Hard,
        "relative-colour",
        ".12..2./...3.../30...32/.1.0..1/....0../10.3.22/...2...",
    ),
    technique(Grade::Hard, "cut-parity", "3.12.2/12.2.2/....../1111.2/3..123"),
    technique(Grade::Hard, "colour-across-clue", ".33./212./..3."),
    technique(Grade::Hard, "colour-across-two", "2.../2222/...."),
    technique(Grade::Hard, "same-neighbours", ".3../13.3/..1."),
    technique(Grade::Hard, "opposite-neighbours", "..1./3321/...."),
    technique(Grade::Hard, "checkerboard", ".2.1/20.2/22.."),
    technique(Grade::Hard, "pocket", "23../2.11/.2.."),
    technique(Grade::Hard, "neck", "..../.323/322."),
    technique(Grade::Hard, "euler-count", ".2.2/.0.3/.1.."),
    technique(Grade::Hard, "inside-cut-off", "...2/1122/...."),
    technique(Grade::Hard, "inside-link", "...2/322./..1."),
    technique(Grade::Hard, "outside-cut-off", "...2/2..2/.12./3..3"),
    technique(Grade::Hard, "outside-link", ".2.2/2..2/213./...2"),
    technique(Grade::Expert, "what-if", ".21./.32./.21."),
    technique(Grade::Expert, "both-ways", "322./..../2222/...3"),
    technique(Grade::Expert, "nested-what-if", "....3/.3.../2122./.2.12/1..2."),
];

/// Those of the other tilings, easiest first.
pub(super) static TILED_TECHNIQUES: &[Technique] = &[
    technique(Grade::Easy, "clue-full", ""),
    technique(Grade::Easy, "clue-needs-all", ""),
    technique(Grade::Easy, "vertex-full", ""),
    technique(Grade::Easy, "vertex-one-way", ""),
    technique(Grade::Easy, "vertex-no-way", ""),
    technique(Grade::Easy, "early-loop", ""),
    technique(Grade::Easy, "loop-closed", ""),
    technique(Grade::Easy, "one-corner", ""),
    technique(Grade::Medium, "several-corners", ""),
    technique(Grade::Medium, "corner-at-dot", ""),
    technique(Grade::Medium, "corner-relay", ""),
    technique(Grade::Hard, "inside-outside", ""),
    technique(Grade::Hard, "relative-colour", ""),
    technique(Grade::Hard, "cut-parity", ""),
    technique(Grade::Hard, "colour-across-clue", ""),
    technique(Grade::Hard, "colour-across-two", ""),
    technique(Grade::Hard, "same-neighbours", ""),
    technique(Grade::Hard, "opposite-neighbours", ""),
    technique(Grade::Hard, "pocket", ""),
    technique(Grade::Hard, "neck", ""),
    technique(Grade::Hard, "euler-count", ""),
    technique(Grade::Hard, "inside-cut-off", ""),
    technique(Grade::Hard, "inside-link", ""),
    technique(Grade::Hard, "outside-cut-off", ""),
    technique(Grade::Hard, "outside-link", ""),
    technique(Grade::Expert, "what-if", ""),
    technique(Grade::Expert, "both-ways", ""),
    technique(Grade::Expert, "nested-what-if", ""),
];
