//! The next move from a player's own marks, or what stands in its way.

mod choose;
mod plan;

use serde::{Deserialize, Serialize, Serializer, ser::SerializeStruct};

use self::{choose::Chooser, plan::Argued};
use super::{Board, Deducible, StepOn, reason::mark_name};
use crate::{
    Beat, Card, Change, Kind, Mark, Place, Step,
    base::{beat::Explanation, job::Job, message::Message, step::Changes, verdict::Verdict},
};

/// What a hint leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Goal {
    /// The simplest move, which is often a cross.
    Move,
    /// A new mark of the kind that a player is after, with only the crosses that it needs.
    #[serde(rename = "line", alias = "star")]
    Mark,
    /// The same, but a hard argument comes alone, and after any crosses that have a lighter one.
    Argument,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    Move,
    Mistake,
    Solved,
    Ambiguous,
    Impossible,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub(crate) status: Status,
    /// The hardest technique behind a move, or `search` if none finds one.
    pub(crate) reason: Option<&'static str>,
    pub(crate) premises: Vec<Place>,
    pub(crate) changes: Vec<Change>,
    /// The marks that differ from the solution.
    pub(crate) mistakes: Vec<Place>,
    /// Where to look. For anything but a move, this and `action` repeat the sentence.
    pub(crate) look: Message,
    /// The headline.
    pub(crate) sentence: Message,
    /// The move.
    pub(crate) action: Message,
    pub(crate) outline: Vec<Card>,
    pub(crate) beats: Vec<Beat>,
}

impl Hint {
    /// Something that is not a move, in one beat.
    pub(crate) fn remark(status: Status, sentence: Message, mistakes: Vec<Place>) -> Self {
        let Explanation { beats, outline } =
            Explanation::of_beat(Beat::new(sentence.clone(), mistakes.clone()));
        let (look, action) = (sentence.clone(), sentence.clone());
        let (reason, premises, changes) = Default::default();
        Self { status, reason, premises, changes, mistakes, look, sentence, action, outline, beats }
    }

    fn of_move<B: Board>(argued: Argued<B>) -> Self {
        let Argued { steps, sentence, explanation, premises, changes } = argued;
        let marks = changes.iter().filter(|change| change.to == B::MARKS[0]).count();
        let crosses = changes.len() - marks;
        let action = match (marks, crosses) {
            (0, _) => "hint.crosses".to_owned(),
            (_, 0) => ["hint.", &mark_name(B::MARKS[0])].concat(),
            _ => ["hint.", &mark_name(B::MARKS[0]), "-and-crosses"].concat(),
        };
        // A search is harder than any technique.
        let hardness = |step: &&StepOn<B>| step.reason.technique().map(|it| it.tier).ok_or(());
        Self {
            status: Status::Move,
            reason: steps.iter().max_by_key(hardness).map(Step::reason),
            premises,
            changes,
            mistakes: Vec::new(),
            look: message!("hint.look", place = steps[0].reason.whereabouts()),
            sentence,
            action: message!(action, count = marks, crosses = crosses),
            outline: explanation.outline,
            beats: explanation.beats,
        }
    }
}

/// The object that `hint --json` prints.
impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Hint", 8)?;
        object.serialize_field("status", &self.status)?;
        object.serialize_field("reason", &self.reason)?;
        object.serialize_field("premises", &self.premises)?;
        object.serialize_field("changes", &self.changes)?;
        object.serialize_field("mistakes", &self.mistakes)?;
        object.serialize_field("text", &self.sentence.to_string())?;
        object
            .serialize_field("outline", &Vec::from_iter(self.outline.iter().map(Card::printed)))?;
        object.serialize_field("beats", &Vec::from_iter(self.beats.iter().map(Beat::printed)))?;
        object.end()
    }
}

/// Solves the clues exactly to judge the marks, then chooses a move.
pub(crate) struct HintJob<P: Deducible> {
    puzzle: P,
    goal: Goal,
    last_move: Option<Place>,
    solving: P::SolveJob,
    choosing: Option<(Chooser<P::Deducer>, P::Solution)>,
}

impl<P: Deducible> HintJob<P> {
    /// A last move that is not on the board counts for nothing.
    pub(crate) fn new(puzzle: &P, goal: Goal, last_move: Option<Place>) -> Self {
        let solving = puzzle.clues_only().solve_job();
        Self { puzzle: puzzle.clone(), goal, last_move, solving, choosing: None }
    }

    fn judge(&mut self, verdict: Verdict<P::Solution>) -> Option<Hint> {
        let remark =
            |status, key: &'static str| Some(Hint::remark(status, message!(key), Vec::new()));
        let solution = match verdict {
            Verdict::None => return remark(Status::Impossible, "hint.none"),
            Verdict::Multiple(..) => return remark(Status::Ambiguous, "hint.ambiguous"),
            Verdict::Unique(_) if self.puzzle.is_solved() => {
                return remark(Status::Solved, "hint.solved");
            }
            Verdict::Unique(solution) => solution,
        };
        let mistakes = self.puzzle.mistakes(&solution);
        if !mistakes.is_empty() {
            let sentence = message!("hint.mistake", count = mistakes.len());
            return Some(Hint::remark(Status::Mistake, sentence, mistakes));
        }
        let board = self.puzzle.board();
        let focus = self.last_move.and_then(|at| board.spot_at(at)).unwrap_or(board.spots()[0]);
        let sought = (self.goal != Goal::Move).then_some(P::Board::MARKS[0]);
        self.choosing = Some((Chooser::new(board, sought, focus), solution));
        None
    }
}

/// The nearest mark of the solution, which only a search finds. It rests on every clue.
fn searched_step<P: Deducible>(
    puzzle: &P,
    chooser: &Chooser<P::Deducer>,
    solution: &P::Solution,
) -> StepOn<P::Board> {
    let (board, to) = (&chooser.plan.board, P::Board::MARKS[0]);
    let missing = board.open_spots().filter(|&spot| P::mark_in(solution, board.place(spot)) == to);
    let spot = missing.min_by_key(|&spot| board.distance(chooser.focus, spot));
    let spot = spot.expect("the puzzle is not yet solved");
    let changes = Changes::from_slice(&[Change { at: board.place(spot), from: Mark::Unknown, to }]);
    let reason = board.reason("search.hint", spot).of_search(to, "search");
    Step { premises: puzzle.clue_places().into(), ..board.bare_step(Kind::Deduce, reason, changes) }
}

impl<P: Deducible> Job for HintJob<P> {
    type Output = Hint;

    fn advance(&mut self) -> Option<Hint> {
        let Some((chooser, solution)) = &mut self.choosing else {
            let verdict = self.solving.advance()?;
            return self.judge(verdict);
        };
        chooser.advance().then(|| {
            let best = chooser.best.take();
            let searched = || chooser.plan.weigh(searched_step(&self.puzzle, chooser, solution));
            let mut last = best.unwrap_or_else(searched);
            if self.goal == Goal::Argument {
                last = chooser.plan.one_argument(last);
            }
            Hint::of_move(chooser.plan.argue(last))
        })
    }

    fn progress(&self) -> f64 {
        if self.choosing.is_some() { 0.5 } else { self.solving.progress() / 2.0 }
    }
}
