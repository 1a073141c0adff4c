//! The next move from a player's own marks, or what stands in its way.

mod choose;
mod plan;

use serde::{Serialize, Serializer, ser::SerializeStruct};

pub(crate) use self::choose::Goal;
use self::{
    choose::Chooser,
    plan::{Argued, tier_of},
};
use super::argument::line_if;
use crate::Beat;
use crate::Change;
use crate::Mark;
use crate::Place;
use crate::Verdict;
use crate::base::job::Job;
use crate::base::message::Message;
use crate::base::step::Explain;
use crate::slitherlink::Puzzle;
use crate::slitherlink::Solution;
use crate::slitherlink::board::pointer::pointer;
use crate::slitherlink::board::script::by_mark;
use crate::slitherlink::board::state::Board;
use crate::slitherlink::check::is_solved;
use crate::slitherlink::exact::SolveJob;
use crate::slitherlink::geometry::grid::Grid;
use crate::slitherlink::geometry::shape::Shape;
use crate::slitherlink::geometry::spots::SpotNames;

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
    /// The lines, crosses and shaded cells that differ from the solution.
    pub(crate) mistakes: Vec<Place>,
    /// Where to look. For anything but a move, this and `action` repeat the sentence.
    pub(crate) look: Message,
    /// The headline.
    pub(crate) sentence: Message,
    /// The move.
    pub(crate) action: Message,
    pub(crate) beats: Vec<Beat>,
}

impl Hint {
    /// Something that is not a move, in one beat.
    pub(crate) fn remark(status: Status, sentence: Message, mistakes: Vec<Place>) -> Self {
        let beats = vec![Beat::new(sentence.clone(), mistakes.clone())];
        let (look, action) = (sentence.clone(), sentence.clone());
        let (reason, premises, changes) = Default::default();
        Self { status, reason, premises, changes, mistakes, look, sentence, action, beats }
    }

    fn of_move<G: Shape>(
        Argued { steps, beats, premises, changes }: Argued,
        spots: &G::Spots,
    ) -> Self {
        let lines = changes.iter().filter(|change| change.to == Mark::Line).count();
        let crosses = changes.len() - lines;
        let action = match (lines, crosses) {
            (1.., 1..) => "hint.both",
            _ => by_mark(changes[0].to, ["hint.lines", "hint.crosses"]),
        };
        let line = changes.iter().find(|change| change.to == Mark::Line);
        let sentence = match (&steps[..], line) {
            ([_, _, ..], Some(line)) => {
                let place = pointer(spots, spots.spot_at(line.at), None, true);
                message!("hint.crosses-first", count = crosses, place = place)
            }
            _ => steps[0].reason.sentence(),
        };
        Self {
            status: Status::Move,
            reason: steps.iter().max_by_key(|step| tier_of::<G>(step)).map(|step| step.reason()),
            premises,
            changes,
            mistakes: Vec::new(),
            look: message!("hint.look", place = steps[0].reason.whereabouts()),
            sentence,
            action: message!(action, lines = lines, crosses = crosses),
            beats,
        }
    }
}

/// The object that `slitherlink hint --json` prints.
impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Hint", 7)?;
        object.serialize_field("status", &self.status)?;
        object.serialize_field("reason", &self.reason)?;
        object.serialize_field("premises", &self.premises)?;
        object.serialize_field("changes", &self.changes)?;
        object.serialize_field("mistakes", &self.mistakes)?;
        object.serialize_field("text", &self.sentence.to_string())?;
        object.serialize_field("beats", &Vec::from_iter(self.beats.iter().map(Beat::printed)))?;
        object.end()
    }
}

/// Solves the clues exactly to judge the marks, then chooses a move.
pub(crate) struct HintJob<G: Shape = Grid> {
    puzzle: Puzzle<G>,
    goal: Goal,
    last_move: Option<Place>,
    solving: SolveJob<G>,
    chooser: Option<Chooser<G>>,
}

impl<G: Shape> HintJob<G> {
    /// A last move that is not on the board counts for nothing.
    pub(crate) fn new(puzzle: &Puzzle<G>, goal: Goal, last_move: Option<Place>) -> Self {
        let (solving, grid) = (SolveJob::new(&puzzle.clues_only()), &puzzle.grid);
        let last_move =
            last_move.filter(|&at| grid.cell_at(at).is_some() || grid.edge_at(at).is_some());
        Self { puzzle: puzzle.clone(), goal, last_move, solving, chooser: None }
    }

    fn judge(&mut self, verdict: Verdict<Solution<G>>) -> Option<Hint> {
        let remark = |status, sentence| Some(Hint::remark(status, sentence, Vec::new()));
        let solution = match verdict {
            Verdict::None => return remark(Status::Impossible, message!("hint.none")),
            Verdict::Multiple(..) => {
                return remark(Status::Ambiguous, message!("hint.ambiguous"));
            }
            Verdict::Unique(_) if is_solved(&self.puzzle) => {
                return remark(Status::Solved, message!("hint.solved"));
            }
            Verdict::Unique(solution) => solution,
        };
        let mistakes = mistakes(&self.puzzle, &solution);
        if !mistakes.is_empty() {
            let sentence = message!("hint.mistake", count = mistakes.len());
            return Some(Hint::remark(Status::Mistake, sentence, mistakes));
        }
        let board = Board::new(&self.puzzle);
        let focus = self.last_move.map_or(board.edges[0], |place| board.spots.spot_at(place));
        self.chooser = Some(Chooser::new(board, solution, self.goal, focus));
        None
    }
}

fn mistakes<G: Shape>(
    Puzzle { grid, edges, shades, .. }: &Puzzle<G>,
    solution: &Solution<G>,
) -> Vec<Place> {
    let edges = grid.edges().filter(|&edge| edges[edge] == line_if(!solution.has_line(edge)));
    let wrong_shade = |cell| if solution.inside[cell] { Mark::Outside } else { Mark::Inside };
    let cells = grid.cells().filter(|&cell| shades[cell] == wrong_shade(cell));
    edges.map(|edge| grid.edge_place(edge)).chain(cells.map(|cell| grid.cell_place(cell))).collect()
}

impl<G: Shape> Job for HintJob<G> {
    type Output = Hint;

    fn advance(&mut self) -> Option<Hint> {
        let Some(chooser) = &mut self.chooser else {
            let verdict = self.solving.advance()?;
            return self.judge(verdict);
        };
        Some(Hint::of_move::<G>(chooser.advance()?, &self.puzzle.grid.spots()))
    }

    fn progress(&self) -> f64 {
        if self.chooser.is_some() { 0.5 } else { self.solving.progress() / 2.0 }
    }
}
