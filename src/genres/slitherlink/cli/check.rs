//! `slitherlink check`

use clap::Args;
use serde_json::json;

use super::reader::Texts;
use crate::{
    Error,
    cli::{
        input::{self, Contents},
        outcome::{Outcome, Status},
        output::Output,
        puzzle::source::{Reader, is_file, is_like_path, unless_flag},
    },
    slitherlink::judge::Checked,
};

/// People get this many of the faults, and `--json` gives them all.
const FAULTS_SHOWN: usize = 20;

#[derive(Args)]
pub(crate) struct Arguments {
    /// A file, - for standard input, or the answer itself: a board with its lines in any known
    /// format, or with --puzzle rows of 1 (inside) and 0, or "no solution"
    #[arg(allow_hyphen_values = true, value_parser = unless_flag)]
    answer: String,
    /// The puzzle that it should solve [default: the clues in the answer]
    #[arg(long, allow_hyphen_values = true, value_parser = unless_flag)]
    puzzle: Option<String>,
}

fn check(Arguments { answer, puzzle }: &Arguments) -> Result<Checked, Error> {
    let Some(puzzle) = puzzle else { return Checked::of_board(&Texts.argument(answer)?.puzzle) };
    let puzzle = Texts.argument(puzzle)?.puzzle;
    if !is_file(answer) {
        let absent = || is_like_path(answer).then(|| input::read_text(answer).err()).flatten();
        return Checked::of_text(answer, &puzzle).map_err(|refusal| absent().unwrap_or(refusal));
    }
    match input::read(answer)? {
        Contents::Text(text) => Checked::of_text(&text, &puzzle),
        Contents::Picture(file) => Checked::against(Texts.picture(&file)?.puzzle, &puzzle),
    }
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    let Checked { is_correct, summary, broken } = check(arguments)?;
    if output.json {
        let faults: Vec<_> = broken
            .iter()
            .map(|(rule, text)| json!({ "rule": rule, "text": text.to_string() }))
            .collect();
        output.object(
            &json!({ "correct": is_correct, "faults": faults, "text": summary.to_string() }),
        )?;
    } else {
        output.line(summary)?;
        broken.iter().skip(1).take(FAULTS_SHOWN).try_for_each(|(_, text)| output.line(text))?;
    }
    Ok(if is_correct { Status::Done } else { Status::NoSolution })
}
