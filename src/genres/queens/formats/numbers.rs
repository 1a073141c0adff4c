//! Boards given by numbers: the column of each row's queen (`2 4 1 3`, with -1 for none yet), or
//! each queen's row and column (`(0, 1), (1, 3), …`). They may count from 0 or from 1.

use super::{
    outline::Block,
    setup::{Entry, Listing, SQUARE_LIMIT, Setup},
    symbols::words,
};
use crate::{Mark, base::message::Message, queens::square::Square};

const NO_QUEEN: i32 = -1;

/// A board's size, and its numbers as written.
struct Numbered {
    size: usize,
    numbers: Vec<i32>,
}

/// Columns below 10 may be run together, as in `15863724`.
fn numbers_in(line: &str) -> Result<Vec<i32>, Message> {
    let number = |word: &str| {
        word.strip_suffix(".0").unwrap_or(word).parse().map_err(|_| {
            let found: String = word.escape_debug().take(24).collect();
            message!("queens.not-a-column", found = found)
        })
    };
    match words(line).collect::<Vec<_>>()[..] {
        [word] => word.split_inclusive(|_| true).map(number).collect(),
        ref several => several.iter().copied().map(number).collect(),
    }
}

pub(super) fn read(blocks: &[Block]) -> Option<Listing> {
    // A matrix has no digit above 1, but for a slip.
    let lines = || blocks.iter().flatten();
    let is_columns =
        |line: &&&str| line.contains(|c| ('2'..='9').contains(&c)) && !line.contains(['Q', 'q']);
    // One line is no matrix, unless it is long enough to be a whole one.
    let is_short = |line: &&str| numbers_in(line).is_ok_and(|it| it.len() < 16);
    let is_lone = lines().count() == 1 && lines().all(is_short);
    if !is_lone && 2 * lines().filter(is_columns).count() < lines().count().max(1) {
        return None;
    }
    let all_have = |length| lines().all(|line| numbers_in(line).is_ok_and(|it| it.len() == length));
    let has_pairs = lines().count() > 2 && all_have(2);
    let joined = |block: &Block| block.iter().flat_map(|line| numbers_in(line)).flatten().collect();
    let boards: Vec<Result<Numbered, Message>> = if has_pairs {
        blocks.iter().map(joined).flat_map(paired_boards).map(Ok).collect()
    } else if all_have(1) {
        blocks.iter().map(joined).map(Numbered::of_columns).map(Ok).collect()
    } else {
        lines().map(|line| numbers_in(line).map(Numbered::of_columns)).collect()
    };

    // A whole list counts one way, so one faulty board cannot change how it is read.
    let holding = |number: fn(&Numbered) -> i32| {
        boards.iter().flatten().filter(|board| board.numbers.contains(&number(board))).count()
    };
    let (from_zero, from_one) = (holding(|_| 0), holding(|board| board.size as i32));
    let first = i32::from(from_one > from_zero);
    let setups = boards.into_iter().map(|board| board?.setup(first, has_pairs));
    let mut listing = Listing::of(setups.collect());
    if from_zero + from_one == 0 && listing.boards.iter().any(Result::is_ok) {
        listing.warnings.push(message!("queens.counted-from-zero"));
    }
    Some(listing)
}

/// A run of pairs is one board, or several in a row of the size that its numbers span.
fn paired_boards(numbers: Vec<i32>) -> Vec<Numbered> {
    let pairs = numbers.len() / 2;
    let highest = numbers.iter().max().map_or(0, |&highest| highest.max(0) as usize);
    let span = highest + usize::from(numbers.contains(&0));
    let is_list = span > 3 && pairs.is_multiple_of(span);
    let size = if is_list { span } else { span.max(pairs) };
    numbers
        .chunks(2 * size.min(pairs))
        .map(|run| Numbered { size, numbers: run.to_vec() })
        .collect()
}

impl Numbered {
    fn of_columns(numbers: Vec<i32>) -> Self {
        Self { size: numbers.len(), numbers }
    }

    fn setup(&self, first: i32, has_pairs: bool) -> Entry {
        let size = self.size;
        if size > SQUARE_LIMIT {
            return Err(message!("queens.marked-limit", size = size, limit = SQUARE_LIMIT));
        }
        let on_board = |index: usize| {
            let number = self.numbers[index];
            let at = usize::try_from(number.saturating_sub(first)).ok().filter(|&at| at < size);
            at.ok_or_else(|| {
                let (found, first) = (number.to_string(), first as usize);
                let (place, last) = (index + 1, first + size - 1);
                message!(
                    "queens.off-board",
                    found = found,
                    place = place,
                    first = first,
                    last = last
                )
            })
        };
        let mut setup = Setup::empty(size);
        for index in (0..self.numbers.len()).step_by(1 + usize::from(has_pairs)) {
            let square = match has_pairs {
                true => Square::new(on_board(index)?, on_board(index + 1)?),
                false if self.numbers[index] == NO_QUEEN => continue,
                false => Square::new(index, on_board(index)?),
            };
            setup.marks.push((square, Mark::Queen));
        }
        setup.marks.sort_by_key(|&(square, _)| square);
        setup.marks.dedup();
        Ok(setup)
    }
}
