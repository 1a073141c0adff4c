//! `generate`

use std::{
    hash::{BuildHasher, RandomState},
    marker::PhantomData,
};

use clap::Args;
use serde::Serialize;

use crate::{
    api::generate::{GRADES, Made, Wish},
    cli::{
        choice::{format_in, one_of},
        outcome::{Failure, Outcome, Status},
        output,
        output::Output,
    },
    formats::Format,
    genre::Graded,
    reasoning::Grade,
};

const TICKS_PER_PUZZLE: u64 = 1000;

#[derive(Args)]
pub(crate) struct Arguments<G: Graded> {
    /// The hardest techniques that it needs [default: medium, if the board allows it]
    #[arg(long, value_name = "G", value_parser = one_of(GRADES))]
    grade: Option<Grade>,
    /// A technique that it must need, by its name in `grade --json`. The grade is then its own
    #[arg(long, value_name = "NAME")]
    technique: Option<String>,
    /// The same options and seed give the same puzzle everywhere [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many to make, from the seeds S, S+1 and so on
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u32,
    /// The format to write [default: text]
    #[arg(long, value_name = "FORMAT", value_parser = format_in(G::FORMATS))]
    pub(crate) to: Option<Format>,
    #[arg(skip)]
    genre: PhantomData<G>,
}

/// Only the size and shape of the board count.
pub(crate) fn run<G: Graded>(
    arguments: &Arguments<G>,
    board: G,
    design: G::Design,
    output: &mut Output,
) -> Outcome {
    let format = arguments.to;
    // A format that cannot hold such a board is refused before any work is done.
    board.write(format.unwrap_or(Format::Text), None)?;
    let wish =
        Wish { board, design, grade: arguments.grade, technique: arguments.technique.clone() };
    output.json |= format == Some(Format::Json);
    let first_seed = arguments.seed.unwrap_or_else(|| random_seed(output));
    let bar = output::progress_bar(Some(u64::from(arguments.count) * TICKS_PER_PUZZLE));
    for index in 0..u64::from(arguments.count) {
        let ticks = |share: f64| ((index as f64 + share) * TICKS_PER_PUZZLE as f64) as u64;
        let report = |share| {
            bar.set_position(ticks(share));
            true
        };
        match wish.generate(first_seed.wrapping_add(index), report)? {
            Ok(made) => bar.suspend(|| print(made, format, index > 0, output))?,
            Err(refusal) => {
                bar.suspend(|| output::tell("error", &refusal.message));
                return Ok(Status::NoSolution);
            }
        }
    }
    Ok(Status::Done)
}

/// Small enough for any reader of JSON. A record holds it; other output needs a note.
fn random_seed(output: &Output) -> u64 {
    let seed = RandomState::new().hash_one(()) >> 32;
    if !output.json {
        output::tell("note", &message!("cli.seed", seed = seed));
    }
    seed
}

fn print<G: Graded>(
    (puzzle, made): (G, Made<G>),
    format: Option<Format>,
    follows_another: bool,
    output: &mut Output,
) -> Result<(), Failure> {
    #[derive(Serialize)]
    #[serde(bound = "")]
    struct Printed<'a, G: Graded> {
        #[serde(flatten)]
        made: Made<G>,
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<&'a str>,
    }

    let export = puzzle.write(format.unwrap_or(Format::Text), None)?;
    export.warnings.iter().for_each(|warning| output::warn(warning));
    let is_link = matches!(format, Some(Format::Puzzlink | Format::Loopy));
    let gap = if follows_another && !is_link { "\n" } else { "" };
    let text = format.filter(|&format| format != Format::Json).map(|_| export.text.as_str());
    output.result(&Printed { made, text }, format_args!("{gap}{}", export.text))?;
    output.flush()
}
