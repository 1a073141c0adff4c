//! The board that an N-Queens command is given.

use clap::Args;
use std::path::Path;

use crate::{Error, cli::input, queens::Board};

#[derive(Args)]
pub(in crate::cli) struct Source {
    /// A number N, or a file (- for standard input) of N rows of `.`, `Q` (a fixed queen) and `x`
    /// (a blocked square). The rows may also be given here, joined by `/`
    #[arg(allow_negative_numbers = true)]
    board: String,
}

impl Source {
    pub(super) fn read(&self) -> Result<Board, Error> {
        let argument = self.board.as_str();
        let path = Path::new(argument);
        let is_number = argument.bytes().all(|byte| byte.is_ascii_digit());
        if !is_number && (argument == "-" || (path.exists() && !path.is_dir())) {
            return Board::parse(&input::read_text(argument)?);
        }
        if is_number || argument.chars().all(|c| ".QqxX/".contains(c) || c.is_whitespace()) {
            return Board::parse(argument);
        }
        Err(message!("queens.not-a-board", text = argument).into())
    }
}
