//! The Slitherlink board that the user edits and plays.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Error,
    slitherlink::{
        Puzzle,
        check::{Flaw, is_solved, outlined_loop},
        formats::position,
        geometry::{grid::Edge, shape::Shape},
        play,
        play::{Reach, Reshape, Review, set_mark, with_obvious_crosses},
    },
    wasm::{
        shape,
        shape::{Bound, BuiltShape},
        values::{MarkCode, typed},
    },
};

/// What a slot of a snapshot holds above its mark.
#[wasm_bindgen]
pub enum BoardFlag {
    InTrial = 16,
    /// An obvious cross that was filled in for the player.
    Implied = 32,
    Met = 64,
    Wrong = 128,
    /// The lines of a path have its number, counted from 1, times this.
    FirstPath = 256,
}

/// All that the page draws of a game, and needs to know of its history.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct BoardSnapshot {
    rows: usize,
    cols: usize,
    /// Of a board that is not square, whose cells and edges are then each one row.
    patch: Option<String>,
    /// One symbol for each cell.
    clues: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array")]
    slots: js_sys::Uint32Array,
    /// Branches and dead ends, as row and column.
    bad_dots: Vec<(usize, usize)>,
    /// The share of the clues that have their lines.
    share_met: f64,
    solved: bool,
    marked: bool,
    in_trial: bool,
    undo: Option<Reach>,
    redo: Option<Reach>,
}

#[wasm_bindgen]
pub struct Game(play::Game<BuiltShape>);

fn as_shown(puzzle: &Puzzle<BuiltShape>, fill_crosses: bool) -> Puzzle<BuiltShape> {
    if fill_crosses { with_obvious_crosses(puzzle) } else { puzzle.clone() }
}

impl Game {
    fn reshape(&mut self, reshape: Reshape) -> Result<(), Error> {
        self.0.draft = BuiltShape::reshaped(&self.0.draft, reshape)?;
        Ok(())
    }

    fn slots(&self, shown: &Puzzle<BuiltShape>, review: &Review) -> Vec<u32> {
        let (grid, draft) = (&shown.grid, &self.0.draft);
        let mut slots: Vec<u32> =
            shown.shades.iter().chain(&shown.edges).map(|&m| m as u32).collect();
        let edge_slot = |edge: Edge| grid.cell_count() + edge.index();
        for edge in grid.edges().filter(|&edge| shown.edges[edge] != draft.edges[edge]) {
            slots[edge_slot(edge)] |= BoardFlag::Implied as u32;
        }
        let (rows, cols) = grid.size();
        for place in self.0.trial_places() {
            slots[place.slot(rows, cols)] |= BoardFlag::InTrial as u32;
        }
        review.met.iter().for_each(|&cell| slots[cell] |= BoardFlag::Met as u32);
        review.broken.iter().for_each(|&cell| slots[cell] |= BoardFlag::Wrong as u32);
        for &edge in &review.early_loops {
            slots[edge_slot(edge)] |= BoardFlag::Wrong as u32;
        }
        for (path, number) in review.paths.iter().zip(1..) {
            let flag = number * BoardFlag::FirstPath as u32;
            path.iter().for_each(|&edge| slots[edge_slot(edge)] |= flag);
        }
        slots
    }
}

