//! How a solution is printed, and how its absence is.

use std::fmt;

use crate::{
    cli::{
        outcome::{Outcome, Status},
        output::{self, Output},
    },
    queens::Board,
};

/// Says so on standard error, after whatever has been printed.
pub(super) fn no_solution(board: &Board, output: &mut Output) -> Outcome {
    output.flush()?;
    output::tell("note", &board.no_solution());
    Ok(Status::NoSolution)
}

/// What `--json` prints when time runs out.
pub(super) fn unknown() -> serde_json::Value {
    serde_json::json!({ "columns": null, "verdict": "unknown" })
}

#[derive(serde::Serialize)]
pub(super) struct Solution<'a> {
    pub(super) columns: &'a [usize],
}

impl fmt::Display for Solution<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut columns = self.columns.iter();
        columns.next().map_or(Ok(()), |first| write!(out, "{first}"))?;
        columns.try_for_each(|col| write!(out, " {col}"))
    }
}
