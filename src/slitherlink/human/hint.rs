//! The next move from a player's own marks, or what stands in its way.

use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{
    Human,
    argument::{by_mark, line_if, mark_phrase},
};
use crate::{
    Change, Kind, Mark, Place, Step,
    base::{
        job::Job,
        message::Message,
        step::{Explain, Figure},
    },
    slitherlink::{
        Puzzle, Reason, Solution, Verdict,
        board::{
            backtrack::{Tactic, Thought},
            state::Board,
        },
        check::is_solved,
        exact::SolveJob,
        geometry::lattice::Spot,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-values", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    Move,
    Mistake,
    Solved,
    Ambiguous,
    Impossible,
}

/// It serialises as the JSON object that `slitherlink hint --json` prints.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub(crate) status: Status,
    /// The technique behind a move, or `search` if none finds one.
    pub(crate) reason: Option<&'static str>,
    pub(crate) premises: Vec<Place>,
    pub(crate) changes: Vec<Change>,
    /// The lines and crosses that differ from the solution. Shading is the player's own affair.
    pub(crate) mistakes: Vec<Place>,
    /// Where to look. For anything but a move, this and `action` repeat the sentence.
    pub(crate) look: Message,
    /// Why.
    pub(crate) sentence: Message,
    /// The move.
    pub(crate) action: Message,
    pub(crate) figures: Vec<Figure>,
    /// The what-if that leads up to the move. It leaves the board as it was.
    pub(crate) chain: Vec<Step<Reason>>,
}

impl Hint {
    fn remark(status: Status, sentence: Message) -> Self {
        let (premises, changes, mistakes, figures, chain) = Default::default();
        let (reason, look, action) = (None, sentence.clone(), sentence.clone());
        Self { status, reason, premises, changes, mistakes, look, sentence, action, figures, chain }
    }

    fn of_step(step: Step<Reason>, chain: Vec<Step<Reason>>) -> Self {
        let lines = step.changes.iter().filter(|change| change.to == Mark::Line).count();
        let crosses = step.changes.len() - lines;
        let action = match (lines, crosses) {
            (1.., 1..) => "hint.both",
            _ => by_mark(step.changes[0].to, ["hint.lines", "hint.crosses"]),
        };
        Self {
            reason: Some(step.reason()),
            look: message!("hint.look", place = step.reason.whereabouts()),
            action: message!(action, lines = lines, crosses = crosses),
            figures: step.reason.figures(),
            premises: step.premises.to_vec(),
            changes: step.changes.to_vec(),
            chain,
            ..Self::remark(Status::Move, step.reason.sentence())
        }
    }
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Hint", 6)?;
        object.serialize_field("status", &self.status)?;
        object.serialize_field("reason", &self.reason)?;
        object.serialize_field("premises", &self.premises)?;
        object.serialize_field("changes", &self.changes)?;
        object.serialize_field("mistakes", &self.mistakes)?;
        object.serialize_field("text", &self.sentence.to_string())?;
        object.end()
    }
}

/// Solves the clues exactly to judge the marks, then asks the human strategy for one move.
pub(crate) struct HintJob {
    puzzle: Puzzle,
    solving: SolveJob,
    thinking: Option<(Solution, Human)>,
}

impl HintJob {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let solving = SolveJob::new(&puzzle.without_marks());
        Self { puzzle: puzzle.clone(), solving, thinking: None }
    }

    fn judge(&mut self, verdict: Verdict) -> Option<Hint> {
        let (puzzle, grid) = (&self.puzzle, self.puzzle.grid);
        let solution = match verdict {
            Verdict::Unique(solution) => solution,
            Verdict::None => return Some(Hint::remark(Status::Impossible, message!("hint.none"))),
            Verdict::Multiple(..) => {
                return Some(Hint::remark(Status::Ambiguous, message!("hint.ambiguous")));
            }
        };
        let wrong =
            grid.edges().filter(|&edge| puzzle.edges[edge] == line_if(!solution.has_line(edge)));
        let mistakes: Vec<_> = wrong.map(|edge| grid.edge_place(edge)).collect();
        if !mistakes.is_empty() {
            let sentence = message!("hint.mistake", count = mistakes.len());
            return Some(Hint { mistakes, ..Hint::remark(Status::Mistake, sentence) });
        }
        if is_solved(puzzle) {
            return Some(Hint::remark(Status::Solved, message!("hint.solved")));
        }
        self.thinking = Some((solution, Human::new(Board::new(puzzle))));
        None
    }
}

/// The move that only a search finds. It rests on every clue.
fn searched_step(board: &mut Board, edge: Spot, solution: &Solution) -> Step<Reason> {
    let (lattice, length) = (board.lattice, board.trail.len());
    let numbered = solution.grid.edge_at(lattice.place(edge)).expect("a guess is on the board");
    let mark = line_if(solution.has_line(numbered));
    board.set(edge, mark);
    let sentence =
        message!("hint.search", place = lattice.phrase(edge), proved = mark_phrase(mark));
    Step {
        kind: Kind::Deduce,
        depth: 0,
        reason: board.reason("search", edge).told(sentence, Vec::new()),
        premises: board.places(lattice.cells().filter(|&cell| board.sites[cell].clue().is_some())),
        changes: board.changes_since(length),
    }
}

impl Job for HintJob {
    type Output = Hint;

    fn advance(&mut self) -> Option<Hint> {
        let Some((solution, human)) = &mut self.thinking else {
            let verdict = self.solving.advance()?;
            return self.judge(verdict);
        };
        // Once a what-if has begun, the rest of it needs no more thought.
        let mut chain = Vec::new();
        loop {
            let step = match human.think() {
                Thought::Pending => return None,
                Thought::Step(step) => step,
                Thought::Stuck(edge) => searched_step(human.board_mut(), edge, solution),
                Thought::Solved | Thought::Refutation(_) => {
                    unreachable!("the marks are part of the solution, and not all of it")
                }
            };
            if (step.kind, step.depth) == (Kind::Deduce, 0) {
                return Some(Hint::of_step(step, chain));
            }
            chain.push(step);
        }
    }

    fn progress(&self) -> f64 {
        if self.thinking.is_some() { 0.5 } else { self.solving.progress() / 2.0 }
    }
}
