//! The rules that every strategy shares: counting at a clue, degree at a vertex, and one loop only.
//!
//! Finding a rule and applying it cost a table look-up. Premises and words are a separate matter,
//! worked out only for a step that someone will see.

use super::{
    local::{Rule, local_rule},
    reason::Reason,
    state::Board,
};
use crate::{
    Kind, Mark, Step,
    base::step::Premises,
    reasoning::{Board as _, Grade},
    slitherlink::geometry::{
        shape::Shape,
        spots::{SideSet, Spot, Spots},
    },
};

/// A rule, and the cell, vertex or closing edge at which it applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub(crate) rule: Rule,
    pub(crate) at: Spot,
}

impl Finding {
    pub(crate) fn is_conflict(self) -> bool {
        self.rule >= Rule::ClueExceeded
    }
}

/// Which of the nodes that are due is looked at first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Precedence {
    /// Stays by the last move, so that the eye can follow.
    Newest,
    /// Spreads evenly from a supposition, and so meets the nearest conflict first.
    Oldest,
}

impl<G: Shape> Board<G> {
    /// The next counting or vertex rule, or failing that the next loop rule. It must be applied.
    #[inline]
    pub(crate) fn find(&mut self, order: Precedence) -> Option<Finding> {
        while let Some(at) = match order {
            Precedence::Newest => self.due.pop_back(),
            Precedence::Oldest => self.due.pop_front(),
        } {
            if let Some(rule) = local_rule(self.sites[at], self.sides[at]) {
                return Some(Finding { rule, at });
            }
        }
        self.find_loop_rule()
    }

    /// Every rule that applies now, on a board that breaks none.
    pub(crate) fn findings(&self) -> Vec<Finding> {
        let nodes = self.spots.cells().chain(self.spots.vertices());
        let rule_at = |at| Some(Finding { rule: local_rule(self.sites[at], self.sides[at])?, at });
        let ends = self.spots.vertices().filter(|&dot| self.paths.through(dot).ends[0] == dot);
        let gaps = ends.filter_map(|end| self.gap(self.paths.through(end)));
        let early = gaps.filter(|&gap| !self.would_solve(gap));
        nodes
            .filter_map(rule_at)
            .chain(early.map(|at| Finding { rule: Rule::EarlyLoop, at }))
            .collect()
    }

    fn find_loop_rule(&mut self) -> Option<Finding> {
        if let Some(at) = self.closed {
            return (!self.would_solve(at)).then_some(Finding { rule: Rule::WrongLoop, at });
        }
        let Some(&first_line) = self.lines.first() else {
            return self.is_full().then_some(Finding { rule: Rule::NoLoop, at: self.edges[0] });
        };
        let early = |at| Finding { rule: Rule::EarlyLoop, at };
        while let Some(gap) = self.gaps.pop() {
            if self.marks[gap] == Mark::Unknown && !self.would_solve(gap) {
                return Some(early(gap));
            }
        }
        // A gap is spared only while its path is the only one, and so holds the first line.
        let spared = self.gap(self.paths.through(self.ends(first_line)[0]));
        spared.filter(|&gap| !self.would_solve(gap)).map(early)
    }

    /// Whether the lines are one loop that meets every clue.
    pub(crate) fn is_solved(&self) -> bool {
        let broken = |&node: &Spot| {
            local_rule(self.sites[node], self.sides[node]) >= Some(Rule::ClueExceeded)
        };
        self.closed.is_some_and(|closer| self.would_solve(closer)) && !self.due.iter().any(broken)
    }

    /// Whether the loop that this edge closes holds every line and meets every clue.
    pub(crate) fn would_solve(&self, closer: Spot) -> bool {
        let supplied = if self.marks[closer] == Mark::Line { 0 } else { self.clues_beside(closer) };
        let path = self.paths.through(self.ends(closer)[0]);
        self.shortfall == supplied && path.lines as usize == self.lines.len()
    }

    #[inline]
    pub(crate) fn apply(&mut self, Finding { rule, at }: Finding) {
        let mark = match rule {
            Rule::ClueFull | Rule::VertexFull | Rule::VertexNoWay => Mark::Cross,
            Rule::ClueNeedsAll | Rule::VertexOneWay => Mark::Line,
            Rule::EarlyLoop => return self.set(at, Mark::Cross),
            _ => return,
        };
        for edge in self.edges_of(at, self.sides[at].unknown()) {
            self.set(edge, mark);
        }
    }

    /// Applies a finding, and tells of it.
    pub(crate) fn step(&mut self, finding: Finding) -> Step<Reason> {
        let (reason, premises) = match finding.rule {
            Rule::EarlyLoop | Rule::WrongLoop => self.explain_loop(finding),
            Rule::NoLoop => (self.reason("no-loop", finding.at), self.places(self.trail.clone())),
            _ => self.explain_node(finding),
        };
        let length = self.trail.len();
        self.apply(finding);
        let kind = if finding.is_conflict() { Kind::Conflict } else { Kind::Deduce };
        Step { kind, depth: self.depth(), reason, premises, changes: self.changes_since(length) }
    }

