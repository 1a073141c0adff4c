//! Slitherlink as the shared middle sees it, on either shape.

use std::fmt;

use serde::Serialize;

use super::{
    Layer, Puzzle, Reason, Solution, Strategy,
    check::is_solved,
    exact::SolveJob,
    formats::{
        self,
        position::{self, EDGE_MARKS, SHADES},
        record, tiled,
    },
    generate::Design,
    geometry::{
        grid::{Cell, Grid},
        shape::Shape,
        tiled::Tiled,
    },
    human::Local,
    play::{Review, with_obvious_crosses},
    puzzle::{AnyPuzzle, Clue, on_either_shape},
    steps::Running,
};
use crate::{
    Error, Mark, Place, Verdict,
    base::{
        any_solver::AnySolver,
        choice::choose,
        job::{AnyJob, Job},
        lab::Variant,
    },
    formats::{Export, Format, Import},
    game,
    genre::{Generation, Genre, Graded, Request},
    reasoning::{Goal, GradeJob, Hint, HintJob, Report, Technique},
};

impl Genre for AnyPuzzle {
    const NAME: &'static str = "slitherlink";
    const FORMATS: &'static [Format] = {
        use Format::*;
        &[Puzzlink, Pzprv3, Loopy, Text, Ascii, Json, Svg]
    };

    /// For each cell, whether it is inside the loop.
    type Solution = Vec<bool>;
    type Solver = AnySolver<Reason>;

    fn route(&self) -> String {
        on_either_shape!(self, puzzle => position::route(puzzle))
    }

    fn from_route(route: &str) -> Result<Import<Self>, Error> {
        position::read_route(route)
    }

    fn position(&self) -> String {
        on_either_shape!(self, puzzle => position::write(puzzle))
    }

    fn from_position(position: &str) -> Result<Self, Error> {
        position::read_any(position)
    }

    fn recognises(text: &str) -> bool {
        let is_game_id = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b't', b'0'..=b'9']);
        ["slither", "penpa", "\"clues\""].iter().any(|sign| text.contains(sign))
            || text.as_bytes().windows(3).any(is_game_id)
    }

    fn read(text: &str) -> Result<Import<Self>, Error> {
        formats::read_any(text)
    }

    fn read_all(text: &str) -> Vec<Result<Import<Self>, Error>> {
        formats::read_all_any(text).collect()
    }

    fn write(&self, format: Format, title: Option<&str>) -> Result<Export, Error> {
        formats::write_any(self, format, title)
    }

    fn size(&self) -> (usize, usize) {
        on_either_shape!(self, puzzle => puzzle.grid.size())
    }

    fn slot_count(&self) -> usize {
        on_either_shape!(self, puzzle => puzzle.shades.len() + puzzle.edges.len())
    }

    fn choices(&self, slot: usize) -> [Mark; 3] {
        on_either_shape!(self, puzzle => if slot < puzzle.shades.len() { SHADES } else { EDGE_MARKS })
    }

    fn mark(&self, slot: usize) -> Mark {
        on_either_shape!(self, puzzle => match slot.checked_sub(puzzle.shades.len()) {
            None => puzzle.shades[slot],
            Some(edge) => puzzle.edges[edge],
        })
    }

    fn set_mark(&mut self, slot: usize, mark: Mark) {
        on_either_shape!(self, puzzle => match slot.checked_sub(puzzle.shades.len()) {
            None => puzzle.shades[slot] = mark,
            Some(edge) => puzzle.edges[edge] = mark,
        })
    }

    fn givens(&self) -> Vec<char> {
        on_either_shape!(self, puzzle => puzzle.clues.iter().map(|clue| clue.symbol()).collect())
    }

    fn swap_given(&mut self, cell: usize, symbol: char) -> Option<char> {
        on_either_shape!(self, puzzle => {
            let old = puzzle.clues.get_mut(cell)?;
            let new = Clue::for_cell(symbol, Shape::sides(&puzzle.grid, Cell(cell as u32)).len())?;
            Some(std::mem::replace(old, new).symbol())
        })
    }

    fn without_marks(&self) -> Self {
        on_either_shape!(self, puzzle => puzzle.clues_only().into())
    }

    fn with_obvious_crosses(&self) -> Self {
        on_either_shape!(self, puzzle => with_obvious_crosses(puzzle).into())
    }

    fn is_solved(&self) -> bool {
        on_either_shape!(self, puzzle => is_solved(puzzle))
    }

    fn review(&self, is_playing: bool) -> game::Review {
        let review =
            on_either_shape!(self, puzzle => Review::of(puzzle, is_playing).shown_on(puzzle));
        let Self::Tiled(puzzle) = self else { return review };
        game::Review { patch: Some(tiled::patch_name(puzzle.grid.patch)), ..review }
    }

    fn solve(&self) -> AnyJob<Verdict<Vec<bool>>> {
        on_either_shape!(self, puzzle => {
            SolveJob::new(puzzle).map_output(|verdict| verdict.map(|solution| solution.inside))
        })
    }

    fn marks_of(&self, inside: &Vec<bool>) -> Vec<Mark> {
        let edges = on_either_shape!(self, puzzle => loop_round(puzzle, inside).edges());
        let shade = |&inside: &bool| if inside { Mark::Inside } else { Mark::Outside };
        inside.iter().map(shade).chain(edges).collect()
    }

    fn hint(&self, goal: Goal, near: Option<Place>) -> AnyJob<Hint> {
        on_either_shape!(self, puzzle => Box::new(HintJob::new(puzzle, goal, near)))
    }

    fn solver(&self, variant: &Variant) -> Result<Self::Solver, Error> {
        let strategy = choose(Strategy::NAMED, &variant.strategy)?;
        let layers = variant.without.iter().map(|name| choose(Layer::NAMED, name));
        let without = layers.collect::<Result<Vec<_>, _>>()?;
        if strategy != Strategy::Textbook && !without.is_empty() {
            return Err(message!("lab.no-layers").into());
        }
        on_either_shape!(self, puzzle => {
            strategy.check_shape(&puzzle.grid)?;
            Ok(AnySolver::new(Running::new(puzzle, strategy, &without)))
        })
    }
}

