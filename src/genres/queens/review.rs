//! Marks a list of solutions, as a learner's program printed it: which are wrong, repeated or missing.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::{
    Board,
    board::{WATCH_LIMIT, clash},
    formats::{self, Listing, Setup},
    square::Square,
    symmetry::class_of,
};
use crate::{Error, Mark, base::message::Message};

/// All the solutions of a larger board take seconds to list, and more text than can be read.
pub(crate) const MISSING_LIMIT: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Judgement {
    Right,
    Wrong,
    Repeated,
    /// Its text could not be read, which says nothing against it.
    Unread,
}

/// One board of the list.
pub(crate) struct Marked {
    /// `None` if the text gives no board.
    pub(crate) setup: Option<Setup>,
    pub(crate) standing: Judgement,
    pub(crate) sentence: Message,
}

pub(crate) struct Review {
    /// The puzzle's, or else the commonest in the list.
    pub(crate) size: usize,
    pub(crate) boards: Vec<Marked>,
    /// By size, and then in textbook order. `None` if they were not looked for: the board is too
    /// large, the text is one board and no list, or a part of it could not be read.
    pub(crate) missing: Option<Vec<Vec<usize>>>,
    pub(crate) summary: Message,
    /// Whatever had to be assumed.
    pub(crate) warnings: Vec<Message>,
}

impl Review {
    /// Without a `puzzle`, each board is taken to answer the empty one of its size.
    pub(crate) fn of_text(text: &str, puzzle: Option<&Board>) -> Result<Self, Error> {
        Self::new(formats::read_answers(text, puzzle.map(Board::size))?, puzzle)
    }

    /// A text pasted over an `open` board, and whether it is an answer and not a board to open.
    pub(crate) fn of_pasted(text: &str, open: &Setup) -> Result<(Self, bool), Error> {
        // Queens that fill the board or clash are an attempt at it, and no part of the question.
        let is_attempt = open.queens().count() >= open.size || open.clash().is_some();
        let mut asked = open.clone();
        asked.marks.retain(|&(_, mark)| !is_attempt || mark == Mark::Blocked);
        let puzzle = Board::from_setup(&asked)?;
        let own =
            formats::read(text).ok().map(|(setup, _)| setup).filter(|it| it.size <= WATCH_LIMIT);
        let listing = formats::read_answers(text, (!puzzle.is_plain()).then_some(open.size))
            .or_else(|refusal| formats::read_all(text).map_err(|_| refusal))?;
        let fits = listing.boards.iter().flatten().any(|setup| setup.size == open.size);
        let is_heeded = fits && !puzzle.is_plain();
        let is_full =
            |setup: &Setup| setup.marks.len() == setup.size && setup.queens().count() == setup.size;
        let is_answer = listing.boards.len() > 1
            || own.as_ref().map_or(listing.boards.iter().flatten().any(is_full), |it| {
                is_heeded && is_full(it)
            });
        let mut review = Self::new(listing, is_heeded.then_some(&puzzle))?;
        if is_answer && !fits {
            review.warnings.push(message!(
                "review.other-size",
                size = review.size,
                open = open.size
            ));
        }
        Ok((review, is_answer))
    }

    pub(crate) fn new(listing: Listing, puzzle: Option<&Board>) -> Result<Self, Error> {
        let mut sizes: BTreeMap<usize, usize> = BTreeMap::new();
        for setup in listing.boards.iter().flatten() {
            *sizes.entry(puzzle.map_or(setup.size, Board::size)).or_insert(0) += 1;
        }
        let commonest = sizes.iter().max_by_key(|&(_, count)| count).map(|(&size, _)| size);
        let Some(size) = commonest else {
            let cause = listing.boards.into_iter().find_map(Result::err);
            return Err(cause.map_or(message!("review.no-board"), unread).into());
        };
        Board::new(size)?;
        let mut found: BTreeMap<Vec<usize>, usize> = BTreeMap::new();
        let mut boards = Vec::new();
        for (entry, number) in listing.boards.into_iter().zip(1..) {
            let columns = entry.as_ref().map(|setup| solution(setup, puzzle));
            let first = columns.map(|it| it.map(|key| *found.entry(key).or_insert(number)));
            let (standing, sentence) = match first {
                Err(fault) if is_misplaced(fault) => (Judgement::Wrong, fault.clone()),
                Err(cause) => (Judgement::Unread, unread(cause.clone())),
                Ok(Err(fault)) => (Judgement::Wrong, fault),
                Ok(Ok(first)) if first == number => (Judgement::Right, message!("review.right")),
                Ok(Ok(first)) => (Judgement::Repeated, message!("review.repeated", number = first)),
            };
            boards.push(Marked { setup: entry.ok(), standing, sentence });
        }
        let (summary, warnings) = (message!("review.right"), listing.warnings);
        let mut review = Self { size, boards, missing: None, summary, warnings };
        // One board of a size is an example, and more are meant to be all.
        let is_one_size = sizes.len() == 1 && review.boards.len() > 1;
        let listed = sizes
            .iter()
            .filter(|&(&size, &count)| (is_one_size || count > 1) && size <= MISSING_LIMIT);
        for (&size, _) in
            listed.filter(|_| review.boards.iter().all(|it| it.standing != Judgement::Unread))
        {
            let all = puzzle.map_or(&Board::new(size)?, |puzzle| puzzle).solutions()?;
            review.missing.get_or_insert_default().extend(all.filter(|it| !found.contains_key(it)));
        }
        let found: Vec<_> = found.into_keys().collect();
        review.summary = review.sum_up(&found, &sizes, puzzle.is_none_or(Board::is_plain));
        Ok(review)
    }