/// Changes go to a draft, and become one move at `commit`. Only a snapshot shows the draft.
#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(position: &str) -> Result<Game, Error> {
        Ok(Self(play::Game::new(shape::read(position)?)))
    }

    pub fn blank(width: usize, height: usize, tiling: Option<String>) -> Result<Game, Error> {
        Ok(Self(play::Game::new(Puzzle::blank(BuiltShape::of_size(width, height, tiling)?))))
    }

    /// Gives `undefined` for a damaged save.
    pub fn restore(saved: &str) -> Option<Game> {
        play::Game::restore(saved).map(Self)
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn route(&self) -> String {
        position::route(self.0.committed())
    }

    pub fn position(&self, fill_crosses: bool) -> String {
        position::write(&as_shown(self.0.committed(), fill_crosses))
    }

    /// The position of the same clues on a clean board.
    #[wasm_bindgen(js_name = barePosition)]
    pub fn bare_position(&self) -> String {
        position::write(&self.0.committed().clues_only())
    }

    /// The position without the marks of a trial.
    #[wasm_bindgen(js_name = settledPosition)]
    pub fn settled_position(&self) -> String {
        position::write(&self.0.settled())
    }

    pub fn snapshot(&self, playing: bool, fill_crosses: bool) -> Ts<BoardSnapshot> {
        let (game, shown) = (&self.0, as_shown(&self.0.draft, fill_crosses));
        // Judging filled-in crosses would find faults in a board that nobody has touched.
        let (grid, review) = (&shown.grid, Review::of(&game.draft, playing));
        let numbered = grid.cells().filter_map(|cell| shown.required_lines(cell)).count();
        let (rows, cols) = grid.size();
        typed(&BoardSnapshot {
            rows,
            cols,
            patch: grid.patch_name(),
            clues: shown.clues.iter().map(|clue| clue.symbol()).collect(),
            slots: self.slots(&shown, &review).as_slice().into(),
            bad_dots: review.bad_dots.iter().map(|&dot| grid.vertex_position(dot)).collect(),
            share_met: review.met.len() as f64 / numbered.max(1) as f64,
            solved: review.solved,
            marked: game.draft.has_marks(),
            in_trial: game.in_trial(),
            undo: game.next_undo(),
            redo: game.next_redo(),
        })
    }

    #[wasm_bindgen(js_name = setMark)]
    pub fn set_mark(&mut self, slot: usize, mark: MarkCode) {
        set_mark(&mut self.0.draft, slot, mark.into());
    }

    #[wasm_bindgen(js_name = setClue)]
    pub fn set_clue(&mut self, cell: u32, symbol: char) {
        play::set_clue(&mut self.0.draft, cell as usize, symbol);
    }

    pub fn replace(&mut self, position: &str) -> Result<(), Error> {
        self.0.draft = shape::read(position)?;
        Ok(())
    }

    /// Copies the clues of another position of the same size, and keeps the marks.
    #[wasm_bindgen(js_name = takeClues)]
    pub fn take_clues(&mut self, position: &str) -> Result<(), Error> {
        self.0.draft.clues.copy_from_slice(&shape::read(position)?.clues);
        Ok(())
    }

    /// Writes the drawn loop's clue in every cell and clears the marks, or says why it cannot.
    #[wasm_bindgen(js_name = cluesFromLoop)]
    pub fn clues_from_loop(&mut self) -> Option<Ts<Flaw>> {
        let written =
            outlined_loop(&self.0.draft).map(|solution| self.0.draft = solution.full_clues());
        written.as_ref().err().map(typed)
    }

    pub fn grow(&mut self, top: i32, right: i32, bottom: i32, left: i32) -> Result<(), Error> {
        self.reshape(Reshape::Grow([top, right, bottom, left]))
    }

    pub fn rotate(&mut self) -> Result<(), Error> {
        self.reshape(Reshape::Rotate)
    }

    pub fn mirror(&mut self) -> Result<(), Error> {
        self.reshape(Reshape::Mirror)
    }

    #[wasm_bindgen(js_name = carryLinesOn)]
    pub fn carry_lines_on(&mut self, fill_crosses: bool) {
        play::carry_lines_on(&mut self.0, fill_crosses);
    }

    #[wasm_bindgen(js_name = drawImpliedLoop)]
    pub fn draw_implied_loop(&mut self, fill_crosses: bool) {
        play::draw_implied_loop(&mut self.0, fill_crosses);
    }

    /// Gives false if nothing changed. A player's winning move keeps any trial.
    pub fn commit(&mut self, playing: bool) -> bool {
        let wins = playing && is_solved(&self.0.draft);
        if wins { self.0.commit_for_good() } else { self.0.commit() }
    }

    pub fn abandon(&mut self) {
        self.0.abandon();
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn redo(&mut self) {
        self.0.redo();
    }

    #[wasm_bindgen(js_name = beginTrial)]
    pub fn begin_trial(&mut self) {
        self.0.begin_trial();
    }

    #[wasm_bindgen(js_name = endTrial)]
    pub fn end_trial(&mut self, keep: bool) {
        if keep { self.0.keep_trial() } else { self.0.discard_trial() }
    }
}
