//! The tilings, which are data in `tilings.txt`, and the patches that are cut from them.

mod penrose;
mod periodic;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use self::{penrose::Shapes, periodic::Block};
use crate::{Error, base::message::Message};

/// The most faces that a patch may have.
pub(crate) const MAX_FACES: usize = 10_000;

/// Across and down. Whole numbers are the same on every platform.
pub(crate) type Point = [i32; 2];

/// A face's corners, clockwise.
pub(crate) type Polygon = Vec<Point>;

/// One paragraph of `tilings.txt`.
#[derive(Default)]
struct Entry {
    name: &'static str,
    loopy: Option<Loopy>,
    usual: [usize; 2],
    unit: i32,
    block: Block,
    penrose: Option<Shapes>,
}

/// How Loopy knows a tiling.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Loopy {
    pub(crate) number: usize,
    /// What a game ID has between its colon and its clues.
    pub(crate) prefix: &'static str,
    /// The least that the shorter side may be, and the longer.
    pub(crate) least: [usize; 2],
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut entries = Vec::<Entry>::new();
    for line in include_str!("tilings.txt").lines().filter(|line| !line.starts_with('#')) {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("", _) => {}
            ("tiling", name) => entries.push(Entry { name, ..Entry::default() }),
            (key, value) => entries.last_mut().expect("a name comes first").set(key, value),
        }
    }
    entries
});

impl Entry {
    fn set(&mut self, key: &str, value: &'static str) {
        match key {
            "loopy" => {
                let (digits, prefix) = value.split_once(' ').unwrap_or((value, ""));
                self.loopy = Some(Loopy { number: number(digits) as usize, prefix, least: [0; 2] });
            }
            "least" => {
                let loopy = self.loopy.as_mut().expect("Loopy's number comes first");
                loopy.least = points(value)[0].map(|side| side as usize);
            }
            "usual" => self.usual = points(value)[0].map(|side| side as usize),
            "unit" => self.unit = number(value),
            "penrose" if value == "kites" => self.penrose = Some(Shapes::Kites),
            "penrose" => self.penrose = Some(Shapes::Rhombs),
            _ => self.block.set(key, value),
        }
    }
}

fn number(digits: &str) -> i32 {
    digits.parse().expect("a whole number")
}

fn points(pairs: &str) -> Vec<Point> {
    let halves = pairs.split(' ').map(|pair| pair.split_once(',').expect("two numbers"));
    halves.map(|(x, y)| [number(x), number(y)]).collect()
}

/// A way to cover the plane with faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tiling(&'static str);

impl Tiling {
    pub(crate) const SQUARE: Self = Self("square");

    /// In Loopy's order, which begins with squares.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        ENTRIES.chunk_by(|one, next| one.name == next.name).map(|variants| Self(variants[0].name))
    }

    pub(crate) fn named(name: &str) -> Result<Self, Error> {
        Self::all().find(|tiling| tiling.0.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let known = Self::all().map(Self::name).collect::<Vec<_>>().join(", ");
            let name: String = name.chars().take(40).collect();
            message!("tiling.unknown", name = name, known = known).into()
        })
    }

    /// Refuses the Penrose tilings, whose patches Loopy cuts in a way of its own.
    pub(crate) fn of_loopy(number: usize) -> Result<Self, Error> {
        let has_number = |loopy: Option<Loopy>| loopy.is_some_and(|loopy| loopy.number == number);
        match Self::all().find(|tiling| tiling.in_loopy().any(has_number)) {
            Some(tiling) if tiling.is_periodic() => Ok(tiling),
            Some(tiling) => Err(message!("tiling.loopy-penrose", tiling = tiling.0).into()),
            None => Err(message!("tiling.loopy-unknown", number = number).into()),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.0
    }

    /// A width and height that make a board of some fifty faces.
    pub(crate) fn usual_size(self) -> [usize; 2] {
        self.variants().next().map_or([0; 2], |entry| entry.usual)
    }

    pub(crate) fn is_periodic(self) -> bool {
        self.variants().all(|entry| entry.penrose.is_none())
    }

    /// How Loopy knows each variant, if it does.
    pub(crate) fn in_loopy(self) -> impl Iterator<Item = Option<Loopy>> {
        self.variants().map(|entry| entry.loopy)
    }

    fn variants(self) -> impl Iterator<Item = &'static Entry> {
        ENTRIES.iter().filter(move |entry| entry.name == self.0)
    }
}

/// All that pins down the shape of a board. Its sides count blocks, as Loopy's do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    pub(crate) tiling: Tiling,
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Which way the patch is cut, where there are several.
    pub(crate) variant: u32,
}

impl Patch {
    pub(crate) fn new(tiling: Tiling, width: usize, height: usize) -> Self {
        Self { tiling, width, height, variant: 0 }
    }

    /// The faces in order, and the tiling's unit of length. It stops as soon as there are too many.
    pub(super) fn cut(self) -> Result<(Vec<Polygon>, i32), Error> {
        let Self { tiling, width, height, variant } = self;
        let Some(entry) = tiling.variants().nth(variant as usize) else {
            return Err(message!("tiling.variant", tiling = tiling.0, variant = variant).into());
        };
        if width == 0 || height == 0 {
            return Err(message!("slitherlink.size-zero", width = width, height = height).into());
        }
        let too_large = || message!("tiling.limit", patch = self.phrase(), limit = MAX_FACES);
        // No tiling has fewer than half a face to a block.
        if width.saturating_mul(height) > 2 * MAX_FACES {
            return Err(too_large().into());
        }
        let (width, height) = (width as i32, height as i32);
        let faces = match entry.penrose {
            Some(shapes) => penrose::faces(shapes, width * entry.unit, height * entry.unit),
            None => entry.block.faces(width, height).take(MAX_FACES + 1).collect(),
        };
        if faces.len() > MAX_FACES { Err(too_large().into()) } else { Ok((faces, entry.unit)) }
    }

    /// "7×7 honeycomb"
    pub(crate) fn phrase(self) -> Message {
        message!("tiling.patch", width = self.width, height = self.height, tiling = self.tiling.0)
    }
}
