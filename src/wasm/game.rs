//! The board that the user edits and plays, of any genre.

use std::any::Any;

use tsify::Ts;

use super::{
    export as wasm_bindgen,
    snapshot::{BoardSnapshot, as_shown, snapshot},
    values::{MarkCode, typed},
};
use crate::{Error, Mark, game, genre::Genre, genres::with_genre};

#[wasm_bindgen]
pub struct Game {
    genre: &'static str,
    game: Box<dyn Any>,
}

/// Runs `$body` with `$game` as the game within, under its own type.
macro_rules! with_game {
    ($this:ident.$borrow:ident(), $game:ident => $body:expr) => {
        with_genre!($this.genre, G => {
            let $game = $this.$borrow::<G>();
            $body
        })
    };
}

const OTHER_GENRE: &str = "the game is of another genre";

impl Game {
    pub(crate) fn of<G: Genre>(game: game::Game<G>) -> Self {
        Self { genre: G::NAME, game: Box::new(game) }
    }

    fn get<G: Genre>(&self) -> &game::Game<G> {
        self.game.downcast_ref().expect(OTHER_GENRE)
    }

    pub(crate) fn get_mut<G: Genre>(&mut self) -> &mut game::Game<G> {
        self.game.downcast_mut().expect(OTHER_GENRE)
    }
}

/// Changes go to a draft, and become one move at `commit`. Only a snapshot shows the draft.
#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(genre: &str, position: &str) -> Result<Game, Error> {
        with_genre!(genre, G => Ok(Self::of(game::Game::new(G::from_position(position)?))))
    }

    /// Gives `undefined` for a damaged save.
    pub fn restore(genre: &str, saved: &str) -> Option<Game> {
        with_genre!(genre, G => game::Game::<G>::restore(saved).map(Self::of))
    }

    pub fn save(&self) -> String {
        with_game!(self.get(), game => game.save())
    }

    pub fn route(&self) -> String {
        with_game!(self.get(), game => game.committed().route())
    }

    pub fn position(&self, fill_crosses: bool) -> String {
        with_game!(self.get(), game => as_shown(game.committed(), fill_crosses).position())
    }

    /// The position of the same puzzle on a clean board.
    #[wasm_bindgen(js_name = barePosition)]
    pub fn bare_position(&self) -> String {
        with_game!(self.get(), game => game.committed().without_marks().position())
    }

    /// The position without the marks of a trial.
    #[wasm_bindgen(js_name = settledPosition)]
    pub fn settled_position(&self) -> String {
        with_game!(self.get(), game => game.settled().position())
    }

    pub fn snapshot(&self, playing: bool, fill_crosses: bool) -> Ts<BoardSnapshot> {
        typed(&with_game!(self.get(), game => snapshot(game, playing, fill_crosses)))
    }

    /// Does nothing if the setter has filled the slot, or it cannot hold that mark.
    #[wasm_bindgen(js_name = setMark)]
    pub fn set_mark(&mut self, slot: usize, mark: MarkCode) {
        with_game!(self.get_mut(), game => game.set_mark(slot, Mark::from(mark)));
    }

    /// Does nothing if there is no such cell, or it cannot have that symbol.
    #[wasm_bindgen(js_name = setClue)]
    pub fn set_clue(&mut self, cell: usize, symbol: char) {
        with_game!(self.get_mut(), game => game.draft.swap_given(cell, symbol));
    }

    pub fn replace(&mut self, position: &str) -> Result<(), Error> {
        with_game!(self.get_mut(), game => game.draft = G::from_position(position)?);
        Ok(())
    }

    /// Copies what is given in another position of the same size, and keeps the marks.
    #[wasm_bindgen(js_name = takeClues)]
    pub fn take_clues(&mut self, position: &str) -> Result<(), Error> {
        with_game!(self.get_mut(), game => {
            for (cell, symbol) in G::from_position(position)?.givens().into_iter().enumerate() {
                game.draft.swap_given(cell, symbol);
            }
        });
        Ok(())
    }

    /// Gives false if nothing changed. A player's winning move keeps any trial.
    pub fn commit(&mut self, playing: bool) -> bool {
        with_game!(self.get_mut(), game => {
            if playing && game.draft.is_solved() { game.commit_for_good() } else { game.commit() }
        })
    }

    pub fn abandon(&mut self) {
        with_game!(self.get_mut(), game => game.abandon());
    }

    pub fn undo(&mut self) {
        with_game!(self.get_mut(), game => game.undo());
    }

    pub fn redo(&mut self) {
        with_game!(self.get_mut(), game => game.redo());
    }

    #[wasm_bindgen(js_name = beginTrial)]
    pub fn begin_trial(&mut self) {
        with_game!(self.get_mut(), game => game.begin_trial());
    }

    #[wasm_bindgen(js_name = endTrial)]
    pub fn end_trial(&mut self, keep: bool) {
        with_game!(self.get_mut(), game => if keep { game.keep_trial() } else { game.discard_trial() });
    }
}
