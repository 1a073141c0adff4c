//! What is asked of a program for Star Battle: any solution of each board.

use super::{
    Puzzle,
    formats::mark_rows,
    puzzle::Unit,
    rules::{self, faults},
};
use crate::{
    Error, Mark, Verdict,
    base::message::Message,
    judge::{Exercise, Fault, Finding, Question, Trial, printed, tables, within},
};

const SIDE_LIMIT: usize = 10;

/// The stars and regions of each board. On those of four and five rows, a search that leaves out
/// one of the rules has false solutions to find, from the left or from the right.
const CASES: [(usize, &str); 14] = [
    (1, "A"),
    (1, "AAAA/BBAA/CBDD/CCCC"),
    (1, "AAAA/AABB/CCBD/DDDD"),
    (1, "AABB/BBBB/CCDD/CDDD"),
    (1, "AABB/AAAA/CCDD/CCCD"),
    (1, "AABBC/BBBDC/BBBDD/EEDDD/EDDDD"),
    (1, "AABBB/AABBB/ACBBB/ADDEE/ADDDD"),
    (1, "AABBBB/AABBCB/DDDCCC/EEDDCC/EECCCC/EFFCCC"),
    (1, "AAAAAAA/BBAAAAA/BBCCDEE/BBCCDEE/BBBBEEE/BFBEEEE/FFBEEEG"),
    (1, "AAAAABBB/CCCAABBB/CCCCDBBB/CCECDBBB/CCCCDFFB/CCCCDFFF/GGGGFFHH/GGGGFFHH"),
    (2, "ABBBBBBC/AADDCCCC/AADDCCCE/AADFEEEE/AFFFGEEE/HHFFGGEE/HHFFGGEG/HHFFFGGG"),
    (
        1,
        "AAAABBCCC/AAAAACCCC/AAADCCCCC/AAEFFGCCC/AEEFFGGGG/EEEFFGGGG/HEEEFGGGG/HEEEEIGGG/HEEEEIIGG",
    ),
    (
        2,
        "AAAABBBBB/CAAABBBBD/CCCEEBBBD/CCCEDDDDD/CCFEEEEDD/GGFFFFFHH/GGGGFFFHH/GGGGIIIHH/GGGIIIHHH",
    ),
    (
        1,
        "AABBBBCCCC/ABBBCCCCCC/DDBBCCCEEE/DDEEEEEEEE/DEEFEEEEEE/FFFFEGEEEE/FFFFFGHHII/FJFFGGHHII/FJJJGGGJJJ/JJJJJJJJJJ",
    ),
];

pub(crate) struct Stars {
    up_to: usize,
}

pub(crate) enum Answer {
    Placed(Vec<Mark>),
    NoSolution,
    Unreadable(Fault),
}

impl Stars {
    pub(crate) fn new(up_to: usize) -> Result<Self, Error> {
        within(up_to, SIDE_LIMIT).map(|up_to| Self { up_to })
    }
}

/// Each row's regions, and beside them its stars.
fn drawing(puzzle: &Puzzle, marks: &[Mark]) -> String {
    let rows = puzzle.region_rows().into_iter().zip(mark_rows(puzzle, marks));
    rows.map(|(regions, stars)| format!("{regions}   {}\n", stars.replace('x', "."))).collect()
}

impl Exercise for Stars {
    type Case = Puzzle;
    type Answer = Answer;

    fn cases(&self) -> Vec<Puzzle> {
        let cases = CASES.into_iter().map(|(stars, rows)| Puzzle::drawn(stars, rows));
        cases.filter(|puzzle| puzzle.side <= self.up_to).collect()
    }

    fn question(&self, puzzle: &Puzzle) -> Question {
        let (stars, regions) = (puzzle.stars(), puzzle.region_rows());
        Question {
            input: format!("{} {stars}\n{}\n", puzzle.side, regions.join("\n")),
            argument: format!("{stars}/{}", regions.join("/")),
            name: message!("judge.board", rows = regions.join("/")),
            record: serde_json::json!({ "stars": stars, "regions": regions }),
        }
    }

