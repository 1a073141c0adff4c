//! A game with its history as text, for the browser to store. The format can only be added to.
//!
//! Line one is the position. Each later line is a move, the latest first: `<` for one to undo or `>`
//! for one to redo, `t` if it begins or ends a trial, then `=` and a position, or slots such as
//! `17:1`, each with the symbol that the move puts back. The first version had no `t`, but a line
//! `trial` where the open trial began.

use super::history::{Edit, Game, Move};
use crate::genre::Genre;

/// Older moves are left out once the history takes this many bytes, unless a trial needs them.
const HISTORY_BYTES: usize = 48 << 10;

impl<G: Genre> Move<G> {
    fn to_text(&self) -> String {
        let edit = match &self.edit {
            Edit::Board(puzzle) => format!("={}", puzzle.position()),
            Edit::Slots(slots) => slots.iter().map(|(slot, to)| format!(" {slot}:{to}")).collect(),
        };
        if self.turns_trial { format!("t{edit}") } else { edit }
    }

    fn from_text(text: &str) -> Option<Self> {
        let (turns_trial, text) = text.strip_prefix('t').map_or((false, text), |rest| (true, rest));
        let slot = |word: &str| {
            let (slot, symbol) = word.split_once(':')?;
            Some((slot.parse().ok()?, symbol.parse().ok()?))
        };
        let edit = match text.strip_prefix('=') {
            Some(position) => Edit::Board(G::from_position(position).ok()?),
            None => Edit::Slots(text.split(' ').skip(1).map(slot).collect::<Option<_>>()?),
        };
        Some(Move { edit, turns_trial })
    }
}

impl<G: Genre> Game<G> {
    pub(crate) fn save(&self) -> String {
        let mut text = self.committed.position();
        let (limit, mut in_trial) = (text.len() + HISTORY_BYTES, self.in_trial());
        for made in self.past.iter().rev() {
            if text.len() > limit && !in_trial {
                break;
            }
            in_trial ^= made.turns_trial;
            text += &format!("\n<{}", made.to_text());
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
        let mut lines = text.split('\n').map(|line| if line == "trial" { "<t" } else { line });
        let mut game = Game::new(G::from_position(lines.next()?).ok()?);
        let (mut earlier, mut later) = (game.draft.clone(), game.draft.clone());
        for line in lines {
            let (moves, board) = match line.chars().next()? {
                '<' => (&mut game.past, &mut earlier),
                '>' => (&mut game.future, &mut later),
                _ => return None,
            };
            let next = Move::from_text(&line[1..])?;
            next.edit.clone().swap(board)?;
            moves.push(next);
        }
        game.past.reverse();
        game.future.reverse();
        Some(game)
    }
}
