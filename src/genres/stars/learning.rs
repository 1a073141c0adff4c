//! What the `learning` strategy shows of the plain rules, in the words of the easy techniques.

use super::{
    Puzzle, Reason,
    board::Board,
    cells::Cells,
    exact::theory::{Cause, Rules, learner},
    finding::{Finding, Units},
};
use crate::{
    Mark, Place, Step,
    base::{figure::Figure, message::Message, spot::Spot},
    clause_learning::{Antecedent, Literal, Trail, Variable},
    reasoning::{
        Board as _,
        learning::{Learning, Motive, Watched},
    },
};

pub(super) fn learning(puzzle: &Puzzle) -> Learning<Rules> {
    Learning::new(learner(puzzle, true), Board::new(puzzle))
}

/// `forced` has the cells that the cause decides. With none, it is a conflict.
fn finding(board: &Board, cause: Cause, forced: Cells) -> Finding {
    let (view, is_conflict) = (board.view(), forced.is_empty());
    let at = |cell: u16| board.position(Spot(cell.into()));
    let (kind, unit, keys, mark) = match cause {
        Cause::Touching(one, other) if is_conflict => {
            return Finding::new(
                "touching",
                Mark::Unknown,
                [one, other].map(at).into_iter().collect(),
                Units::default(),
            );
        }
        Cause::Touching(star, _) => {
            let finding = Finding::new("neighbours", Mark::Cross, forced, Units::default());
            return Finding { group: Cells::one(at(star)), ..finding };
        }
        Cause::Full(kind, unit) => (kind, unit, ["full-unit", "too-many"], Mark::Cross),
        Cause::Last(kind, unit) => (kind, unit, ["last-cells", "no-room"], Mark::Star),
        Cause::Packed { .. } | Cause::Small(..) | Cause::Starved => {
            unreachable!("the plain rules have no such cause")
        }
    };
    let unit = Units::one(kind.into(), unit.into());
    let (mark, cells) =
        if is_conflict { (Mark::Unknown, view.cells(unit)) } else { (mark, forced) };
    let count = if mark == Mark::Star { forced.len() as i16 } else { view.need(unit) };
    Finding { count, ..Finding::new(keys[usize::from(is_conflict)], mark, cells, unit) }
}

impl Watched for Rules {
    type Board = Board;

    fn place(&self, cell: Variable) -> Place {
        Place::Cell((cell / self.layout.side) as u16, (cell % self.layout.side) as u16)
    }

    fn variable(&self, place: Place) -> Variable {
        place.slot(self.layout.side, self.layout.side)
    }

    fn consequence(
        &self,
        trail: &Trail<Cause>,
        literal: Literal,
        board: &mut Board,
    ) -> Step<Reason> {
        let cause_of = |literal: &Literal| match trail.antecedent(literal.variable()) {
            Antecedent::Theory(Cause::Touching(star, _)) => Some(Cause::Touching(star, star)),
            Antecedent::Theory(cause) => Some(cause),
            _ => None,
        };
        let cause = cause_of(&literal).expect("a rule has forced it");
        let alike = trail.literals()[board.trail().len()..]
            .iter()
            .take_while(|it| cause_of(it) == Some(cause));
        let forced = alike.map(|it| board.position(Spot::from_index(it.variable()))).collect();
        let finding = finding(board, cause, forced);
        let step = board.step_for(finding, "propagate");
        board.apply(&finding);
        step
    }

    fn conflict(
        &self,
        _: &Trail<Cause>,
        cause: Option<Cause>,
        _: &mut Vec<Variable>,
        board: &mut Board,
    ) -> Option<Step<Reason>> {
        Some(board.step_for(finding(board, cause?, Cells::default()), "conflict"))
    }

    fn guess_key(motive: Motive, is_star: bool) -> &'static str {
        match (motive, is_star) {
            (Motive::Chosen, _) => "try-star.chosen",
            (Motive::Searching, true) => "try-star.learning",
            (Motive::Searching, false) => "try-cross.learning",
            (Motive::Enumerating, true) => "try-star.other-way",
            (Motive::Enumerating, false) => "try-cross.other-way",
        }
    }

    fn told(mut reason: Reason, sentence: Message, figures: Vec<Figure>) -> Reason {
        reason.wording.tell(sentence, figures);
        reason
    }

    fn open_level_on(board: &mut Board) {
        board.open_level();
    }

    fn retract_on(board: &mut Board) {
        board.retract();
    }

    fn footprint(board: &Board) -> usize {
        board.footprint()
    }
}
