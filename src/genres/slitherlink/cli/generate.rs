//! The options of `slitherlink generate`.

use clap::Args;

use super::reader::Texts;
use crate::{
    cli::{
        choice::one_of,
        outcome::Outcome,
        output::Output,
        puzzle::{generate, source::Reader},
    },
    formats::Format,
    slitherlink::{
        generate::{Design, Symmetry},
        geometry::tiling::Tiling,
        puzzle::AnyPuzzle,
    },
};

#[derive(Args)]
#[group(skip)]
pub(crate) struct Arguments {
    /// The size, width first: up to 100x100 squares, or 10,000 cells of another tiling
    #[arg(value_name = "WxH")]
    size: String,
    /// The shape of the faces. Any but squares is written as json by default
    #[arg(long, value_name = "NAME", default_value = "square", value_parser = tiling_names())]
    #[arg(ignore_case = true)]
    tiling: String,
    /// What leaves the pattern of clues as it is: a half turn, a mirror or a quarter turn
    #[arg(long, default_value = "none", value_parser = one_of(Symmetry::NAMED))]
    symmetry: Symmetry,
    /// The solution to make clues for: a board with the loop drawn or shaded, rows of 1 (inside)
    /// and 0, or a puzzle with one solution
    #[arg(long = "loop", value_name = "PUZZLE", allow_hyphen_values = true)]
    outline: Option<String>,
    #[command(flatten)]
    shared: generate::Arguments<AnyPuzzle>,
}

fn tiling_names() -> Vec<&'static str> {
    Tiling::all().map(Tiling::name).collect()
}

pub(super) fn run(arguments: Arguments, output: &mut Output) -> Outcome {
    let Arguments { size, tiling, symmetry, outline, mut shared } = arguments;
    let board = AnyPuzzle::blank_of_size(&size, &tiling)?;
    let outline = outline.map(|it| Texts.argument(&it)?.puzzle.outlined(|| true)).transpose()?;
    shared.to = shared.to.or(matches!(board, AnyPuzzle::Tiled(_)).then_some(Format::Json));
    generate::run(&shared, board, Design { symmetry, outline }, output)
}
