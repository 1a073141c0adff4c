//! The `learning` strategy: the exact solver's own learner, run a phase at a time.
//!
//! The learner runs ahead by one phase, and the board in view catches up a step at a time.
//!
//! Solutions are visited without a clause for each (Gebser, Kaufmann, Neumann and Schaub), so that
//! memory stays flat. After one, the latest guess is tried the other way, and becomes a floor that
//! no backjump passes. A conflict at the floor turns the guess before it likewise.

mod graph;
mod plain;
#[cfg(test)]
mod tests;
pub(crate) mod view;
mod words;

use std::{sync::Arc, task::Poll};

use self::{
    graph::{PlainLearner, marking, stored_clause},
    plain::PlainTheory,
    view::{Derivation, LearnedClause, LearningView},
    words::Motive,
};
use super::nodes::Cause;
use crate::{
    Mark, Step,
    base::{
        lab::{Chooser, Steer},
        solver::Solver,
    },
    clause_learning::{Antecedent, Learner, Lesson, Literal, Variable},
    reasoning::Board as _,
    slitherlink::{
        Puzzle,
        board::{
            local::{Rule, local_rule},
            reason::Reason,
            rules::Finding,
            state::Board,
        },
        exact::NodeRules,
        geometry::{
            grid::Grid,
            shape::Shape,
            spots::{Spot, SpotNames, Spots},
        },
    },
};

/// What to do next. The board catches up with the trail before a decision or a conflict.
#[derive(Clone, Copy, Debug)]
enum Phase {
    Propagate,
    Decide,
    Conflict(Antecedent<Cause>),
    Backjump(Lesson),
    /// No solution that is yet to be visited lies under the open guesses.
    GoBack,
    /// The guess just taken back is to be tried this other way.
    Turn(Literal),
}

#[derive(Clone, Debug)]
pub(crate) struct Learning<G: Shape = Grid> {
    learner: PlainLearner<G>,
    /// Its trail is the start of the learner's.
    board: Board<G>,
    phase: Phase,
    /// The levels whose guess is being tried the other way. The last is the floor.
    turned: Vec<u32>,
    derivation: Option<Arc<Derivation>>,
    fired: Option<LearnedClause>,
    learned: u32,
}

impl<G: Shape> Learning<G> {
    pub(crate) fn new(puzzle: &Puzzle<G>) -> Self {
        let (theory, trail) = PlainTheory::new(puzzle);
        let lines = theory.rules.nodes.spots.edges().map(|edge| Literal::new(edge.index(), true));
        let mut learner = Learner::new(theory, trail);
        learner.prefer(lines);
        let (board, phase) = (Board::new(puzzle), Phase::Propagate);
        Self {
            learner,
            board,
            phase,
            turned: Vec::new(),
            derivation: None,
            fired: None,
            learned: 0,
        }
    }

    /// What there is to show of the step that was taken last.
    pub(crate) fn view(&self) -> LearningView {
        let derivation = self.derivation.as_deref().cloned();
        LearningView { derivation, fired: self.fired.clone(), learned: self.learned }
    }

    fn floor(&self) -> u32 {
        self.turned.last().copied().unwrap_or(0)
    }

    /// The board's spot for one of the learner's, whose margin may be narrower.
    fn in_view(&self, spot: Spot) -> Spot {
        G::Rules::widened(&self.learner.theory.rules.nodes.spots, spot)
    }

    fn finding_at(&self, node: Spot) -> Finding {
        let at = self.in_view(node);
        let rule = local_rule(self.board.sites[at], self.board.sides[at]);
        Finding { rule: rule.expect("the learner and the board have the same rules"), at }
    }

    /// `choose` gives the guess to make. If it gives none there is no step, and the view stays.
    fn take_step(
        &mut self,
        choose: impl FnOnce(&mut Self) -> Option<(Literal, Motive)>,
    ) -> Option<Step<Reason>> {
        let view = (self.fired.take(), self.derivation.clone());
        if !matches!(self.phase, Phase::Backjump(_)) {
            self.derivation = None;
        }
        let step = self.advance(choose);
        if step.is_none() {
            (self.fired, self.derivation) = view;
        }
        step
    }

    fn advance(
        &mut self,
        choose: impl FnOnce(&mut Self) -> Option<(Literal, Motive)>,
    ) -> Option<Step<Reason>> {
        loop {
            if matches!(self.phase, Phase::Decide | Phase::Conflict(_))
                && let Some(&literal) = self.learner.trail.literals().get(self.board.trail.len())
            {
                return Some(self.show_consequence(literal));
            }
            match self.phase {
                Phase::Propagate => {
                    let outcome = self.learner.propagate().and_then(|_| self.learner.inspect());
                    self.phase = outcome.map_or_else(Phase::Conflict, |()| Phase::Decide);
                }
                Phase::Decide if self.board.is_full() => return Some(self.no_loop()),
                Phase::Decide => {
                    self.learner.tidy(false);
                    let (literal, motive) = choose(self)?;
                    return Some(self.guess(literal, motive));
                }
                Phase::Conflict(conflict) => return Some(self.judge(conflict)),
                Phase::Backjump(lesson) => return Some(self.backjump(lesson)),
                Phase::GoBack => return self.go_back(),
                Phase::Turn(literal) => {
                    self.turned.push(self.board.depth() + 1);
                    return Some(self.guess(literal, Motive::Enumerating));
                }
            }
        }
    }

    fn guess(&mut self, literal: Literal, motive: Motive) -> Step<Reason> {
        self.learner.guess(literal);
        self.phase = Phase::Propagate;
        words::guess(&mut self.board, marking(&self.learner, literal), motive)
    }