impl Graded for AnyPuzzle {
    const SOLUTION_FIELD: &'static str = "inside";

    type Record = Record;
    type SolutionRecord = Inside;
    type Design = Design;

    fn record(&self) -> Record {
        match self {
            Self::Square(puzzle) => Record::Square(record::Written::new(puzzle)),
            Self::Tiled(puzzle) => Record::Tiled(tiled::Written::new(puzzle)),
        }
    }

    fn solution_record(&self, inside: &Vec<bool>) -> Inside {
        match self {
            Self::Square(puzzle) => Inside::Rows(loop_round(puzzle, inside).inside_rows()),
            Self::Tiled(_) => Inside::Faces(inside.iter().map(|&inside| inside.into()).collect()),
        }
    }

    fn techniques(&self) -> &'static [Technique] {
        match self {
            Self::Square(_) => <Grid as Shape>::Local::TECHNIQUES,
            Self::Tiled(_) => <Tiled as Shape>::Local::TECHNIQUES,
        }
    }

    fn example(&self, technique: &Technique) -> Option<Self> {
        match self {
            Self::Square(_) => Some(technique.example().into()),
            Self::Tiled(_) => technique.tiled_example().map(Self::from),
        }
    }

    fn grade(&self) -> AnyJob<Report> {
        on_either_shape!(self, puzzle => Box::new(GradeJob::of_unique(puzzle)))
    }

    fn generate(&self, design: &Design, request: Request) -> AnyJob<Generation<Self>> {
        on_either_shape!(self, puzzle => design.generate(&puzzle.grid, request))
    }
}

pub(super) fn loop_round<G: Shape>(puzzle: &Puzzle<G>, inside: &[bool]) -> Solution<G> {
    Solution { grid: puzzle.grid.clone(), inside: inside.to_vec() }
}

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Record {
    Square(record::Written),
    Tiled(tiled::Written),
}

/// A solution: 1 for each cell inside the loop, and 0 for each outside.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Inside {
    Rows(Vec<String>),
    Faces(Vec<u8>),
}

impl fmt::Display for Inside {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rows(rows) => out.write_str(&rows.join("/")),
            Self::Faces(faces) => faces.iter().try_for_each(|digit| digit.fmt(out)),
        }
    }
}
