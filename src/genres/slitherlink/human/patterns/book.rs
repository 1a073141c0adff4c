//! Reads `patterns.txt`, turns each picture all eight ways, and indexes the results by anchor.

use std::sync::LazyLock;

use crate::{
    Mark,
    reasoning::{Grade, Technique},
    slitherlink::{
        board::local::Site,
        geometry::{lattice::Lattice, spots::Spot},
    },
};

/// The easy patterns, then the medium ones.
pub(super) static BOOK: LazyLock<[Chapter; 2]> = LazyLock::new(|| {
    let mut book = [Chapter::default(), Chapter::default()];
    for entry in include_str!("patterns.txt").split("\n: ").skip(1) {
        let (anchor, drawn) = Pattern::read(entry);
        for symmetry in 0..8 {
            book[drawn.tier as usize].add(anchor, drawn.turned(symmetry));
        }
    }
    book
});

/// Half-cells from the anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Offset {
    down: i32,
    across: i32,
}

impl Offset {
    pub(super) fn from(self, lattice: Lattice, anchor: Spot) -> Spot {
        anchor + (self.down * lattice.stride() + self.across)
    }

    /// The three bits of `symmetry` flip it upside down, left to right, and about the diagonal.
    fn turned(self, symmetry: u8) -> Self {
        let down = if symmetry & 1 == 0 { self.down } else { -self.down };
        let across = if symmetry & 2 == 0 { self.across } else { -self.across };
        if symmetry & 4 == 0 { Self { down, across } } else { Self { down: across, across: down } }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sight {
    Cell(Site),
    Edge(Mark),
}

#[derive(Clone, Debug)]
pub(super) struct Pattern {
    pub(super) key: &'static str,
    pub(super) tier: Grade,
    /// Whether it applies only while none of its conclusions is drawn.
    pub(super) is_whole: bool,
    /// In the reading order of the picture.
    pub(super) premises: Vec<(Offset, Sight)>,
    pub(super) conclusions: Vec<(Offset, Mark)>,
    /// The text of its proof, whose places are those of the picture as it is drawn.
    pub(super) proof: &'static str,
    /// Where the anchor is in that picture.
    origin: Offset,
    symmetry: u8,
}

#[derive(Default)]
pub(super) struct Chapter {
    /// One for each clue of the anchor.
    pub(super) pages: [Page; 5],
    pub(super) reads_marks: bool,
}

/// For one spot and each thing that can stand there, a bit for each pattern that allows it.
type Filter = (Offset, [u64; 16]);

#[derive(Default)]
pub(super) struct Page {
    pub(super) patterns: Vec<Pattern>,
    pub(super) all: u64,
    pub(super) cell_filters: Vec<Filter>,
    pub(super) edge_filters: Vec<Filter>,
}

const ANCHOR: Offset = Offset { down: 0, across: 0 };

impl Chapter {
    fn add(&mut self, anchor: u8, pattern: Pattern) {
        let page = &mut self.pages[usize::from(anchor)];
        if page.patterns.iter().any(|known| known.is_same(&pattern)) {
            return;
        }
        assert!(page.patterns.len() < 64, "too many patterns hang on one clue");
        let bit = 1 << page.patterns.len();
        page.all |= bit;
        for &(offset, sight) in pattern.premises.iter().filter(|&&(offset, _)| offset != ANCHOR) {
            let (filters, wanted) = match sight {
                Sight::Cell(site) => (&mut page.cell_filters, site as usize),
                Sight::Edge(mark) => (&mut page.edge_filters, mark as usize),
            };
            let index =
                filters.iter().position(|&(known, _)| known == offset).unwrap_or_else(|| {
                    filters.push((offset, [u64::MAX; 16]));
                    filters.len() - 1
                });
            (0..16).filter(|&seen| seen != wanted).for_each(|seen| filters[index].1[seen] &= !bit);
        }
        self.reads_marks |= !page.edge_filters.is_empty();
        page.patterns.push(pattern);
    }
}

impl Pattern {
    /// Gives the anchor's clue too. The anchor is the first clue with every premise close by.
    fn read(entry: &'static str) -> (u8, Self) {
        let (heading, picture) = entry.split_once('\n').expect("a picture follows its name");
        let key = heading.trim_end().trim_end_matches(" whole");
        let (picture, proof) = picture.split_once("\n> ").expect("a proof follows its picture");
        let arrow = picture.lines().find_map(|line| line.find("=>")).expect("there is an arrow");
        let (before, after) = (sights(picture, 0, arrow), sights(picture, arrow + 4, usize::MAX));
        let relative = |origin: Offset, Offset { down, across }| Offset {
            down: down - origin.down,
            across: across - origin.across,
        };
        let is_central = |origin| {
            let mut offsets = before.iter().map(|&(at, _)| relative(origin, at));
            offsets.all(|Offset { down, across }| down.abs().max(across.abs()) <= 2)
        };
        let anchor = before.iter().find_map(|&(at, sight)| match sight {
            Sight::Cell(site) if is_central(at) => Some((at, site.clue()?)),
            _ => None,
        });
        let (origin, clue) = anchor.expect("some clue touches every premise");
        let conclusions = after.iter().filter_map(|seen| match seen.1 {
            Sight::Edge(mark) if !before.contains(seen) => Some((relative(origin, seen.0), mark)),
            _ => None,
        });
        let name = key.split_once('.').map_or(key, |(name, _)| name);
        let pattern = Self {
            key,
            is_whole: key != heading.trim_end(),
            tier: Technique::named(name).expect("the catalogue lists it").tier,
            premises: before.iter().map(|&(at, sight)| (relative(origin, at), sight)).collect(),
            conclusions: conclusions.collect(),
            proof,
            origin,
            symmetry: 0,
        };
        (clue, pattern)
    }

    fn turned(&self, symmetry: u8) -> Self {
        let mut turned = Self { symmetry, ..self.clone() };
        turned.premises.iter_mut().for_each(|(offset, _)| *offset = offset.turned(symmetry));
        turned.conclusions.iter_mut().for_each(|(offset, _)| *offset = offset.turned(symmetry));
        turned
    }

    /// Where a spot of the picture lies when the pattern is turned this way.
    pub(super) fn offset(&self, down: i32, across: i32) -> Offset {
        let Offset { down: top, across: left } = self.origin;
        Offset { down: down - top, across: across - left }.turned(self.symmetry)
    }

    fn is_same(&self, other: &Self) -> bool {
        self.key == other.key
            && self.premises.iter().all(|premise| other.premises.contains(premise))
            && self.conclusions.iter().all(|conclusion| other.conclusions.contains(conclusion))
    }
}

/// What is drawn between two columns of a picture, whose spots are two characters apart.
fn sights(picture: &str, from: usize, to: usize) -> Vec<(Offset, Sight)> {
    let mut sights = Vec::new();
    for (line, down) in picture.lines().zip(0..) {
        for (symbol, across) in line.bytes().take(to).skip(from).step_by(2).zip(0..) {
            let sight = match symbol {
                b'0'..=b'4' => Sight::Cell(Site::of_cell(Some(symbol - b'0'))),
                b'#' => Sight::Cell(Site::Beyond),
                b'-' | b'|' => Sight::Edge(Mark::Line),
                b'x' => Sight::Edge(Mark::Cross),
                _ => continue,
            };
            sights.push((Offset { down, across }, sight));
        }
    }
    sights
}
