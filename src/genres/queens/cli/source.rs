//! The board that an N-Queens command is given.

use std::path::Path;

use clap::Args;

use crate::{
    Error,
    base::message::Message,
    cli::{input, output::warn},
    queens::{Board, formats},
};

#[derive(Args)]
pub(crate) struct Source {
    /// A number N; or N rows of `.`, `Q` (a fixed queen) and `x` (a blocked square), a 0/1 matrix,
    /// columns, FEN or a link: in a file, on standard input (-) or here, with `/` between rows
    #[arg(allow_negative_numbers = true)]
    board: String,
}

impl Source {
    pub(super) fn read(&self) -> Result<Board, Error> {
        read_board(&self.board)
    }
}

pub(super) fn read_board(argument: &str) -> Result<Board, Error> {
    let (setup, warnings) = read_with(argument, formats::read)?;
    warnings.iter().for_each(|warning| warn(warning));
    Board::from_setup(&setup)
}

/// Hands `read` the text of a file, of standard input, or of the argument itself.
pub(super) fn read_with<T>(
    argument: &str,
    read: impl Fn(&str) -> Result<T, Message>,
) -> Result<T, Error> {
    let path = Path::new(argument);
    let is_number = argument.bytes().all(|byte| byte.is_ascii_digit());
    if !is_number && (argument == "-" || (path.exists() && !path.is_dir())) {
        return Ok(read(&input::read_text(argument)?)?);
    }
    let is_one_word =
        !argument.contains([' ', '\n', ',', '/']) && !argument.chars().all(|c| ".QqxX".contains(c));
    read(argument).map_err(|refusal| {
        match !is_number && (is_one_word || refusal.key == "queens.no-board") {
            true => message!("queens.not-a-board", text = argument).into(),
            false => refusal.into(),
        }
    })
}