    /// Crosses what the loop of a solved board has left open, if anything.
    pub(crate) fn cross_round_loop(&mut self) -> Option<Step<Reason>> {
        let closer = self.closed.filter(|_| !self.is_full())?;
        let (length, mut reason) = (self.trail.len(), self.reason("loop-closed", closer));
        reason.code_line = Grade::Easy.name();
        self.cross_rest();
        let step = self.bare_step(Kind::Deduce, reason, self.changes_since(length));
        Some(Step { premises: self.places(self.lines.clone()), ..step })
    }

    fn explain_node(&self, Finding { rule, at }: Finding) -> (Reason, Premises) {
        let (sides, clue) = (self.sides[at], self.sites[at].clue());
        let (lines, crosses) = (sides.lines(), sides.crosses());
        let (count, all) = (usize::from(clue.unwrap_or(0)), sides.all().count_ones() as usize);
        let (key, edges, needed) = match rule {
            Rule::ClueFull if count == 0 => ("clue-full.zero", 0, 0),
            Rule::ClueFull => ("clue-full", lines, count),
            Rule::ClueNeedsAll if count == all => ("clue-needs-all.four", 0, 0),
            Rule::ClueNeedsAll => ("clue-needs-all", crosses, all - count),
            Rule::ClueExceeded => ("clue-exceeded", lines, count + 1),
            Rule::ClueStarved => ("clue-starved", crosses, all + 1 - count),
            Rule::VertexFull => ("vertex-full", lines, 2),
            Rule::VertexOneWay => ("vertex-one-way", lines | crosses, all - 1),
            Rule::VertexNoWay => ("vertex-no-way", crosses, all - 1),
            Rule::Branch => ("branch", lines, 3),
            _ => ("dead-end", lines | crosses, all),
        };
        let spots = clue.map(|_| at).into_iter().chain(self.edges_of(at, edges).take(needed));
        // A vertex is not a place, so a conflict there is marked on one of its lines.
        let about = self.edges_of(at, lines).next().filter(|_| clue.is_none()).unwrap_or(at);
        (self.reason_about(key, at, about), self.places(spots))
    }

    fn explain_loop(&self, Finding { rule, at }: Finding) -> (Reason, Premises) {
        let mut lines = self.lines_joined_to(at);
        let witness = self.objection(at, &lines);
        lines.retain(|&line| self.marks[line] == Mark::Line);
        let key = match (rule, witness.and_then(|spot| self.sites[spot].clue())) {
            (Rule::EarlyLoop, None) => "early-loop",
            (Rule::EarlyLoop, Some(_)) => "early-loop.clue",
            (_, None) => "wrong-loop",
            (_, Some(_)) => "wrong-loop.clue",
        };
        let reason = self.reason_about(key, at, witness.unwrap_or(at));
        (reason, self.places(lines.into_iter().chain(witness)))
    }

    /// An edge, and the lines that lead on from its first end, until they stop or come round.
    pub(crate) fn lines_joined_to(&self, edge: Spot) -> Vec<Spot> {
        let (mut lines, mut last, mut vertex) = (vec![edge], edge, self.ends(edge)[0]);
        while let Some(next) =
            self.edges_of(vertex, self.sides[vertex].lines()).find(|&next| next != last)
            && next != edge
        {
            lines.push(next);
            (last, vertex) = (next, self.beyond(next, vertex));
        }
        lines
    }

    /// Why a loop of just these edges is no solution: a line off it, or else a clue that it fails.
    /// Of those, the one nearest to `near`. A line that rests on a guess would need its own
    /// argument, so it comes last.
    pub(crate) fn objection(&self, near: Spot, edges: &[Spot]) -> Option<Spot> {
        let mut used = vec![false; self.sites.len()];
        edges.iter().for_each(|&edge| used[edge] = true);
        let distance = |&spot: &Spot| self.spots.distance(near, spot);
        let fails = |&cell: &Spot| {
            let lines = || self.spots.around(cell).into_iter().filter(|&edge| used[edge]).count();
            self.sites[cell].clue().is_some_and(|clue| usize::from(clue) != lines())
        };
        let since_guess = &self.trail[self.levels.first().map_or(self.trail.len(), |&at| at)..];
        let guessed = since_guess.iter().filter(|&&edge| self.marks[edge] == Mark::Line).count();
        let (certain, guessed) = self.lines.split_at(self.lines.len() - guessed);
        let stray =
            |lines: &[Spot]| lines.iter().copied().filter(|&it| !used[it]).min_by_key(distance);
        let failed = || self.spots.cells().filter(fails).min_by_key(distance);
        stray(certain).or_else(failed).or_else(|| stray(guessed))
    }
}
