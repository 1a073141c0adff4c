//! The Slitherlink board that the user edits and plays.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::{
    Error, Mark, Place,
    slitherlink::{
        Puzzle,
        check::outlined_loop,
        formats::position,
        geometry::grid::{Cell, Edge, Grid},
        play::{self, Reshape, Review, reshaped, set_mark, with_obvious_crosses},
        puzzle::Clue,
    },
};

// Flags above the mark in each slot of `Game::sheet`.
const IN_TRIAL: u32 = 1 << 4;
/// An obvious cross that was filled in for the player.
const IMPLIED: u32 = 1 << 5;
const MET: u32 = 1 << 6;
const WRONG: u32 = 1 << 7;
/// The bits from here up number the path that a line belongs to, from 1.
const PATH_SHIFT: u32 = 8;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[serde(rename = "Sheet")]
struct BoardSnapshot {
    rows: usize,
    cols: usize,
    /// One symbol for each cell.
    clues: String,
    /// Branches and dead ends, as row and column.
    bad_dots: Vec<(usize, usize)>,
    solved: bool,
    marked: bool,
    in_trial: bool,
    can_undo: bool,
    can_redo: bool,
}

#[wasm_bindgen]
pub struct Game(play::Game);

impl Game {
    fn shown(&self, fill_crosses: bool) -> Puzzle {
        if fill_crosses { with_obvious_crosses(&self.0.draft) } else { self.0.draft.clone() }
    }

    fn reshape(&mut self, reshape: Reshape) -> Result<(), Error> {
        self.0.draft = reshaped(&self.0.draft, reshape)?;
        Ok(())
    }

    fn slots(&self, shown: &Puzzle, review: &Review) -> Vec<u32> {
        let (grid, draft) = (shown.grid, &self.0.draft);
        let mut slots: Vec<u32> =
            shown.shades.iter().chain(&shown.edges).map(|&m| m as u32).collect();
        let edge_slot = |edge: Edge| grid.cell_count() + edge.index();
        for edge in grid.edges().filter(|&edge| shown.edges[edge] != draft.edges[edge]) {
            slots[edge_slot(edge)] |= IMPLIED;
        }
        for place in self.0.trial_places() {
            slots[place.slot(grid.rows, grid.cols)] |= IN_TRIAL;
        }
        review.met.iter().for_each(|&cell| slots[cell] |= MET);
        review.broken.iter().for_each(|&cell| slots[cell] |= WRONG);
        review.early_loops.iter().for_each(|&edge| slots[edge_slot(edge)] |= WRONG);
        for (path, number) in review.paths.iter().zip(1..) {
            path.iter().for_each(|&edge| slots[edge_slot(edge)] |= number << PATH_SHIFT);
        }
        slots
    }
}

/// Changes go to a draft, and become one move at `commit`.
#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(position: &str) -> Result<Game, Error> {
        Ok(Self(play::Game::new(position::read(position)?)))
    }

    pub fn blank(width: usize, height: usize) -> Result<Game, Error> {
        Ok(Self(play::Game::new(Puzzle::blank(Grid::new(height, width)?))))
    }

    /// Gives `undefined` for a damaged save.
    pub fn restore(saved: &str) -> Option<Game> {
        play::Game::restore(saved).map(Self)
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn route(&self) -> String {
        position::route(&self.0.draft)
    }

    pub fn position(&self, fill_crosses: bool) -> String {
        position::write(&self.shown(fill_crosses))
    }

    /// The position of the same clues on a clean board.
    #[wasm_bindgen(js_name = barePosition)]
    pub fn bare_position(&self) -> String {
        position::write(&self.0.draft.without_marks())
    }

    /// All that the page draws: a summary, and a mark with flags for each slot.
    #[wasm_bindgen(unchecked_return_type = "[Sheet, Uint32Array]")]
    pub fn sheet(&self, playing: bool, fill_crosses: bool) -> js_sys::Array {
        let (game, shown) = (&self.0, self.shown(fill_crosses));
        // Judging filled-in crosses would find faults in a board that nobody has touched.
        let (grid, review) = (shown.grid, Review::of(&game.draft, playing));
        let sheet = BoardSnapshot {
            rows: grid.rows,
            cols: grid.cols,
            clues: shown.clues.iter().map(|clue| clue.symbol()).collect(),
            bad_dots: review.bad_dots.iter().map(|&dot| grid.vertex_position(dot)).collect(),
            solved: review.solved,
            marked: game.draft.has_marks(),
            in_trial: game.in_trial(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
        };
        let slots = js_sys::Uint32Array::from(self.slots(&shown, &review).as_slice());
        js_sys::Array::of2(&to_js(&sheet), &slots)
    }

    /// `mark` is numbered as in a slot.
    #[wasm_bindgen(js_name = setMark)]
    pub fn set_mark(&mut self, slot: usize, mark: usize) {
        let marks = [Mark::Unknown, Mark::Line, Mark::Cross, Mark::Inside, Mark::Outside];
        set_mark(&mut self.0.draft, slot, marks.get(mark).copied().unwrap_or(Mark::Unknown));
    }

    #[wasm_bindgen(js_name = setClue)]
    pub fn set_clue(&mut self, cell: u32, symbol: char) {
        let clue = self.0.draft.clues.get_mut(Cell(cell).index());
        if let (Some(clue), Some(new)) = (clue, Clue::from_symbol(symbol)) {
            *clue = new;
        }
    }

    pub fn replace(&mut self, position: &str) -> Result<(), Error> {
        self.0.draft = position::read(position)?;
        Ok(())
    }

    /// Copies the clues of another position of the same size, and keeps the marks.
    #[wasm_bindgen(js_name = takeClues)]
    pub fn take_clues(&mut self, position: &str) -> Result<(), Error> {
        self.0.draft.clues.copy_from_slice(&position::read(position)?.clues);
        Ok(())
    }

    /// Writes the drawn loop's clue in every cell and clears the marks, or says why it cannot.
    #[wasm_bindgen(js_name = cluesFromLoop, unchecked_return_type = "[Message, Place[]] | null")]
    pub fn clues_from_loop(&mut self) -> JsValue {
        let flaw: Option<(_, Vec<Place>)> = match outlined_loop(&self.0.draft) {
            Ok(solution) => {
                self.0.draft = solution.full_clues();
                None
            }
            Err(flaw) => Some((flaw.message, flaw.places)),
        };
        to_js(&flaw)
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

    pub fn commit(&mut self) -> bool {
        self.0.commit()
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