    fn is_small(&self, _: &Puzzle) -> bool {
        false
    }

    fn read(&self, puzzle: &Puzzle, output: &str) -> Answer {
        let cell = |symbol| {
            "*★☆⭐SQ1"
                .contains(symbol)
                .then_some(true)
                .or(".·_-xX0".contains(symbol).then_some(false))
        };
        let tables = tables::tables(&tables::lines(output), puzzle.side, puzzle.side, cell);
        let mark = |is_star| if is_star { Mark::Star } else { Mark::Unknown };
        let boards =
            tables.into_iter().map(|table| table.into_iter().map(mark).collect::<Vec<_>>());
        match boards.rev().min_by_key(|marks| faults(puzzle, marks).len()) {
            Some(marks) if faults(puzzle, &marks).is_empty() => Answer::Placed(marks),
            _ if printed::says_no_solution(output) => Answer::NoSolution,
            Some(marks) => Answer::Placed(marks),
            None => Answer::Unreadable(Fault::unreadable(message!("judge.stars.form"), output)),
        }
    }

    fn fault(&self, puzzle: &Puzzle, answer: &Answer, _: &[Trial<Self>]) -> Option<Fault> {
        let fault = match answer {
            Answer::Unreadable(fault) => return Some(fault.clone()),
            Answer::NoSolution => Fault::new(Finding::Wrong, message!("judge.found-none")),
            Answer::Placed(marks) => {
                Fault::new(Finding::Wrong, faults(puzzle, marks).first()?.message(puzzle))
                    .showing("judge.its-answer", drawing(puzzle, marks))
            }
        };
        let (Verdict::Unique(solution) | Verdict::Multiple(solution, _)) = puzzle.solve() else {
            unreachable!("every case has a solution")
        };
        Some(fault.showing("judge.a-solution", drawing(puzzle, &solution.marks())))
    }

    fn cause(&self, failed: &Trial<Self>, _: &[Trial<Self>]) -> Option<Message> {
        let puzzle = &failed.case;
        let marks = match failed.answer.as_ref().ok()? {
            Answer::Placed(marks) => marks,
            Answer::NoSolution => return Some(message!("judge.gives-up")),
            Answer::Unreadable(_) => return None,
        };
        let count = marks.iter().filter(|&&mark| mark == Mark::Star).count();
        Some(message!(match *faults(puzzle, marks).first()? {
            _ if count == 0 => "judge.gives-up",
            _ if count == puzzle.side && puzzle.stars > 1 => "judge.stars.one-only",
            rules::Fault::Touching(one, other) if puzzle.beside(one).all(|it| it != other) =>
                "judge.stars.corner",
            rules::Fault::Touching(..) => "judge.stars.side",
            rules::Fault::Outside(_) => return None,
            rules::Fault::TooMany(unit, _) | rules::Fault::TooFew(unit, _) => match unit {
                Unit::Row(_) => "judge.stars.row",
                Unit::Column(_) => "judge.stars.column",
                Unit::Region(_) => "judge.stars.region",
            },
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::testing::judged;

    #[test]
    fn every_case_has_a_solution_and_its_mirror_image_is_caught() {
        let program = |argument: &str, is_mirrored: bool| {
            let puzzle = Puzzle::drawn(argument[..1].parse().unwrap(), &argument[2..]);
            let (Verdict::Unique(it) | Verdict::Multiple(it, _)) = puzzle.solve() else {
                panic!("{argument}")
            };
            let mut rows = mark_rows(&puzzle, &it.marks());
            rows.iter_mut()
                .filter(|_| is_mirrored)
                .for_each(|row| *row = row.chars().rev().collect());
            format!("Solved in 0.1 s:\n{}\n", rows.join("\n").replace('x', ". "))
        };
        let report =
            |is_mirrored| judged(Stars::new(SIDE_LIMIT).unwrap(), |it| program(it, is_mirrored));
        assert_eq!((report(false).finding, report(false).passed), (Finding::Correct, CASES.len()));
        assert!(
            report(true).text().ends_with("the stars of each region."),
            "{}",
            report(true).text()
        );
    }
}