    pub(crate) fn count(&self, standing: Judgement) -> usize {
        self.boards.iter().filter(|board| board.standing == standing).count()
    }

    pub(crate) fn is_faultless(&self) -> bool {
        self.count(Judgement::Right) == self.boards.len()
            && self.missing.as_ref().is_none_or(Vec::is_empty)
    }

    /// Whether all that was read is right, and the rest leaves the verdict open.
    pub(crate) fn is_undecided(&self) -> bool {
        let unread = self.count(Judgement::Unread);
        unread > 0 && unread + self.count(Judgement::Right) == self.boards.len()
    }

    fn sum_up(
        &self,
        found: &[Vec<usize>],
        sizes: &BTreeMap<usize, usize>,
        is_plain: bool,
    ) -> Message {
        let (count, size) = (self.boards.len(), self.size);
        if let [only] = &self.boards[..] {
            return only.sentence.clone();
        }
        let [right, wrong, repeated, unread] =
            [Judgement::Right, Judgement::Wrong, Judgement::Repeated, Judgement::Unread]
                .map(|it| self.count(it));
        let tally = message!("review.tally", right = right, wrong = wrong, repeated = repeated);
        if self.is_undecided() {
            return message!("review.undecided", count = unread, right = right);
        } else if unread > 0 {
            return message!("review.partly-read", tally = tally, count = unread);
        } else if sizes.len() > 1 && self.is_faultless() {
            let sizes: Vec<String> = sizes.keys().map(usize::to_string).collect();
            return message!("review.sizes", count = count, sizes = sizes.join(", "));
        }
        let Some(missing) = &self.missing else {
            let key = if size > MISSING_LIMIT { "review.too-large" } else { "review.counted" };
            return message!(key, tally = tally, limit = MISSING_LIMIT);
        };
        let classes: BTreeSet<_> = found.iter().map(|columns| class_of(columns)).collect();
        let is_one_of_each = || missing.iter().all(|columns| classes.contains(&class_of(columns)));
        let (total, missing) = (right + missing.len(), missing.len());
        if self.is_faultless() {
            let key = if is_plain { "review.complete" } else { "review.complete-here" };
            message!(key, count = count, size = size)
        } else if is_plain && classes.len() == count && is_one_of_each() {
            message!("review.fundamental", count = count, missing = missing)
        } else {
            message!("review.incomplete", tally = tally, missing = missing, total = total)
        }
    }
}

/// Whether a board was read well enough to tell that a queen is off it.
pub(crate) fn is_misplaced(fault: &Message) -> bool {
    fault.key == "queens.off-board"
}

fn unread(cause: Message) -> Message {
    message!("review.unread", cause = cause)
}

/// The column of each row's queen, or why the board is no solution.
pub(crate) fn solution(setup: &Setup, puzzle: Option<&Board>) -> Result<Vec<usize>, Message> {
    let size = puzzle.map_or(setup.size, Board::size);
    if setup.size != size {
        return Err(message!("review.size", found = setup.size, size = size));
    }
    if let Some((first, second)) = setup.clash() {
        return Err(clash(first, second));
    }
    let columns: Vec<usize> = setup.queens().map(Square::col).collect();
    if columns.len() < size {
        return Err(message!("review.short", count = columns.len(), size = size));
    }
    let Some(puzzle) = puzzle.filter(|puzzle| !puzzle.is_plain()) else { return Ok(columns) };
    if let Some(queen) = setup.queens().find(|&queen| puzzle.mark(queen) == Mark::Blocked) {
        return Err(message!("review.blocked", square = queen.name()));
    }
    match puzzle.fixed_queens().find(|queen| columns[queen.row()] != queen.col()) {
        Some(queen) => Err(message!("review.left-out", square = queen.name())),
        None => Ok(columns),
    }
}
