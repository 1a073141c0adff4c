//! The rules that keep a cause for each value: those of the nodes, the paths and the cuts.

use super::{
    NodeRules,
    cuts::CutFinder,
    nodes::{Cause, Nodes, Variables},
    paths::{PathForest, PathId},
};
use crate::{
    Mark,
    clause_learning::{Literal, Trail, Variable},
    slitherlink::{
        Puzzle,
        geometry::{
            grid::Grid,
            shape::Shape,
            spots::{Spot, SpotNames, Spots},
        },
        puzzle::Clue,
    },
};

#[derive(Clone, Debug)]
pub(crate) struct Rules<G: Shape = Grid> {
    pub(super) nodes: Nodes<G>,
    pub(super) paths: PathForest,
    pub(super) cuts: CutFinder,
}

impl<G: Shape> Rules<G> {
    /// The trail starts with the puzzle's lines and crosses, as facts.
    pub(super) fn new(puzzle: &Puzzle<G>, variables: Variables) -> (Self, Trail<Cause>) {
        let (nodes, values) = Nodes::new(puzzle, variables);
        let (spots, mut paths) = (nodes.spots.clone(), PathForest::new(values.len()));
        let mut trail = Trail::new(values);
        trail.work = spots.spot_count() as u64 / 4;
        for (cell, &clue) in spots.cells().zip(&puzzle.clues) {
            if let Clue::Count(lines) = clue {
                paths.require(lines, spots.around(cell).into_iter().map(Spot::index));
            }
        }
        if puzzle.has_marks() {
            for (edge, &mark) in spots.edges().zip(&puzzle.edges) {
                if mark != Mark::Unknown {
                    trail.assign_fact(Literal::new(edge.index(), mark == Mark::Line));
                }
                if mark == Mark::Line {
                    paths.require(1, [edge.index()]);
                }
            }
        }
        (Self { nodes, paths, cuts: CutFinder::new(spots.spot_count()) }, trail)
    }

    /// Tells the four nodes of an edge, and the paths, of its value.
    #[inline(always)]
    pub(super) fn propagate_edge(
        &mut self,
        literal: Literal,
        trail: &mut Trail<Cause>,
    ) -> Result<(), Cause> {
        let edge = Spot::from_index(literal.variable());
        self.nodes.apply_rules_at(edge, trail)?;
        if literal.is_yes() { self.extend_path(edge, trail) } else { Ok(()) }
    }

    /// Joins a new line, and crosses the edge that would close its path too soon.
    #[inline(always)]
    pub(super) fn extend_path(
        &mut self,
        line: Spot,
        trail: &mut Trail<Cause>,
    ) -> Result<(), Cause> {
        let spots = &self.nodes.spots;
        let [first, second] = spots.ends(line);
        let sides = [self.paths.from(first.index()), self.paths.from(second.index())];
        if sides[0].1 == second.index() {
            return Err(Cause::Loop(line));
        }
        let path = self.paths.join(line.index(), sides);
        if let Some(gap) = spots.between(Spot::from_index(sides[0].1), Spot::from_index(sides[1].1))
            && trail.is_open(gap.index())
            && !self.paths.completes(path, gap.index())
        {
            trail.imply(Literal::new(gap.index(), false), Cause::Path(path));
        }
        Ok(())
    }

    pub(super) fn inspect(&mut self, trail: &mut Trail<Cause>) -> Result<(), Cause> {
        if self.cuts.finds_cut(&self.nodes, trail) { Err(Cause::Cut) } else { Ok(()) }
    }

    /// The path that the line of a [`Cause::Loop`] closes.
    pub(super) fn closed_by(&self, line: Spot) -> PathId {
        self.paths.from(self.nodes.spots.ends(line)[0].index()).0
    }

    /// Whether the loop that a line closes meets every clue and holds every given line.
    pub(super) fn is_solved_by(&self, line: Spot) -> bool {
        self.paths.completes(self.closed_by(line), line.index())
    }

    /// For each spot, whether it is a line of the loop that this line closes.
    pub(super) fn draw_loop(&self, line: Spot) -> Vec<bool> {
        let mut drawn = vec![false; self.nodes.spots.spot_count()];
        self.paths.draw(self.closed_by(line), &mut drawn);
        drawn[line] = true;
        drawn
    }

    #[inline(always)]
    pub(super) fn explain(&mut self, cause: Cause, trail: &Trail<Cause>, out: &mut Vec<Variable>) {
        match cause {
            Cause::Node(..) | Cause::Neighbours { .. } | Cause::Alike(..) => {
                G::Rules::explain(&self.nodes, cause, trail, out)
            }
            Cause::Colours(edge) => {
                let [first, second] = self.nodes.spots.flanks(edge);
                out.extend([edge.index(), first.index(), second.index()]);
            }

            Cause::Path(path) => self.paths.list(path, out),
            Cause::Loop(line) => {
                out.push(line.index());
                self.paths.list(self.closed_by(line), out);
            }
            Cause::Cut => out.extend(&self.cuts.causes),
            Cause::Facts => {}
        }
    }
}
