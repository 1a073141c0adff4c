//! Star Battle as the shared middle sees it.

use std::fmt;

use serde::Serialize;

use super::{
    Puzzle, Reason, Solution,
    exact::SolveJob,
    formats::{self, Written},
    generate::GenerateJob,
    human::{self, Deducer, TECHNIQUES},
    learning::learning,
    puzzle::{region_name, region_named},
    rules::{self, Fault},
    textbook::Textbook,
};
use crate::{
    Error, Mark, Place, Verdict,
    base::{
        any_solver::AnySolver,
        choice::choose,
        job::AnyJob,
        lab::{Inspect, Variant},
        message::Message,
    },
    formats::{Export, Format, Import, marks},
    game::{BoardFlag, Review},
    genre::{Generation, Genre, Graded, Request},
    reasoning::{
        Backtracker, Deducible, Goal, GradeJob, Hint, HintJob, Human, Report, Strategy, Technique,
    },
};

impl Puzzle {
    pub(super) fn running(&self, strategy: Strategy) -> AnySolver<Reason> {
        match strategy {
            Strategy::Textbook => AnySolver::new(Textbook::new(self)),
            Strategy::Human => {
                AnySolver::new(Backtracker::new(Human::<Deducer>::new(self.board())))
            }
            Strategy::Learning => AnySolver::new(learning(self)),
        }
    }

    /// Why a draft is no puzzle yet.
    pub(super) fn missing_regions(&self) -> Option<Message> {
        let found = (0..self.side as u8).filter(|region| self.regions.contains(region)).count();
        (found < self.side).then(|| message!("stars.region-count", found = found, side = self.side))
    }
}

impl Inspect for Backtracker<Human<Deducer>> {}

impl Genre for Puzzle {
    const NAME: &'static str = "stars";
    const FORMATS: &'static [Format] = formats::FORMATS;

    type Solution = Solution;
    type Solver = AnySolver<Reason>;

    fn route(&self) -> String {
        formats::route(self)
    }

    fn from_route(route: &str) -> Result<Import<Self>, Error> {
        formats::read_route(route)
    }

    /// Unlike a link, a position may be a draft that lacks a region.
    fn from_position(position: &str) -> Result<Self, Error> {
        let (route, packed) = marks::split(position)?;
        let mut puzzle = formats::read_draft(route)
            .map_or_else(|| Ok::<_, Error>(Self::from_route(route)?.puzzle), Ok)?;
        formats::unpack_marks(&mut puzzle, packed)?;
        Ok(puzzle)
    }

    fn recognises(text: &str) -> bool {
        formats::recognises(text)
    }

    fn read(text: &str) -> Result<Import<Self>, Error> {
        formats::read(text, None)
    }

    fn read_all(text: &str) -> Vec<Result<Import<Self>, Error>> {
        formats::read_all(text, None).collect()
    }

    fn write(&self, format: Format, title: Option<&str>) -> Result<Export, Error> {
        formats::write(self, format, title)
    }

    fn size(&self) -> (usize, usize) {
        (self.side, self.side)
    }

    fn slot_count(&self) -> usize {
        self.marks.len()
    }

    fn choices(&self, _slot: usize) -> [Mark; 3] {
        formats::MARKS
    }

    fn mark(&self, slot: usize) -> Mark {
        self.marks[slot]
    }

    fn set_mark(&mut self, slot: usize, mark: Mark) {
        self.marks[slot] = mark;
    }

    fn is_locked(&self, slot: usize) -> bool {
        self.region_of(slot).is_none() && self.marks[slot] == Mark::Unknown
    }

    fn givens(&self) -> Vec<char> {
        self.regions.iter().map(|&region| region_name(region)).collect()
    }

    fn swap_given(&mut self, cell: usize, symbol: char) -> Option<char> {
        let region = region_named(symbol, self.side)?;
        Some(region_name(std::mem::replace(self.regions.get_mut(cell)?, region)))
    }

    fn without_marks(&self) -> Self {
        self.clues_only()
    }

    fn with_obvious_crosses(&self) -> Self {
        human::with_obvious_crosses(self)
    }

    fn is_solved(&self) -> bool {
        rules::is_solved(self)
    }

    /// The cells of a unit with too many stars or too little room are `Wrong`, as are stars that
    /// touch. Stars that clash with each other are listed in pairs.
    fn review(&self, is_playing: bool) -> Review {
        let plain = Review { quota: self.stars, ..Review::default() };
        if !is_playing {
            return Review { complaint: self.missing_regions(), ..plain };
        }
        let (faults, mut clashes) = (rules::clashes(self), Vec::new());
        let mut flags = Vec::new();
        for &fault in &faults {
            let cells = fault.cells(self);
            flags.extend(cells.iter().map(|&cell| (cell, BoardFlag::Wrong as u32)));
            if matches!(fault, Fault::Touching(..) | Fault::TooMany(..)) {
                let stars = cells.iter().filter(|&&cell| self.marks[cell] == Mark::Star);
                let stars: Vec<Place> = stars.map(|&cell| self.place(cell)).collect();
                clashes.extend(stars.windows(2).map(|pair| (pair[0], pair[1])));
            }
        }
        let is_sound = |cell: &usize| flags.iter().all(|flag| flag.0 != *cell);
        let share_met = self.marked(Mark::Star).filter(is_sound).count() as f64
            / (self.side * self.stars()) as f64;
        let complaint = faults.first().map(|fault| fault.message(self));
        Review { flags, clashes, complaint, share_met, solved: rules::is_solved(self), ..plain }
    }

    fn solve(&self) -> AnyJob<Verdict<Solution>> {
        Box::new(SolveJob::new(self))
    }

    fn marks_of(&self, solution: &Solution) -> Vec<Mark> {
        solution.marks()
    }

    fn hint(&self, goal: Goal, near: Option<Place>) -> AnyJob<Hint> {
        Box::new(HintJob::new(self, goal, near))
    }

    fn solver(&self, variant: &Variant) -> Result<Self::Solver, Error> {
        let outside =
            rules::clashes(self).into_iter().find(|fault| matches!(fault, Fault::Outside(_)));
        match self.missing_regions().or(outside.map(|fault| fault.message(self))) {
            Some(refusal) => Err(refusal.into()),
            None => Ok(self.running(choose(Strategy::NAMED, &variant.strategy)?)),
        }
    }
}

impl Graded for Puzzle {
    const SOLUTION_FIELD: &'static str = "solution";

    type Record = Written;
    type SolutionRecord = StarList;
    type Design = ();

    fn record(&self) -> Written {
        Written::new(self)
    }

    fn solution_record(&self, solution: &Solution) -> StarList {
        StarList(solution.stars())
    }

    fn techniques(&self) -> &'static [Technique] {
        TECHNIQUES
    }

    fn example(&self, technique: &Technique) -> Option<Self> {
        human::example(technique)
    }

    fn grade(&self) -> AnyJob<Report> {
        Box::new(GradeJob::of_unique(self))
    }

    fn generate(&self, (): &(), request: Request) -> AnyJob<Generation<Self>> {
        Box::new(GenerateJob::new(self.side, self.stars, request))
    }
}

/// The row and column of each star.
#[derive(Serialize)]
pub(crate) struct StarList(Vec<(usize, usize)>);

impl fmt::Display for StarList {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let pairs: Vec<String> =
            self.0.iter().map(|(row, column)| format!("{row},{column}")).collect();
        out.write_str(&pairs.join(" "))
    }
}
