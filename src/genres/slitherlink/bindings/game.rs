//! The changes to a game that only a Slitherlink allows. Like the rest, they go to its draft.

use tsify::Ts;

use crate::{
    Error, game,
    genre::Genre,
    slitherlink::{
        check::{Flaw, outlined_loop},
        play,
        play::{Reshape, reshaped},
        puzzle::{AnyPuzzle, on_either_shape},
    },
    wasm::{export, game::Game, values::typed},
};

#[export(js_name = blankSlitherlink)]
pub fn blank_slitherlink(
    width: usize,
    height: usize,
    tiling: Option<String>,
) -> Result<String, Error> {
    Ok(AnyPuzzle::blank(width, height, tiling.as_deref().unwrap_or("square"))?.position())
}

fn within(game: &mut Game) -> &mut game::Game<AnyPuzzle> {
    game.get_mut()
}

fn reshape(game: &mut Game, reshape: Reshape) -> Result<(), Error> {
    let AnyPuzzle::Square(draft) = &mut within(game).draft else {
        return Err(message!("size.square-only").into());
    };
    *draft = reshaped(draft, reshape)?;
    Ok(())
}

#[export]
pub fn grow(game: &mut Game, top: i32, right: i32, bottom: i32, left: i32) -> Result<(), Error> {
    reshape(game, Reshape::Grow([top, right, bottom, left]))
}

#[export]
pub fn rotate(game: &mut Game) -> Result<(), Error> {
    reshape(game, Reshape::Rotate)
}

#[export]
pub fn mirror(game: &mut Game) -> Result<(), Error> {
    reshape(game, Reshape::Mirror)
}

/// Writes the drawn loop's clue in every cell and clears the marks, or says why it cannot.
#[export(js_name = cluesFromLoop)]
pub fn clues_from_loop(game: &mut Game) -> Option<Ts<Flaw>> {
    let written = on_either_shape!(&mut within(game).draft, draft => {
        outlined_loop(draft).map(|solution| *draft = solution.full_clues())
    });
    written.as_ref().err().map(typed)
}

#[export(js_name = carryLinesOn)]
pub fn carry_lines_on(game: &mut Game, fill_crosses: bool) {
    let game = within(game);
    let before = on_either_shape!(game.committed(), before => before.edges.clone());
    on_either_shape!(&mut game.draft, draft => play::carry_lines_on(draft, &before, fill_crosses));
}

#[export(js_name = drawImpliedLoop)]
pub fn draw_implied_loop(game: &mut Game, fill_crosses: bool) {
    let game = within(game);
    if game.draft != *game.committed() {
        on_either_shape!(&mut game.draft, draft => play::draw_implied_loop(draft, fill_crosses));
    }
}
