//! N-Queens as the shared middle sees it: a setter's board, and a player's own queens and crosses.

use super::{
    Order, Strategy,
    board::{clash, symbol},
    formats,
    play::{AdviceJob, Draft, VerdictJob, clashes},
    square::Square,
    watch::Watched,
};
use crate::{
    Error, Mark, Place, Verdict,
    base::{
        choice::choose,
        job::{AnyJob, Job},
        lab::Variant,
    },
    formats::{Export, Format, Import},
    game::{BoardFlag, Review},
    genre::Genre,
    reasoning::{Goal, Hint},
};

const MARKS: [Mark; 3] = [Mark::Empty, Mark::Queen, Mark::Blocked];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Position {
    given: Draft,
    /// One of [`MARKS`] for each square. Whatever is given there hides it.
    own: Vec<Mark>,
}

impl From<Draft> for Position {
    fn from(given: Draft) -> Self {
        Self { own: vec![Mark::Empty; given.marks().len()], given }
    }
}

impl Position {
    /// The squares on which the player has a mark that shows.
    fn own_squares(&self) -> impl Iterator<Item = Square> {
        let size = self.given.size();
        Square::all(size).filter(move |square| {
            self.own[square.index(size)] != Mark::Empty && !self.is_locked(square.index(size))
        })
    }

    /// All that stands on the board, whoever put it there.
    pub(crate) fn merged(&self) -> Draft {
        let mut merged = self.given.clone();
        self.own_squares().for_each(|at| merged.set(at, self.own[at.index(self.given.size())]));
        merged
    }
}

impl Genre for Position {
    const NAME: &'static str = "queens";
    const FORMATS: &'static [Format] = &[Format::Text];

    /// The column of each row's queen.
    type Solution = Vec<usize>;
    type Solver = Watched;

    fn route(&self) -> String {
        self.given.path()
    }

    fn from_route(route: &str) -> Result<Import<Self>, Error> {
        Ok(Import::new(Draft::from_path(route)?.into(), "format.link"))
    }

    fn recognises(text: &str) -> bool {
        // The Q of a title, over a grid of numbers, is no queen.
        let is_row = |line: &str| {
            line.contains('Q') && line.chars().all(|it| !it.is_alphanumeric() || "Qx".contains(it))
        };
        text.contains("#/queens/") || text.lines().any(is_row) && formats::read(text).is_ok()
    }

    fn read(text: &str) -> Result<Import<Self>, Error> {
        let (setup, warnings) = formats::read(text)?;
        Ok(Import { warnings, ..Import::new(Draft::from_setup(&setup)?.into(), "format.text") })
    }

    fn write(&self, format: Format, _title: Option<&str>) -> Result<Export, Error> {
        Format::among(Self::FORMATS, format.name())?;
        Ok(Export { text: self.merged().rows().trim_end().into(), warnings: Vec::new() })
    }

    fn size(&self) -> (usize, usize) {
        (self.given.size(), self.given.size())
    }

    fn slot_count(&self) -> usize {
        self.own.len()
    }

    fn choices(&self, _slot: usize) -> [Mark; 3] {
        MARKS
    }

    fn mark(&self, slot: usize) -> Mark {
        self.own[slot]
    }

    fn set_mark(&mut self, slot: usize, mark: Mark) {
        self.own[slot] = mark;
    }

    fn is_locked(&self, slot: usize) -> bool {
        self.given.marks()[slot] != Mark::Empty
    }

    fn givens(&self) -> Vec<char> {
        self.given.marks().iter().copied().map(symbol).collect()
    }

    fn swap_given(&mut self, cell: usize, wanted: char) -> Option<char> {
        let (old, size) = (*self.given.marks().get(cell)?, self.given.size());
        let new = MARKS.into_iter().find(|&mark| symbol(mark) == wanted)?;
        self.given.set(Square::new(cell / size, cell % size), new);
        Some(symbol(old))
    }

    fn without_marks(&self) -> Self {
        self.given.clone().into()
    }

    fn is_solved(&self) -> bool {
        let (queens, size) = (self.merged().queens(), self.given.size());
        queens.len() == size && clashes(&queens, size).is_empty()
    }

    fn review(&self, is_playing: bool) -> Review {
        let (board, size) = (self.merged(), self.given.size());
        let queens = board.queens();
        let pairs = clashes(&queens, size);
        let wrong = |at: Square| (at.index(size), BoardFlag::Wrong as u32);
        Review {
            flags: pairs.iter().flat_map(|&(first, second)| [first, second].map(wrong)).collect(),
            overlay: board.shaded().into_iter().enumerate().collect(),
            complaint: pairs.first().map(|&(first, second)| clash(first, second)),
            share_met: queens.len().min(size) as f64 / size as f64,
            solved: is_playing && queens.len() == size && pairs.is_empty(),
            clashes: pairs.iter().map(|&(first, second)| (first.into(), second.into())).collect(),
            ..Review::default()
        }
    }

    fn solve(&self) -> AnyJob<Verdict<Vec<usize>>> {
        Box::new(VerdictJob::new(self.merged()))
    }

    fn marks_of(&self, columns: &Vec<usize>) -> Vec<Mark> {
        let mark = |at: Square| MARKS[if columns[at.row()] == at.col() { 1 } else { 2 }];
        Square::all(columns.len()).map(mark).collect()
    }

    fn hint(&self, _goal: Goal, _near: Option<Place>) -> AnyJob<Hint> {
        AdviceJob::new(self.merged(), self.own_squares().collect()).map_output(Hint::from)
    }

    fn solver(&self, variant: &Variant) -> Result<Watched, Error> {
        let order = variant.order.as_deref().map(|name| choose(Order::NAMED, name)).transpose()?;
        let strategy = Strategy::named(&variant.strategy, variant.seed.into())?;
        Ok(Watched::in_order(self.merged(), strategy, order.unwrap_or_default()))
    }
}
