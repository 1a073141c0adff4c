//! What is asked of a program for N-Queens: all solutions, one, or their number, for each N.

mod cause;
#[cfg(test)]
mod tests;
mod totals;

use std::collections::BTreeSet;

use super::{
    Board,
    formats::{self, Setup},
    review::{self, MISSING_LIMIT},
};
use crate::{
    Error,
    base::{job::Job, message::Message},
    judge::{Exercise, Fault, Finding, Question, Trial, printed, within},
};

/// Up to here the sizes tell the usual bugs apart, and even a search with no test is quick.
const LARGEST_SMALL: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expect {
    All,
    One,
    Count,
}

impl Expect {
    pub(crate) const NAMED: &[(&str, Self)] =
        &[("all", Self::All), ("one", Self::One), ("count", Self::Count)];
}

pub(crate) struct Queens {
    up_to: usize,
    expect: Expect,
}

/// What a program printed for one size.
pub(crate) struct Printed {
    text: String,
    /// Each board, or why it could not be read.
    boards: Vec<Result<Setup, Message>>,
    /// Its whole numbers, but for timings.
    figures: Vec<u64>,
}

impl Queens {
    pub(crate) fn new(up_to: usize, expect: Expect) -> Result<Self, Error> {
        let limit = match expect {
            Expect::All => MISSING_LIMIT,
            Expect::Count => 17,
            Expect::One => 100,
        };
        within(up_to, limit).map(|up_to| Self { up_to, expect })
    }
}

impl Exercise for Queens {
    type Case = usize;
    type Answer = Printed;

    fn cases(&self) -> Vec<usize> {
        (1..=self.up_to).collect()
    }

    fn question(&self, &size: &usize) -> Question {
        let name = message!("judge.queens.case", size = size);
        Question {
            input: format!("{size}\n"),
            argument: size.to_string(),
            name,
            record: size.into(),
        }
    }

    fn is_small(&self, &size: &usize) -> bool {
        size <= LARGEST_SMALL
    }

    fn read(&self, &size: &usize, output: &str) -> Printed {
        let listing = formats::find_answers(output, Some(size));
        let boards = listing.map_or(Vec::new(), |it| it.boards);
        Printed { text: output.into(), boards, figures: formats::whole_numbers(output) }
    }

    fn fault(&self, &size: &usize, printed: &Printed, trials: &[Trial<Self>]) -> Option<Fault> {
        match size {
            _ if self.expect == Expect::Count => totals::fault(size, printed, trials),
            1 => one_square_fault(printed, trials),
            2 | 3 if printed::says_no_solution(&printed.text) => None,
            // A program that finds nothing may print its board as it was left.
            2 | 3 => printed
                .readable()
                .filter(|it| it.queens().count() > 0)
                .find_map(|it| wrong_board(it, size)),
            _ => self.boards_fault(size, printed, trials),
        }
    }

    fn cause(&self, failed: &Trial<Self>, trials: &[Trial<Self>]) -> Option<Message> {
        let key = match failed.fault(self, trials)?.finding {
            Finding::Wrong if self.expect == Expect::Count => totals::cause(trials),
            Finding::Wrong => cause::of_boards(self, trials),
            Finding::Unreadable => totals::are_right(trials).then_some("judge.queens.counts-only"),
            _ => None,
        };
        key.map(|key| message!(key))
    }
}

impl Printed {
    fn readable(&self) -> impl Iterator<Item = &Setup> + Clone {
        self.boards.iter().flatten()
    }

    /// Its text but for timings and the size, to hold against another size's.
    fn wording(&self, size: usize) -> Vec<String> {
        let words = self.text.split_whitespace().filter(|word| !word.contains("0."));
        words.map(|word| word.replace(&size.to_string(), "1").replace('2', "1")).collect()
    }

    /// Whether it says that there is no solution: in words, by an empty list, or by silence.
    fn is_denial(&self) -> bool {
        let last = self.text.trim().lines().next_back().unwrap_or("");
        ["", "None", "null", "False", "false"].contains(&last)
            || self.text.contains("[]")
            || printed::says_no_solution(&self.text)
    }
}

fn printed_for(size: usize, trials: &[Trial<Queens>]) -> Option<&Printed> {
    trials.get(size - 1)?.answer.as_ref().ok()
}

/// Whether the program has shown that its boards can be read, so that none means that it found none.
fn is_legible(trials: &[Trial<Queens>]) -> bool {
    trials
        .iter()
        .skip(1)
        .flat_map(|it| &it.answer)
        .any(|it| it.readable().any(|board| board.size > 3))
}

