//! What is asked of a program: any loop that solves each board, or that none does.

use super::{Rule, answer::lines_in, cases, rules::broken_rules};
use crate::{
    Error, Verdict,
    base::message::Message,
    judge::{Exercise, Fault, Finding, Question, Trial, printed, within},
    slitherlink::{Puzzle, Solution, formats::typed::drawing, geometry::grid::Grid},
};

const SIDE_LIMIT: usize = 20;

pub(crate) struct Slitherlink {
    up_to: usize,
}

pub(crate) enum Answer {
    /// The puzzle with the program's lines on it.
    Drawn(Puzzle),
    NoSolution,
    /// It has a row for each column.
    Turned,
    Unreadable(Fault),
}

impl Slitherlink {
    pub(crate) fn new(up_to: usize) -> Result<Self, Error> {
        within(up_to, SIDE_LIMIT).map(|up_to| Self { up_to })
    }
}

pub(super) fn any_solution(puzzle: &Puzzle) -> Option<Solution> {
    match puzzle.solve() {
        Verdict::None => None,
        Verdict::Unique(solution) | Verdict::Multiple(solution, _) => Some(solution),
    }
}

impl Exercise for Slitherlink {
    type Case = Puzzle;
    type Answer = Answer;

    fn cases(&self) -> Vec<Puzzle> {
        cases::up_to(self.up_to)
    }

    fn question(&self, puzzle: &Puzzle) -> Question {
        let (Grid { rows, cols }, clues) = (puzzle.grid, puzzle.clue_rows());
        let argument = clues.join("/");
        Question {
            input: format!("{rows} {cols}\n{}\n", clues.join("\n")),
            name: message!("judge.board", rows = argument.clone()),
            record: serde_json::json!({ "rows": rows, "cols": cols, "clues": clues }),
            argument,
        }
    }

    fn is_small(&self, puzzle: &Puzzle) -> bool {
        puzzle.clues.len() <= 6
    }

    fn read(&self, puzzle: &Puzzle, output: &str) -> Answer {
        let Grid { rows, cols } = puzzle.grid;
        let is_turned =
            || lines_in(output, &Puzzle::blank(Grid { rows: cols, cols: rows })).is_some();
        match lines_in(output, puzzle) {
            Some(drawn) if broken_rules(&drawn).is_empty() => Answer::Drawn(drawn),
            _ if printed::says_no_solution(output) => Answer::NoSolution,
            Some(drawn) => Answer::Drawn(drawn),
            None if is_turned() => Answer::Turned,
            None => {
                Answer::Unreadable(Fault::unreadable(message!("judge.slitherlink.form"), output))
            }
        }
    }

    fn fault(&self, puzzle: &Puzzle, answer: &Answer, _: &[Trial<Self>]) -> Option<Fault> {
        let wrong = |sentence| Fault::new(Finding::Wrong, sentence);
        let fault = match answer {
            Answer::Unreadable(fault) => return Some(fault.clone()),
            Answer::Turned => wrong(message!("judge.slitherlink.turned")),
            Answer::NoSolution => {
                any_solution(puzzle).map(|_| wrong(message!("judge.found-none")))?
            }
            Answer::Drawn(drawn) => {
                let (_, sentence) = broken_rules(drawn).into_iter().next()?;
                wrong(sentence).showing("judge.its-answer", drawing::write(drawn))
            }
        };
        Some(match any_solution(puzzle) {
            Some(solution) => fault.showing(
                "judge.a-solution",
                drawing::write(&Puzzle { edges: solution.edges(), ..puzzle.clone() }),
            ),
            None => {
                Fault { sentence: message!("judge.unsolvable", fault = fault.sentence), ..fault }
            }
        })
    }

    fn cause(&self, failed: &Trial<Self>, trials: &[Trial<Self>]) -> Option<Message> {
        let failures: Vec<_> =
            trials.iter().filter(|it| it.fault(self, trials).is_some()).collect();
        let only_on = |is_such: fn(&Puzzle) -> bool| {
            failures.len() > 2 && failures.iter().all(|it| is_such(&it.case))
        };
        let is_oblong = |puzzle: &Puzzle| puzzle.grid.rows != puzzle.grid.cols;
        let is_stopped = matches!(&failed.answer, Err(fault) if fault.finding != Finding::Crash);
        let key = match &failed.answer {
            _ if is_stopped => return None,
            Ok(Answer::Turned) => "judge.slitherlink.oblong",
            // The first oblong boards hold no other trap.
            _ if only_on(is_oblong) && failed.case.clues.len() == 2 => "judge.slitherlink.oblong",
            Ok(Answer::NoSolution) => "judge.gives-up",
            Ok(Answer::Drawn(drawn)) => match broken_rules(drawn).first()?.0 {
                Rule::SomeLoop if failures.iter().all(|it| any_solution(&it.case).is_none()) => {
                    "judge.slitherlink.unsolvable"
                }
                Rule::SomeLoop => "judge.slitherlink.empty",
                Rule::OneLoop => "judge.slitherlink.several",
                Rule::NoTouching => "judge.slitherlink.touching",
                Rule::NoLooseEnd => "judge.slitherlink.loose-end",
                Rule::EnoughLines => "judge.slitherlink.early",
                Rule::NoMoreLines => "judge.slitherlink.too-many",
            },
            _ if only_on(|puzzle| any_solution(puzzle).is_none()) => "judge.slitherlink.unsolvable",
            _ => return None,
        };
        Some(message!(key))
    }
}
