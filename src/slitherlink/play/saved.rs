//! A game with its history as text, for the browser to store. The format is frozen.
//!
//! Line one is the position. Each later line is a move, the latest first: `<` for one to undo or `>`
//! for one to redo, then `=` and a position, or slots such as `17:1`, each with the symbol that the
//! move puts back. A line `trial` stands where the trial began.

use super::{Game, history::Move};
use crate::slitherlink::formats::position;

/// Older moves are left out once the history takes this many bytes, unless a trial needs them.
const HISTORY_BYTES: usize = 48 << 10;
const TRIAL: &str = "trial";

impl Move {
    fn to_text(&self) -> String {
        match self {
            Move::Board(puzzle) => format!("={}", position::write(puzzle)),
            Move::Slots(slots) => slots.iter().map(|(slot, to)| format!(" {slot}:{to}")).collect(),
        }
    }

    fn from_text(text: &str) -> Option<Self> {
        if let Some(position) = text.strip_prefix('=') {
            return position::read(position).ok().map(Move::Board);
        }
        let slot = |word: &str| {
            let (slot, symbol) = word.split_once(':')?;
            Some((slot.parse().ok()?, symbol.parse().ok()?))
        };
        text.split(' ').skip(1).map(slot).collect::<Option<_>>().map(Move::Slots)
    }
}

impl Game {
    pub(crate) fn save(&self) -> String {
        let mut text = position::write(&self.committed);
        let limit = text.len() + HISTORY_BYTES;
        for made in (0..=self.past.len()).rev() {
            if self.trial == Some(made) {
                text += &format!("\n{TRIAL}");
            }
            let in_trial = self.trial.is_some_and(|start| made > start);
            if made == 0 || (text.len() > limit && !in_trial) {
                break;
            }
            text += &format!("\n<{}", self.past[made - 1].to_text());
        }
        let limit = text.len() + HISTORY_BYTES;
        for undone in self.future.iter().rev() {
            if text.len() > limit {
                break;
            }
            text += &format!("\n>{}", undone.to_text());
        }
        text
    }

    /// `None` if any part of the text is damaged.
    pub(crate) fn restore(text: &str) -> Option<Self> {
        let mut lines = text.split('\n');
        let mut game = Game::new(position::read(lines.next()?).ok()?);
        let (mut earlier, mut later) = (game.draft.clone(), game.draft.clone());
        let mut trial_moves = None;
        for line in lines {
            let (moves, board) = match line.chars().next()? {
                '<' => (&mut game.past, &mut earlier),
                '>' => (&mut game.future, &mut later),
                _ => {
                    trial_moves = Some((line == TRIAL).then_some(game.past.len())?);
                    continue;
                }
            };
            let next = Move::from_text(&line[1..])?;
            next.clone().swap(board)?;
            moves.push(next);
        }
        game.past.reverse();
        game.future.reverse();
        game.trial = trial_moves.map(|moves| game.past.len() - moves);
        Some(game)
    }
}
