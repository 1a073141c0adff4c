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
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, tsify::Tsify,
)]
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

    /// The same on a honeycomb, for one of the other tilings' techniques, if it has an example.
    pub(crate) fn tiled_example(&self) -> Option<Puzzle<Tiled>> {
        read_route(&["honeycomb/", self.example].concat()).ok()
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
    technique(Grade::Easy, "clue-full", "3/3/c2a30b"),
    technique(Grade::Easy, "clue-needs-all", "3/3/24d4a2"),
    technique(Grade::Easy, "vertex-full", "3/3/c4a5b4"),
    technique(Grade::Easy, "vertex-one-way", "3/3/2b442a5a"),
    technique(Grade::Easy, "vertex-no-way", "3/3/15b5a5b"),
    technique(Grade::Easy, "early-loop", "3/3/a42c15a"),
    technique(Grade::Easy, "loop-closed", "3/3/54c4b5"),
    technique(Grade::Easy, "one-corner", "3/3/15b5a5b"),
    technique(Grade::Medium, "several-corners", "3/3/24d4a2"),
    technique(Grade::Medium, "corner-at-dot", "3/3/a1b1b3a"),
    technique(Grade::Medium, "corner-relay", "3/3/a4d444"),
    technique(Grade::Hard, "inside-outside", "3/3/c325a4a"),
    technique(Grade::Hard, "relative-colour", "6/5/e4a22a3b2b54a52b45a3b5"),
    technique(Grade::Hard, "cut-parity", "6/5/5a4b4a22e5a35a1a23c23a1"),
    technique(Grade::Hard, "colour-across-clue", "3/3/53b2a4a4"),
    technique(Grade::Hard, "colour-across-two", ""),
    technique(Grade::Hard, "same-neighbours", "3/3/a3b55a5a"),
    technique(Grade::Hard, "opposite-neighbours", "3/3/a5b23a4a"),
    technique(Grade::Hard, "pocket", "3/3/b1245c"),
    technique(Grade::Hard, "neck", "3/3/a55d5a"),
    technique(Grade::Hard, "euler-count", "3/3/a2a3b43a"),
    technique(Grade::Hard, "inside-cut-off", "5/4/1b45b443a13b3a24a"),
    technique(Grade::Hard, "inside-link", "4/3/c24b552b"),
    technique(Grade::Hard, "outside-cut-off", "3/3/b44b44a"),
    technique(Grade::Hard, "outside-link", "4/3/a444a5a44c"),
    technique(Grade::Expert, "what-if", "3/3/a2b23a5a"),
    technique(Grade::Expert, "both-ways", "7/6/5a5a5a4b2e3344g2a4a3a4c4b3a4"),
    technique(Grade::Expert, "nested-what-if", "6/5/4d144a3d32a2c3c53b5"),
];
