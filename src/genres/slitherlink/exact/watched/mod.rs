//! What the `learning` strategy shows of a Slitherlink's rules, in the textbook's words.

mod plain;
#[cfg(test)]
mod tests;

pub(crate) use self::plain::PlainTheory;
use super::nodes::Cause;
use crate::{
    Kind, Place, Step,
    base::{figure::Figure, message::Message, step::Changes},
    clause_learning::{Antecedent, Learner, Literal, Trail, Variable},
    reasoning::{
        Board as _,
        learning::{Learning, Motive, Watched},
    },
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
            shape::Shape,
            spots::{Spot, SpotNames},
        },
    },
};

pub(crate) fn learning<G: Shape>(puzzle: &Puzzle<G>) -> Learning<PlainTheory<G>> {
    let (theory, trail) = PlainTheory::new(puzzle);
    Learning::new(Learner::new(theory, trail), Board::new(puzzle))
}

impl<G: Shape> PlainTheory<G> {
    /// The board's spot for one of the learner's, whose margin may be narrower.
    fn in_view(&self, spot: Spot) -> Spot {
        G::Rules::widened(&self.rules.nodes.spots, spot)
    }

    fn finding_at(&self, node: Spot, board: &Board<G>) -> Finding {
        let at = self.in_view(node);
        let rule = local_rule(board.sites[at], board.sides[at]);
        Finding { rule: rule.expect("the learner and the board have the same rules"), at }
    }

    /// The oldest line that is not on the loop which this line closes.
    fn line_off_loop(&self, line: Spot, trail: &Trail<Cause>) -> Option<Variable> {
        let drawn = self.rules.draw_loop(line);
        let lines = trail.literals().iter().filter(|literal| literal.is_yes());
        lines.map(|line| line.variable()).find(|&edge| !drawn[edge])
    }
}

impl<G: Shape> Watched for PlainTheory<G> {
    type Board = Board<G>;

    fn place(&self, edge: Variable) -> Place {
        self.rules.nodes.spots.place(Spot::from_index(edge))
    }

    fn variable(&self, place: Place) -> Variable {
        self.rules.nodes.spots.spot_at(place).index()
    }

    fn consequence(
        &self,
        trail: &Trail<Cause>,
        literal: Literal,
        board: &mut Board<G>,
    ) -> Step<Reason> {
        let (finding, line) = match trail.antecedent(literal.variable()) {
            Antecedent::Theory(Cause::Node(node, _)) => (self.finding_at(node, board), "propagate"),
            _ => {
                let at = self.in_view(Spot::from_index(literal.variable()));
                (Finding { rule: Rule::EarlyLoop, at }, "early-loop")
            }
        };
        let mut step = board.step(finding);
        step.reason.code_line = line;
        step
    }

    /// A closed loop may be a solution, and a full board with none is not.
    fn conflict(
        &self,
        trail: &Trail<Cause>,
        cause: Option<Cause>,
        causes: &mut Vec<Variable>,
        board: &mut Board<G>,
    ) -> Option<Step<Reason>> {
        let finding = match cause {
            Some(Cause::Node(node, _)) => self.finding_at(node, board),
            Some(Cause::Loop(line)) => {
                if self.rules.is_solved_by(line) {
                    causes.push(self.line_off_loop(line, trail)?);
                }
                Finding { rule: Rule::WrongLoop, at: self.in_view(line) }
            }
            Some(_) => {
                let premises = causes.iter().map(|&edge| self.place(edge)).collect();
                let reason = board.reason("cut-off", board.edges[0]);
                return Some(Step {
                    premises,
                    ..board.bare_step(Kind::Conflict, reason, Changes::new())
                });
            }
            None => {
                causes.extend(trail.literals().iter().map(|cross| cross.variable()));
                Finding { rule: Rule::NoLoop, at: board.edges[0] }
            }
        };
        Some(board.step(finding))
    }

    fn guess_key(motive: Motive, is_line: bool) -> &'static str {
        match (motive, is_line) {
            (Motive::Chosen, _) => "try-line.chosen",
            (Motive::Searching, true) => "try-line.learning",
            (Motive::Searching, false) => "try-cross.learning",
            (Motive::Enumerating, true) => "try-line.other-way",
            (Motive::Enumerating, false) => "try-cross",
        }
    }

    fn told(reason: Reason, sentence: Message, figures: Vec<Figure>) -> Reason {
        reason.told(sentence, figures)
    }

    fn open_level_on(board: &mut Board<G>) {
        board.open_level();
    }

    fn retract_on(board: &mut Board<G>) {
        board.retract();
    }

    fn footprint(board: &Board<G>) -> usize {
        board.footprint()
    }
}
