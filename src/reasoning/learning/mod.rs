//! The `learning` strategy: the exact solver's own learner, run a phase at a time.
//!
//! The learner runs ahead by one phase, and the board in view catches up a step at a time.
//!
//! Solutions are visited without a clause for each (Gebser, Kaufmann, Neumann and Schaub), so that
//! memory stays flat. After one, the latest guess is tried the other way, and becomes a floor that
//! no backjump passes. A conflict at the floor turns the guess before it likewise.

mod graph;
pub(crate) mod view;
mod words;

use std::{fmt::Debug, sync::Arc, task::Poll};

pub(crate) use self::words::Motive;
use self::{
    graph::{marking, stored_clause},
    view::{Derivation, LearnedClause, LearningView},
};
use super::{Board, Reason, StepOn};
use crate::{
    Mark, Place,
    base::{
        figure::Figure,
        lab::{Chooser, Inspect, Steer},
        message::Message,
        solver::Solver,
    },
    clause_learning::{Antecedent, Learner, Lesson, Literal, Theory, Trail, Variable},
};

type ReasonOn<B> = Reason<<B as Board>::Wording>;

/// A theory whose every move can be shown on a board. A variable that is true has the board's first
/// mark.
pub(crate) trait Watched: Theory<Cause: Debug> + Clone + Debug {
    type Board: Board;

    fn place(&self, variable: Variable) -> Place;

    fn variable(&self, place: Place) -> Variable;

    /// Shows a value that a rule has forced, and any that follow it on the trail for the same cause.
    fn consequence(
        &self,
        trail: &Trail<Self::Cause>,
        literal: Literal,
        board: &mut Self::Board,
    ) -> StepOn<Self::Board>;

    /// Judges a board on which a rule has stopped propagation, or else a full one. Gives the conflict,
    /// and may add to the variables that it rests on. `None` is a solution.
    fn conflict(
        &self,
        trail: &Trail<Self::Cause>,
        cause: Option<Self::Cause>,
        causes: &mut Vec<Variable>,
        board: &mut Self::Board,
    ) -> Option<StepOn<Self::Board>>;

    /// The genre words these keys, and `backtrack` and `solved` too.
    fn guess_key(motive: Motive, is_first_mark: bool) -> &'static str;

    /// Gives a reason these words and figures in place of its own.
    fn told(
        reason: ReasonOn<Self::Board>,
        sentence: Message,
        figures: Vec<Figure>,
    ) -> ReasonOn<Self::Board>;

    fn open_level_on(board: &mut Self::Board);

    fn retract_on(board: &mut Self::Board);

    fn footprint(board: &Self::Board) -> usize;
}

/// What to do next. The board catches up with the trail before a decision or a conflict.
#[derive(Clone, Copy, Debug)]
enum Phase<C> {
    Propagate,
    Decide,
    Conflict(Antecedent<C>),
    Backjump(Lesson),
    /// No solution that is yet to be visited lies under the open guesses.
    GoBack,
    /// The guess just taken back is to be tried this other way.
    Turn(Literal),
}

#[derive(Clone, Debug)]
pub(crate) struct Learning<T: Watched> {
    learner: Learner<T>,
    /// Its trail is the start of the learner's.
    board: T::Board,
    phase: Phase<T::Cause>,
    /// The levels whose guess is being tried the other way. The last is the floor.
    turned: Vec<u32>,
    derivation: Option<Arc<Derivation>>,
    fired: Option<LearnedClause>,
    learned: u32,
}

