//! Every technique, with its tier and an example: rows of clues, or on a honeycomb the rest of a route.

use crate::{
    reasoning::{
        Grade::{Easy, Hard, Medium},
        Technique,
    },
    slitherlink::{
        Puzzle,
        formats::tiled::read_route,
        geometry::{grid::Grid, tiled::Tiled},
        puzzle::Clue,
    },
};

impl Technique {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        Self::among(TECHNIQUES, name)
    }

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

/// Easiest first.
pub(crate) static TECHNIQUES: &[Technique] = &[
    Technique::new(Easy, "clue-full", "2..3/10../.23.").routine(),
    Technique::new(Easy, "clue-needs-all", "...3/30../.33.").routine(),
    Technique::new(Easy, "vertex-full", "..../.3.3/3.23").routine(),
    Technique::new(Easy, "vertex-one-way", "...3/3.../3.33").routine(),
    Technique::new(Easy, "vertex-no-way", "...2/..2./3.0.").routine(),
    Technique::new(Easy, "early-loop", "...2/..2./3.0.").effort(0),
    Technique::new(Easy, "loop-closed", "...0/..../...4").effort(0),
    Technique::new(Easy, "corner-zero", "0.3./..3./3..."),
    Technique::new(Easy, "corner-one", "1.3./..3./2..."),
    Technique::new(Easy, "corner-two", "...2/2.3./..3."),
    Technique::new(Easy, "corner-three", "3.3./..3./2..."),
    Technique::new(Easy, "zero-beside-three", "...3/30../.33."),
    Technique::new(Easy, "adjacent-threes", "..../2.3./..32"),
    Technique::new(Easy, "threes-middle", "..../2.3./..32"),
    Technique::new(Easy, "three-threes", "...3/20.3/.2.3"),
    Technique::new(Easy, "diagonal-threes", "..../.3.3/3.23"),
    Technique::new(Medium, "corner-two-beside-three", "..3./32../2..."),
    Technique::new(Medium, "corner-two-diagonal-three", "..../23.3/221."),
    Technique::new(Medium, "zero-diagonal-three", "..../2021/.23."),
    Technique::new(Medium, "zero-diagonal-one", "..../11../01.."),
    Technique::new(Medium, "three-two-three", "..1../.323./..2../.213."),
    Technique::new(Medium, "line-into-three", ".3.2/21.2/..3.").effort(1),
    Technique::new(Medium, "line-into-one", ".213/23../.21."),
    Technique::new(Medium, "line-feeds-one", "...1/3.31/.1.3"),
    Technique::new(Medium, "line-into-two", "..../23.2/.3.."),
    Technique::new(Medium, "adjacent-ones", "..../...3/112."),
    Technique::new(Medium, "one-beside-three", ".31./2.23/.2.."),
    Technique::new(Medium, "three-beside-two", ".32./.2../31.."),
    Technique::new(Medium, "diagonal-ones", ".23./.1.1/1.3."),
    Technique::new(Medium, "three-diagonal-one", ".23./.1.1/3.3."),
    Technique::new(Medium, "corner-across-dot", "3.2./1.3./..2.").effort(4),
    Technique::new(Medium, "corner-across-cell", ".31./2.23/.2..").effort(4),
    Technique::new(Medium, "diagonal-chain", "..3./22../2...").effort(10),
    Technique::new(Medium, "even-corner", ".2../20.3/.12.").effort(10),
    Technique::new(Hard, "both-or-neither", ".2.2/.0.3/.1..").effort(10),
    Technique::new(Hard, "inside-outside", ".3../.3.3/.21."),
    Technique::new(Hard, "relative-colour", ".232.1/.12.../22..23/3.1.1./23..../...113"),
    Technique::new(Hard, "cut-parity", "3.12.2/12.2.2/....../1111.2/3..123"),
    Technique::new(Hard, "colour-across-clue", ".33./212./..3."),
    Technique::new(Hard, "colour-across-two", "2.../2222/...."),
    Technique::new(Hard, "same-neighbours", "..2./3111/.3.."),
    Technique::new(Hard, "opposite-neighbours", "..1./3321/...."),
    Technique::new(Hard, "checkerboard", ".2.1/21.2/22../.1.1"),
    Technique::new(Hard, "pocket", "23../2.11/.2.."),
    Technique::new(Hard, "neck", "..../.323/322."),
    Technique::new(Hard, "euler-count", "..../.301/...."),
    Technique::new(Hard, "inside-cut-off", "..../2222/12.."),
    Technique::new(Hard, "inside-link", "3.2./..02/.3.."),
    Technique::new(Hard, "outside-cut-off", "...2/2..2/.12./3..3"),
    Technique::new(Hard, "outside-link", ".221/..../.3../2.22"),
    Technique::SHORT_WHAT_IF.with_example("3.../2.33/3.../..1."),
    Technique::WHAT_IF.with_example(".21./.32./.21."),
    Technique::BOTH_WAYS.with_example("322./..../2222/...3"),
    Technique::NESTED_WHAT_IF.with_example("....3/.3.../2122./.2.12/1..2."),
];