    /// Shows a value on the trail, and any others that the same rule gave with it.
    fn show_consequence(&mut self, literal: Literal) -> Step<Reason> {
        let (finding, line) = match self.learner.trail.antecedent(literal.variable()) {
            Antecedent::Clause(address) => {
                let clause = stored_clause(&mut self.learner, address, Some(literal));
                return words::firing(&mut self.board, self.fired.insert(clause), false);
            }
            Antecedent::Theory(Cause::Node(node, _)) => (self.finding_at(node), "propagate"),
            _ => {
                let at = self.in_view(Spot::from_index(literal.variable()));
                (Finding { rule: Rule::EarlyLoop, at }, "early-loop")
            }
        };
        words::rule(&mut self.board, finding, line)
    }

    /// A closed loop may be a solution. Anything else that stops propagation is a conflict.
    fn judge(&mut self, conflict: Antecedent<Cause>) -> Step<Reason> {
        let mut causes = self.learner.causes(conflict);
        let step = match conflict {
            Antecedent::Clause(address) => {
                let clause = stored_clause(&mut self.learner, address, None);
                words::broken_clause(&self.board, self.fired.insert(clause))
            }
            Antecedent::Theory(Cause::Node(node, _)) => {
                let finding = self.finding_at(node);
                words::rule(&mut self.board, finding, "conflict")
            }
            Antecedent::Theory(Cause::Loop(line)) => {
                if self.learner.theory.rules.is_solved_by(line) {
                    let Some(stray) = self.line_off_loop(line) else {
                        self.phase = Phase::GoBack;
                        return words::solution(&mut self.board);
                    };
                    causes.push(stray);
                }
                let finding = Finding { rule: Rule::WrongLoop, at: self.in_view(line) };
                words::rule(&mut self.board, finding, "conflict")
            }
            _ => {
                let place = |&edge: &Variable| marking(&self.learner, Literal::new(edge, true)).0;
                words::cut(&self.board, causes.iter().map(place).collect())
            }
        };
        self.learn_from(&causes, step)
    }

    /// The oldest line that is not on the loop which this line closes.
    fn line_off_loop(&self, line: Spot) -> Option<Variable> {
        let drawn = self.learner.theory.rules.draw_loop(line);
        let lines = self.learner.trail.literals().iter().filter(|literal| literal.is_yes());
        lines.map(|line| line.variable()).find(|&edge| !drawn[edge])
    }

    fn no_loop(&mut self) -> Step<Reason> {
        let finding = Finding { rule: Rule::NoLoop, at: self.board.edges[0] };
        let step = words::rule(&mut self.board, finding, "conflict");
        let crosses: Vec<_> =
            self.learner.trail.literals().iter().map(|it| it.variable()).collect();
        self.learn_from(&crosses, step)
    }

    fn learn_from(&mut self, causes: &[Variable], mut conflict: Step<Reason>) -> Step<Reason> {
        self.phase = Phase::GoBack;
        if causes.iter().all(|&edge| self.learner.trail.level_of(edge) <= self.floor()) {
            return conflict;
        }
        let mut resolved = Vec::new();
        self.learner.blame(causes.iter().copied());
        let lesson =
            self.learner.learn(false, &mut resolved).expect("a cause lies above the floor");
        let depth = lesson.target.max(self.floor());
        let derivation = graph::derivation(&mut self.learner, lesson, causes, &resolved, depth);
        (self.phase, self.learned) = (Phase::Backjump(lesson), lesson.number);
        conflict.reason.code_line = "learn";
        self.derivation = Some(Arc::new(derivation));
        conflict
    }

    /// The learner stays at the conflict until the board has gone all the way back.
    fn backjump(&mut self, lesson: Lesson) -> Step<Reason> {
        let derivation = self.derivation.as_deref().expect("a lesson has a derivation");
        if self.board.depth() > derivation.to_depth {
            return words::retraction(&mut self.board, Some(derivation));
        }
        self.learner.backjump(lesson, derivation.to_depth);
        self.phase = Phase::Propagate;
        words::firing(&mut self.board, self.fired.insert(derivation.clause.clone()), true)
    }

    fn go_back(&mut self) -> Option<Step<Reason>> {
        let level = self.board.depth().checked_sub(1)?;
        let guess = self.learner.trail.guesses().last()?;
        self.learner.backtrack(level);
        if self.turned.pop_if(|turned| *turned > level).is_none() {
            self.phase = Phase::Turn(guess.negated());
        }
        Some(words::retraction(&mut self.board, None))
    }
}

impl<G: Shape> Solver for Learning<G> {
    type Reason = Reason;

    fn size(&self) -> (usize, usize) {
        self.board.spots.size()
    }

    fn starting_marks(&self) -> Vec<Mark> {
        self.board.slots()
    }

    fn poll(&mut self) -> Poll<Option<Step<Reason>>> {
        Poll::Ready(self.take_step(|this| Some((this.learner.choose()?, Motive::Searching))))
    }

    /// A guess looks over the whole board for a cut.
    fn polls_per_slice(&self) -> u32 {
        (50_000 / self.board.edges.len() as u32).clamp(1, 200)
    }

    fn footprint(&self) -> usize {
        self.learner.footprint() + 3 * self.board.footprint()
    }
}

/// A person picks the edge, which is tried as a line.
impl<G: Shape> Steer for Learning<G> {
    fn poll_steered(&mut self, choose: Chooser) -> Poll<Option<Step<Reason>>> {
        Poll::Ready(self.take_step(|Self { learner, board, .. }| {
            let options: Vec<_> = board.open_spots().map(|edge| board.spots.place(edge)).collect();
            let place = choose(&options).filter(|place| options.contains(place))?;
            let edge = learner.theory.rules.nodes.spots.spot_at(place);
            Some((Literal::new(edge.index(), true), Motive::Chosen))
        }))
    }
}
