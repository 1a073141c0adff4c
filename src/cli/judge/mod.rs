//! `judge`, for any genre.

mod process;

use std::{ffi::OsString, time::Duration};

use clap::Args;

use super::{
    outcome::{Outcome, Status},
    output::{Output, status_line},
    timeout::seconds,
};
use crate::judge::{Exercise, Finding, Judge};

#[derive(Args)]
pub(crate) struct Program {
    /// How long each run may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// The program and its arguments. It gets each case on standard input, and in place of any {}
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

pub(crate) fn run(exercise: impl Exercise, program: &Program, output: &mut Output) -> Outcome {
    let mut judge = Judge::new(exercise);
    let (runner, progress) = (process::Runner::new()?, status_line());
    while let Some(question) = judge.question() {
        progress.set_message(message!("judge.running", case = question.name.clone()).to_string());
        let words = program.command.iter();
        let words = words
            .map(|word| if word == "{}" { question.argument.as_ref() } else { word.as_os_str() });
        let Some(run) = runner.run(&words.collect::<Vec<_>>(), &question.input, program.timeout)?
        else {
            return Ok(Status::Interrupted);
        };
        judge.submit(&run);
    }
    drop(progress);
    let report = judge.report();
    let cause = report.cause.as_ref().map(ToString::to_string).unwrap_or_default();
    let mut parts = vec![report.summary.to_string(), report.details(), cause];
    parts.retain(|part| !part.is_empty());
    output.result(&report, parts.join("\n"))?;
    Ok(if report.finding == Finding::Correct { Status::Done } else { Status::NoSolution })
}
