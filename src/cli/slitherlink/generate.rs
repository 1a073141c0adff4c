//! `slitherlink generate`

use std::hash::{BuildHasher, RandomState};

use clap::Args;
use serde::Serialize;

use super::{choice::one_of, source};
use crate::{
    api::{self, GRADES, GeneratorOptions, Made, SYMMETRIES},
    cli::{
        outcome::{Failure, Outcome, Status},
        output::{self, Output},
    },
    slitherlink::{
        formats,
        formats::{AnyPuzzle, Format},
        generate::Symmetry,
        geometry::tiling::Tiling,
        human::Grade,
    },
};

const TICKS_PER_PUZZLE: u64 = 1000;

#[derive(Args)]
pub(in crate::cli) struct Arguments {
    /// The size, width first: up to 100x100 squares, or 10,000 faces of another tiling
    #[arg(value_name = "WxH")]
    size: String,
    /// The shape of the faces
    #[arg(long, value_name = "NAME", default_value = "square", value_parser = tiling_names())]
    #[arg(ignore_case = true)]
    tiling: String,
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
    /// What leaves the pattern of clues as it is: a half turn, a mirror or a quarter turn
    #[arg(long, default_value = "none", value_parser = one_of(SYMMETRIES))]
    symmetry: Symmetry,
    /// The solution to make clues for: a board with the loop drawn or shaded, rows of 1 (inside)
    /// and 0, or a puzzle with one solution
    #[arg(long = "loop", value_name = "PUZZLE", allow_hyphen_values = true)]
    outline: Option<String>,
    /// The format to write [default: text, or json on another tiling]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
}

fn tiling_names() -> Vec<&'static str> {
    Tiling::all().map(Tiling::name).collect()
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    let read_loop = |argument| source::read_puzzle(argument).map(|import| import.puzzle);
    let order = GeneratorOptions {
        board: api::blank_board(&arguments.size, &arguments.tiling)?,
        grade: arguments.grade,
        symmetry: arguments.symmetry,
        outline: arguments.outline.as_deref().map(read_loop).transpose()?,
        technique: arguments.technique.clone(),
    };
    let is_tiled = matches!(order.board, AnyPuzzle::Tiled(_));
    let format = arguments.to.or(is_tiled.then_some(Format::Json));
    // A format that cannot hold the tiling is refused before any work is done.
    formats::write_any(&order.board, format.unwrap_or(Format::Text), None)?;
    output.json |= format == Some(Format::Json);
    let first_seed = arguments.seed.unwrap_or_else(|| random_seed(output));
    let bar = output::progress_bar(Some(u64::from(arguments.count) * TICKS_PER_PUZZLE));
    for index in 0..u64::from(arguments.count) {
        let ticks = |share: f64| ((index as f64 + share) * TICKS_PER_PUZZLE as f64) as u64;
        let report = |share| {
            bar.set_position(ticks(share));
            true
        };
        match order.generate(first_seed.wrapping_add(index), report)? {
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

fn print(
    made: Made,
    format: Option<Format>,
    follows_another: bool,
    output: &mut Output,
) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Printed<'a> {
        #[serde(flatten)]
        made: Made,
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<&'a str>,
    }

    let export = formats::write_any(&made.puzzle, format.unwrap_or(Format::Text), None)?;
    export.warnings.iter().for_each(|warning| output::warn(warning));
    let is_link = matches!(format, Some(Format::Puzzlink | Format::Loopy));
    let gap = if follows_another && !is_link { "\n" } else { "" };
    let text = format.filter(|&format| format != Format::Json).map(|_| export.text.as_str());
    output.result(&Printed { made, text }, format_args!("{gap}{}", export.text))?;
    output.flush()
}