/// Whether it prints for this size what it prints for N = 2, which has no solution. That says
/// nothing of a program whose every output is unreadable, unless it has a total of 0.
fn is_as_for_two(printed: &Printed, size: usize, trials: &[Trial<Queens>]) -> bool {
    let has_zero = printed.figures.contains(&0);
    printed_for(2, trials).is_some_and(|two| {
        two.wording(2) == printed.wording(size) && (has_zero || is_legible(trials))
    })
}

fn solution_count(size: usize) -> u64 {
    Board::new(size).and_then(|board| board.count()).expect("the size is within the limits") as u64
}

fn drawing(setup: &Setup) -> String {
    let mut rows = vec![vec!["."; setup.size]; setup.size];
    setup.queens().for_each(|queen| rows[queen.row()][queen.col()] = "Q");
    rows.iter().map(|row| row.join(" ") + "\n").collect()
}

fn wrong_board(setup: &Setup, size: usize) -> Option<Fault> {
    let sentence = review::solution(setup, Board::new(size).ok().as_ref()).err()?;
    let shown = if setup.size <= 100 { drawing(setup) } else { String::new() };
    Some(Fault::new(Finding::Wrong, sentence).showing("judge.its-answer", shown))
}

fn found_none(size: usize) -> Fault {
    let columns =
        Board::new(size).ok().and_then(|board| super::solve::SolveJob::new(&board).finish());
    let shown = columns.map_or(String::new(), |columns| drawing(&Setup::of_columns(&columns)));
    Fault::new(Finding::Wrong, message!("judge.found-none")).showing("judge.a-solution", shown)
}

fn unreadable(printed: &Printed) -> Fault {
    Fault::unreadable(message!("judge.queens.form"), &printed.text)
}

/// One square has no shape to find it by, so the other sizes tell whether something was found.
fn one_square_fault(printed: &Printed, trials: &[Trial<Queens>]) -> Option<Fault> {
    if let Some(other) = printed.readable().find(|board| board.size > 3) {
        return wrong_board(other, 1);
    }
    let has_queen = printed.readable().any(Setup::is_solution);
    // Whatever leaves a queen off each larger board leaves off the only one.
    let is_short = |four: &Printed| {
        let is_one_short = |board: &Setup| board.size == 4 && board.queens().count() == 3;
        cause::is_emptied(four) || four.readable().count() > 1 && four.readable().all(is_one_short)
    };
    if printed_for(4, trials).is_some_and(is_short) {
        return wrong_board(&Setup { size: 1, marks: Vec::new() }, 1);
    }
    if printed.is_denial() && !has_queen || is_as_for_two(printed, 1, trials) {
        let is_mute = trials.iter().flat_map(|it| &it.answer).all(|it| it.text.trim().is_empty());
        let sentence = message!("judge.silent", advice = message!("judge.found-none"));
        return Some(if is_mute { Fault { sentence, ..found_none(1) } } else { found_none(1) });
    }
    let is_new = printed_for(2, trials).is_none_or(|two| two.wording(2) != printed.wording(1));
    let has_figure = printed.text.contains(['0', '1']);
    (!(has_queen || is_legible(trials) || is_new && has_figure)).then(|| unreadable(printed))
}

impl Queens {
    fn boards_fault(
        &self,
        size: usize,
        printed: &Printed,
        trials: &[Trial<Self>],
    ) -> Option<Fault> {
        let is_blank = |board: &Setup| board.queens().count() == 0;
        if printed.boards.is_empty()
            || printed.is_denial()
                && printed.boards.iter().all(|it| it.as_ref().is_ok_and(is_blank))
        {
            let is_none = printed.is_denial() || is_as_for_two(printed, size, trials);
            return Some(if is_none { found_none(size) } else { unreadable(printed) });
        }
        if let Some(fault) = printed.readable().find_map(|board| wrong_board(board, size)) {
            return Some(fault);
        }
        if let Some(cause) = printed.boards.iter().find_map(|board| board.clone().err()) {
            return Some(match review::is_misplaced(&cause) {
                true => Fault::new(Finding::Wrong, cause),
                false => Fault::unreadable(cause, &printed.text),
            });
        }
        if self.expect == Expect::One {
            return None;
        }
        let mut found = BTreeSet::new();
        if let Some(twice) = printed.readable().find(|board| !found.insert(columns(board))) {
            let fault = Fault::new(Finding::Wrong, message!("judge.queens.repeated"));
            return Some(fault.showing("judge.its-answer", drawing(twice)));
        }
        let missing = Board::new(size).ok()?.solutions().ok()?.find(|it| !found.contains(it))?;
        let sentence =
            message!("judge.queens.missing", count = found.len(), total = solution_count(size));
        Some(
            Fault::new(Finding::Wrong, sentence)
                .showing("judge.queens.missed", drawing(&Setup::of_columns(&missing))),
        )
    }
}

fn columns(board: &Setup) -> Vec<usize> {
    board.queens().map(|queen| queen.col()).collect()
}