/// Those of the other tilings, easiest first.
pub(crate) static TILED_TECHNIQUES: &[Technique] = &[
    Technique::new(Easy, "clue-full", "3/3/c2a30b").routine(),
    Technique::new(Easy, "clue-needs-all", "3/3/24d4a2").routine(),
    Technique::new(Easy, "vertex-full", "3/3/c4a5b4").routine(),
    Technique::new(Easy, "vertex-one-way", "3/3/2b442a5a").routine(),
    Technique::new(Easy, "vertex-no-way", "3/3/15b5a5b").routine(),
    Technique::new(Easy, "early-loop", "3/3/a42c15a").effort(0),
    Technique::new(Easy, "loop-closed", "3/3/54c4b5").effort(0),
    Technique::new(Easy, "one-corner", "3/3/15b5a5b"),
    Technique::new(Medium, "several-corners", "3/3/24d4a2"),
    Technique::new(Medium, "corner-at-dot", "3/3/a1b1b3a"),
    Technique::new(Medium, "corner-relay", "3/3/a4d444").effort(10),
    Technique::new(Hard, "both-or-neither", "3/3/a2a35a52a").effort(10),
    Technique::new(Hard, "inside-outside", "3/3/c325a4a"),
    Technique::new(Hard, "relative-colour", "6/5/d4a344c432a5a32b24a3a4b"),
    Technique::new(Hard, "cut-parity", "6/5/5a4b4a22e5a35a1a23c23a1"),
    Technique::new(Hard, "colour-across-clue", "3/3/53b2a4a4"),
    Technique::new(Hard, "colour-across-two", ""),
    Technique::new(Hard, "same-neighbours", "3/3/a3b55a5a"),
    Technique::new(Hard, "opposite-neighbours", "3/3/a5b23a4a"),
    Technique::new(Hard, "pocket", "3/3/b1245c"),
    Technique::new(Hard, "neck", "3/3/a55d5a"),
    Technique::new(Hard, "euler-count", "3/3/a2a3b43a"),
    Technique::new(Hard, "inside-cut-off", "4/3/1a4b42d2"),
    Technique::new(Hard, "inside-link", "4/3/a3d5a5a45"),
    Technique::new(Hard, "outside-cut-off", "4/3/b443b443b"),
    Technique::new(Hard, "outside-link", "4/3/c44a5a444a"),
    Technique::SHORT_WHAT_IF.with_example("3/3/a3a3432b"),
    Technique::WHAT_IF.with_example("3/3/a2b23a5a"),
    Technique::BOTH_WAYS.with_example("7/6/5a5a5a4b2e3344g2a4a3a4c4b3a4"),
    Technique::NESTED_WHAT_IF.with_example("6/5/4d144a3d32a2c3c53b5"),
];
