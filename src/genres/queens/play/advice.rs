//! A hint: a queen to place if the board can be completed, or marks to lift if not.

use super::draft::{Draft, clashes};
use crate::{
    Change, Mark, Place,
    base::{job::Job, message::Message},
    queens::{Board, board::clash, shading::Shading, solve::CompletionJob, square::Square},
    reasoning::{Hint, Status},
};

#[derive(Debug, PartialEq)]
pub(crate) struct Advice {
    pub(crate) can_be_completed: bool,
    pub(crate) sentence: Message,
    /// The squares that the sentence rests on.
    pub(crate) premises: Vec<Square>,
    pub(crate) place: Option<Square>,
    /// The player's marks to take off.
    pub(crate) lift: Vec<Square>,
}

impl Advice {
    fn new(can_be_completed: bool, sentence: Message) -> Self {
        Self { can_be_completed, sentence, premises: Vec::new(), place: None, lift: Vec::new() }
    }
}

impl From<Advice> for Hint {
    fn from(Advice { can_be_completed, sentence, premises, place, lift }: Advice) -> Self {
        let status = match (place, can_be_completed, lift.is_empty()) {
            (Some(_), ..) => Status::Move,
            (None, true, _) => Status::Solved,
            (None, false, false) => Status::Mistake,
            (None, false, true) => Status::Impossible,
        };
        let places = |squares: Vec<Square>| squares.into_iter().map(Place::from).collect();
        let hint = Hint::remark(status, sentence, places(lift));
        let Some(square) = place else { return hint };
        let change = Change { at: square.into(), from: Mark::Empty, to: Mark::Queen };
        Hint {
            look: message!("queens.hint-look"),
            action: message!("queens.hint-action", square = square.name()),
            premises: places(premises),
            changes: vec![change],
            ..hint
        }
    }
}

/// Why the board as it stands cannot be completed, where that is plain to see.
pub(crate) fn dead_end(draft: &Draft) -> Option<Advice> {
    let (sentence, premises) = match clashes(&draft.queens(), draft.size()).first() {
        Some(&(first, second)) => {
            (message!("queens.stuck-clash", clash = clash(first, second)), vec![first, second])
        }
        None => {
            let tightest = Shading::shaded(&draft.board().ok()?).tightest_line();
            let (line, _) = tightest.filter(|&(_, room)| room == 0)?;
            let sentence = message!("queens.stuck-line", line = line.name());
            (sentence, line.squares(draft.size()).collect())
        }
    };
    Some(Advice { premises, ..Advice::new(false, sentence) })
}

/// Which of the player's marks stand in the search that is running.
#[derive(Clone, Copy)]
enum Trial {
    All,
    /// All but the one of this index.
    Without(usize),
    None,
    /// Those kept so far, and the one of this index.
    Adding(usize),
}

pub(crate) struct AdviceJob {
    draft: Draft,
    /// The squares whose queen or block is the player's, and so may be lifted.
    own: Vec<Square>,
    trial: Trial,
    /// The queens that are off the board in this trial.
    lifted: Vec<Square>,
    /// `None` if the queens of this trial clash.
    search: Option<CompletionJob>,
}

impl AdviceJob {
    pub(crate) fn new(draft: Draft, own: Vec<Square>) -> Self {
        let lifted = Vec::new();
        let mut job = Self { draft, own, trial: Trial::All, lifted, search: None };
        job.begin(Trial::All);
        job
    }

    fn begin(&mut self, trial: Trial) {
        self.trial = trial;
        match trial {
            Trial::All => self.lifted.clear(),
            Trial::Without(index) => self.lifted = vec![self.own[index]],
            Trial::None => self.lifted = self.own.clone(),
            Trial::Adding(index) => self.lifted.retain(|&queen| queen != self.own[index]),
        }
        self.search = self.board().map(|board| CompletionJob::new(Shading::shaded(&board)));
    }

    fn board(&self) -> Option<Board> {
        let mut draft = self.draft.clone();
        self.lifted.iter().for_each(|&queen| draft.set(queen, Mark::Empty));
        draft.board().ok()
    }

    /// The next trial after one that `succeeded`, or the advice if none is needed.
    fn go_on(&mut self, succeeded: bool) -> Option<Advice> {
        let count = self.own.len();
        if let (Trial::Adding(index), false) = (self.trial, succeeded) {
            self.lifted.push(self.own[index]);
        }
        let next = match self.trial {
            // More queens than this cannot be mended by lifting one.
            Trial::All if count > 0 && self.draft.queens().len() <= self.draft.size() + 1 => {
                Trial::Without(count - 1)
            }
            Trial::Without(_) if succeeded => return Some(self.lifting()),
            Trial::Without(index @ 1..) => Trial::Without(index - 1),
            Trial::All | Trial::Without(_) => Trial::None,
            Trial::None if succeeded => Trial::Adding(0),
            Trial::None => return Some(self.hopeless()),
            Trial::Adding(index) if index + 1 < count => Trial::Adding(index + 1),
            Trial::Adding(_) => return Some(self.lifting()),
        };
        self.begin(next);
        None
    }

    /// The tightest line's queen in a known solution.
    fn placing(&self, board: &Board, solution: &[usize]) -> Advice {
        let shading = Shading::shaded(board);
        let Some((line, room)) = shading.tightest_line() else {
            return Advice::new(true, message!("queens.solved-by-hand"));
        };
        let premises: Vec<Square> = line.squares(board.size()).collect();
        let place = premises.iter().copied().find(|square| solution[square.row()] == square.col());
        let square = place.expect("a solution has a queen on every line").name();
        let key = if room == 1 { "queens.only-square" } else { "queens.hint-place" };
        let sentence = message!(key, square = square, line = line.name(), count = room);
        Advice { premises, place, ..Advice::new(true, sentence) }
    }

    fn lifting(&self) -> Advice {
        let is_queen = |square: &Square| self.draft.queens().contains(square);
        let sentence = match self.lifted[..] {
            _ if !self.lifted.iter().all(is_queen) => {
                message!("hint.mistake", count = self.lifted.len())
            }
            [queen] => message!("queens.hint-lift", square = queen.name()),
            _ => message!("queens.hint-lift-many", count = self.lifted.len()),
        };
        Advice { lift: self.lifted.clone(), ..Advice::new(false, sentence) }
    }

    fn hopeless(&self) -> Advice {
        let no_solution = self.board().map(|board| Advice::new(false, board.no_solution()));
        no_solution.or_else(|| dead_end(&self.draft)).expect("a board is refused only for a clash")
    }
}

impl Job for AdviceJob {
    type Output = Advice;

    fn advance(&mut self) -> Option<Advice> {
        let solution = match &mut self.search {
            Some(search) => search.advance()?,
            None => None,
        };
        match (self.trial, solution) {
            (Trial::All, Some(solution)) => Some(self.placing(&self.board()?, &solution)),
            (_, solution) => self.go_on(solution.is_some()),
        }
    }

    /// The searches cannot tell how far they have to go.
    fn progress(&self) -> f64 {
        0.0
    }
}
