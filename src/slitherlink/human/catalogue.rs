//! The four tiers, and every technique with its tier and an example.

use serde::{Deserialize, Serialize};

use crate::slitherlink::{Puzzle, grid::Grid, puzzle::Clue};

/// A tier of techniques, and the grade of a puzzle that needs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

    pub(crate) fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    /// Its line of `code.slitherlink.human`.
    pub(super) fn code_line(self) -> u8 {
        self as u8 + 1
    }
}

/// The catalogue has its `technique.NAME.title` and `technique.NAME.about`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Technique {
    /// The `reason` of its steps.
    pub(crate) name: &'static str,
    pub(crate) tier: Grade,
    /// Rows of clues, with `/` between them.
    example: &'static str,
}

impl Technique {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        TECHNIQUES.iter().find(|technique| technique.name == name)
    }

    /// A small puzzle with one solution, in which the human strategy soon uses this technique.
    pub(crate) fn example(&self) -> Puzzle {
        let clues: Vec<_> = self.example.chars().filter_map(Clue::from_symbol).collect();
        let rows = self.example.split('/').count();
        Puzzle::with_clues(Grid { rows, cols: clues.len() / rows }, clues)
    }
}

const fn technique(tier: Grade, name: &'static str, example: &'static str) -> Technique {
    Technique { name, tier, example }
}

/// Easiest first.
pub(crate) static TECHNIQUES: &[Technique] = &[
    technique(Grade::Easy, "clue-full", "0110/1331/0110"),
    technique(Grade::Easy, "clue-needs-all", "0110/1331/0110"),
    technique(Grade::Easy, "vertex-full", "0110/1331/0110"),
    technique(Grade::Easy, "vertex-one-way", "0110/1331/0110"),
    technique(Grade::Easy, "vertex-no-way", "0110/1331/0110"),
    technique(Grade::Easy, "early-loop", "0110/1331/0110"),
    technique(Grade::Easy, "loop-closed", "0110/1331/0110"),
    technique(Grade::Easy, "corner-zero", "0110/1331/0110"),
    technique(Grade::Easy, "corner-one", "0110/1331/0110"),
    technique(Grade::Easy, "corner-two", "0110/1331/0110"),
    technique(Grade::Easy, "corner-three", "0110/1331/0110"),
    technique(Grade::Easy, "zero-beside-three", "0110/1331/0110"),
    technique(Grade::Easy, "adjacent-threes", "0110/1331/0110"),
    technique(Grade::Easy, "threes-middle", "0110/1331/0110"),
    technique(Grade::Easy, "three-threes", "0110/1331/0110"),
    technique(Grade::Easy, "diagonal-threes", "0110/1331/0110"),
    technique(Grade::Medium, "corner-two-beside-three", "0110/1331/0110"),
    technique(Grade::Medium, "corner-two-diagonal-three", "0110/1331/0110"),
    technique(Grade::Medium, "zero-diagonal-three", "0110/1331/0110"),
    technique(Grade::Medium, "zero-diagonal-one", "0110/1331/0110"),
    technique(Grade::Medium, "three-two-three", "0110/1331/0110"),
    technique(Grade::Medium, "line-into-three", "0110/1331/0110"),
    technique(Grade::Medium, "line-into-one", "0110/1331/0110"),
    technique(Grade::Medium, "line-feeds-one", "0110/1331/0110"),
    technique(Grade::Medium, "line-into-two", "0110/1331/0110"),
    technique(Grade::Medium, "adjacent-ones", "0110/1331/0110"),
    technique(Grade::Medium, "one-beside-three", "0110/1331/0110"),
    technique(Grade::Medium, "three-beside-two", "0110/1331/0110"),
    technique(Grade::Medium, "diagonal-ones", "0110/1331/0110"),
    technique(Grade::Medium, "three-diagonal-one", "0110/1331/0110"),
    technique(Grade::Medium, "corner-across-dot", "0110/1331/0110"),
    technique(Grade::Medium, "corner-across-cell", "0110/1331/0110"),
    technique(Grade::Medium, "diagonal-chain", "0110/1331/0110"),
    technique(Grade::Medium, "even-corner", "0110/1331/0110"),
    technique(Grade::Hard, "inside-outside", "0110/1331/0110"),
    technique(Grade::Hard, "relative-colour", "0110/1331/0110"),
    technique(Grade::Hard, "cut-parity", "0110/1331/0110"),
    technique(Grade::Hard, "colour-across-clue", "0110/1331/0110"),
    technique(Grade::Hard, "colour-across-two", "0110/1331/0110"),
    technique(Grade::Hard, "same-neighbours", "0110/1331/0110"),
    technique(Grade::Hard, "opposite-neighbours", "0110/1331/0110"),
    technique(Grade::Hard, "checkerboard", "0110/1331/0110"),
    technique(Grade::Hard, "pocket", "0110/1331/0110"),
    technique(Grade::Hard, "neck", "0110/1331/0110"),
    technique(Grade::Hard, "euler-count", "0110/1331/0110"),
    technique(Grade::Hard, "inside-cut-off", "0110/1331/0110"),
    technique(Grade::Hard, "inside-link", "0110/1331/0110"),
    technique(Grade::Hard, "outside-cut-off", "0110/1331/0110"),
    technique(Grade::Hard, "outside-link", "0110/1331/0110"),
    technique(Grade::Expert, "what-if", "0110/1331/0110"),
    technique(Grade::Expert, "both-ways", "0110/1331/0110"),
    technique(Grade::Expert, "nested-what-if", "0110/1331/0110"),
];
