//! The Rust interface of the release, commit d6093ae: if this file compiles, so do its users.
//!
//! It names every public item with its signature and traits. Items may be added.

use std::{
    fmt::{Debug, Display},
    hash::Hash,
    iter::FusedIterator,
    panic::{RefUnwindSafe, UnwindSafe},
};

use gridtrace::{
    Change, Error, Kind, Mark, Place, Step,
    queens::{self, Board, Solutions},
    slitherlink::{self, Puzzle, Solution, Verdict},
};
use serde::{Serialize, de::DeserializeOwned};

macro_rules! implements {
    ($($type:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn check<T>()
            where
                T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
                T: $($bounds)+,
            {
            }
            $(check::<$type>();)+
        };
    };
}

type QueensStep = Step<queens::Reason>;
type SlitherlinkStep = Step<slitherlink::Reason>;

implements!(Error => Eq + Display + std::error::Error);
implements!(Place => Copy + Ord + Hash + Serialize + DeserializeOwned);
implements!(Mark => Copy + Eq + Hash + Serialize + DeserializeOwned);
implements!(Kind, Change => Copy + Eq + Serialize);
implements!(QueensStep, SlitherlinkStep => PartialEq + Serialize);
implements!(queens::Reason, slitherlink::Reason => PartialEq);
implements!(Board, Puzzle, Solution, Verdict => Eq);
implements!(queens::Strategy => Copy + Eq + Default);
implements!(slitherlink::Strategy => Copy + Eq);
implements!(Solutions => FusedIterator<Item = Vec<usize>>);
implements!(queens::Steps => FusedIterator<Item = QueensStep>);
implements!(slitherlink::Steps => FusedIterator<Item = SlitherlinkStep>);

const _: fn(usize) -> Result<Board, Error> = Board::new;
const _: fn(&str) -> Result<Board, Error> = Board::parse;
const _: fn(&Board) -> usize = Board::size;
const _: fn(&Board) -> Option<Vec<usize>> = Board::solve;
const _: fn(&Board) -> Result<u128, Error> = Board::count;
const _: fn(&Board) -> Result<Solutions, Error> = Board::solutions;
const _: fn(&Board, queens::Strategy) -> Result<queens::Steps, Error> = Board::steps;

const _: fn(&str) -> Result<Puzzle, Error> = Puzzle::parse;
const _: fn(&Puzzle) -> Puzzle = Puzzle::without_marks;
const _: fn(&Puzzle) -> Vec<String> = Puzzle::clue_rows;
const _: fn(&Puzzle) -> Verdict = Puzzle::solve;
const _: fn(&Puzzle, slitherlink::Strategy) -> slitherlink::Steps = Puzzle::steps;
const _: fn(&Solution) -> Vec<String> = Solution::inside_rows;

macro_rules! has_step_methods {
    ($($step:ty),+) => {$(
        const _: fn(&$step) -> Kind = <$step>::kind;
        const _: fn(&$step) -> u32 = <$step>::depth;
        const _: fn(&$step) -> &'static str = <$step>::reason;
        const _: fn(&$step) -> &[Place] = <$step>::premises;
        const _: fn(&$step) -> &[Change] = <$step>::changes;
        const _: fn(&$step) -> String = <$step>::text;
    )+};
}

has_step_methods!(QueensStep, SlitherlinkStep);

// Users may match these without a wildcard, so they can gain no variant or field.
const _: fn(Place) -> (u16, u16) = |place| match place {
    Place::Cell(row, col) | Place::Horizontal(row, col) | Place::Vertical(row, col) => (row, col),
};
const _: fn(Kind) = |kind| match kind {
    Kind::Deduce | Kind::Guess | Kind::Conflict | Kind::Retract | Kind::Solution => (),
};
const _: fn(Verdict) -> Vec<Solution> = |verdict| match verdict {
    Verdict::None => vec![],
    Verdict::Unique(only) => vec![only],
    Verdict::Multiple(first, second) => vec![first, second],
};
const _: fn(Place, Mark, Mark) -> Change = |at, from, to| Change { at, from, to };
const _: fn(u64) -> [queens::Strategy; 3] = |seed| {
    [queens::Strategy::Textbook, queens::Strategy::Forward, queens::Strategy::Repair { seed }]
};

#[test]
fn enums_keep_their_numbers_order_and_defaults() {
    use Mark::*;
    let marks = [Unknown, Line, Cross, Inside, Outside, Empty, Queen, Attacked, Blocked];
    assert_eq!(marks.map(|mark| mark as u8), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
    let kinds = [Kind::Deduce, Kind::Guess, Kind::Conflict, Kind::Retract, Kind::Solution];
    assert_eq!(kinds.map(|kind| kind as u8), [0, 1, 2, 3, 4]);
    assert!([Place::Cell(9, 9), Place::Horizontal(1, 1), Place::Vertical(0, 0)].is_sorted());
    assert_eq!(queens::Strategy::default(), queens::Strategy::Textbook);
}

/// The command line stops at the first solution, but the library and the page go on.
#[test]
fn steps_past_the_first_solution_stay_the_same() {
    use slitherlink::Strategy::{Human, Textbook};
    let released = [
        (".../.../...", Textbook, 2223, 175112263),
        (".../.../...", Human, 1930, 1561120974),
        ("3..../..2../.1.../...3.", Textbook, 17349, 3190691846),
        ("3..../..2../.1.../...3.", Human, 5438, 2620919746),
        ("322.3/....2/120.3/.33..", Textbook, 77, 1786741290),
        ("322.3/....2/120.3/.33..", Human, 36, 578152777),
    ];
    let now = released.map(|(clues, strategy, ..)| {
        let (mut count, mut hash) = (0, 0_u32);
        for step in Puzzle::parse(clues).unwrap().steps(strategy) {
            let frozen = (step.kind(), step.depth(), step.reason(), step.changes());
            let bytes = serde_json::to_vec(&frozen).unwrap().into_iter();
            hash = bytes.fold(hash, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
            count += 1;
        }
        (clues, strategy, count, hash)
    });
    assert_eq!(now, released);
}