impl<T: Watched> Learning<T> {
    /// The learner's facts are the board's marks, in the same order.
    pub(crate) fn new(mut learner: Learner<T>, board: T::Board) -> Self {
        let variables =
            board.spots().iter().map(|&spot| learner.theory.variable(board.place(spot)));
        learner.prefer(Vec::from_iter(variables.map(|variable| Literal::new(variable, true))));
        let phase = Phase::Propagate;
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

    /// `choose` gives the guess to make. If it gives none there is no step, and the view stays.
    fn take_step(
        &mut self,
        choose: impl FnOnce(&mut Self) -> Option<(Literal, Motive)>,
    ) -> Option<StepOn<T::Board>> {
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
    ) -> Option<StepOn<T::Board>> {
        loop {
            if matches!(self.phase, Phase::Decide | Phase::Conflict(_))
                && let Some(&literal) = self.learner.trail.literals().get(self.board.trail().len())
            {
                return Some(self.show_consequence(literal));
            }
            match self.phase {
                Phase::Propagate => {
                    let outcome = self.learner.propagate().and_then(|_| self.learner.inspect());
                    self.phase = outcome.map_or_else(Phase::Conflict, |()| Phase::Decide);
                }
                Phase::Decide if self.board.trail().len() == self.board.spots().len() => {
                    return Some(self.judge(None));
                }
                Phase::Decide => {
                    self.learner.tidy(false);
                    let (literal, motive) = choose(self)?;
                    return Some(self.guess(literal, motive));
                }
                Phase::Conflict(conflict) => return Some(self.judge(Some(conflict))),
                Phase::Backjump(lesson) => return Some(self.backjump(lesson)),
                Phase::GoBack => return self.go_back(),
                Phase::Turn(literal) => {
                    self.turned.push(self.board.depth() + 1);
                    return Some(self.guess(literal, Motive::Enumerating));
                }
            }
        }
    }

    fn guess(&mut self, literal: Literal, motive: Motive) -> StepOn<T::Board> {
        self.learner.guess(literal);
        self.phase = Phase::Propagate;
        words::guess::<T>(&mut self.board, marking(&self.learner, literal), motive)
    }

    /// Shows the next value on the trail.
    fn show_consequence(&mut self, literal: Literal) -> StepOn<T::Board> {
        let Antecedent::Clause(address) = self.learner.trail.antecedent(literal.variable()) else {
            return self.learner.theory.consequence(&self.learner.trail, literal, &mut self.board);
        };
        let clause = stored_clause(&mut self.learner, address, Some(literal));
        words::firing::<T>(&mut self.board, self.fired.insert(clause), false)
    }

    /// For whatever has stopped propagation, or else for a full board.
    fn judge(&mut self, stop: Option<Antecedent<T::Cause>>) -> StepOn<T::Board> {
        let mut causes = stop.map_or_else(Vec::new, |stop| self.learner.causes(stop));
        let cause = match stop {
            Some(Antecedent::Clause(address)) => {
                let clause = stored_clause(&mut self.learner, address, None);
                let step = words::broken_clause::<T>(&self.board, self.fired.insert(clause));
                return self.learn_from(&causes, step);
            }
            Some(Antecedent::Theory(cause)) => Some(cause),
            Some(Antecedent::Given) | None => None,
        };
        let Learner { theory, trail, .. } = &self.learner;
        let Some(mut step) = theory.conflict(trail, cause, &mut causes, &mut self.board) else {
            self.phase = Phase::GoBack;
            return words::solution(&mut self.board);
        };
        step.reason.code_line = "conflict";
        self.learn_from(&causes, step)
    }

    fn learn_from(
        &mut self,
        causes: &[Variable],
        mut conflict: StepOn<T::Board>,
    ) -> StepOn<T::Board> {
        self.phase = Phase::GoBack;
        if causes.iter().all(|&cause| self.learner.trail.level_of(cause) <= self.floor()) {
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
    fn backjump(&mut self, lesson: Lesson) -> StepOn<T::Board> {
        let derivation = self.derivation.as_deref().expect("a lesson has a derivation");
        if self.board.depth() > derivation.to_depth {
            return words::retraction::<T>(&mut self.board, Some(derivation));
        }
        self.learner.backjump(lesson, derivation.to_depth);
        self.phase = Phase::Propagate;
        words::firing::<T>(&mut self.board, self.fired.insert(derivation.clause.clone()), true)
    }

    fn go_back(&mut self) -> Option<StepOn<T::Board>> {
        let level = self.board.depth().checked_sub(1)?;
        let guess = self.learner.trail.guesses().last()?;
        self.learner.backtrack(level);
        if self.turned.pop_if(|turned| *turned > level).is_none() {
            self.phase = Phase::Turn(guess.negated());
        }
        Some(words::retraction::<T>(&mut self.board, None))
    }
}

impl<T: Watched> Solver for Learning<T> {
    type Reason = ReasonOn<T::Board>;

    fn size(&self) -> (usize, usize) {
        self.board.size()
    }

    fn starting_marks(&self) -> Vec<Mark> {
        self.board.starting_marks()
    }

    fn poll(&mut self) -> Poll<Option<StepOn<T::Board>>> {
        Poll::Ready(self.take_step(|this| Some((this.learner.choose()?, Motive::Searching))))
    }

    /// A guess may look over the whole board.
    fn polls_per_slice(&self) -> u32 {
        (50_000 / self.board.spots().len().max(1) as u32).clamp(1, 200)
    }

    fn footprint(&self) -> usize {
        self.learner.footprint() + 3 * T::footprint(&self.board)
    }
}

/// A person picks the place, which is tried with the first mark.
impl<T: Watched> Steer for Learning<T> {
    fn poll_steered(&mut self, choose: Chooser) -> Poll<Option<StepOn<T::Board>>> {
        Poll::Ready(self.take_step(|Self { learner, board, .. }| {
            let options: Vec<_> = board.open_spots().map(|spot| board.place(spot)).collect();
            let place = choose(&options).filter(|place| options.contains(place))?;
            Some((Literal::new(learner.theory.variable(place), true), Motive::Chosen))
        }))
    }
}

impl<T: Watched> Inspect for Learning<T> {}
