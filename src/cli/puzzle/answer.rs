//! Runs a command that answers a question about a puzzle, on one puzzle or on a whole batch.

use serde::Serialize;
use serde_json::value::RawValue;

use super::source::{self, Reader, Source};
use crate::{
    Error,
    base::message::Message,
    cli::{
        lines::Lines,
        outcome::{Failure, Outcome, Status},
        output::{Output, warn},
    },
    formats::Import,
};

/// What a command found out about a puzzle. It serialises as the object of `--json`.
pub(super) trait Answer: Serialize {
    /// The answer for people.
    fn text(&self) -> String;

    /// The answer on one line, for a batch. `None` if only JSON can hold it.
    fn summary(&self) -> Option<String>;

    fn status(&self) -> Status {
        Status::Done
    }

    fn warnings(&self) -> &[Message] {
        &[]
    }
}

#[derive(Serialize)]
struct Named<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    result: T,
}

#[derive(Serialize)]
struct BadLine {
    error: String,
    line: u64,
}

pub(super) fn answer_each<R: Reader, A: Answer>(
    source: &Source<R>,
    output: &mut Output,
    answer: impl Fn(Import<R::Puzzle>) -> Result<A, Error>,
) -> Outcome {
    if source.batch {
        return answer_batch(source, output, answer);
    }
    let answer = answer(source.reader.argument(source.argument())?)?;
    answer.warnings().iter().for_each(|warning| warn(warning));
    if output.json { output.object(&answer) } else { output.line(answer.text()) }?;
    Ok(answer.status())
}

fn answer_batch<R: Reader, A: Answer>(
    source: &Source<R>,
    output: &mut Output,
    answer: impl Fn(Import<R::Puzzle>) -> Result<A, Error>,
) -> Outcome {
    let argument = source.argument();
    let (reader, length) = source::open_batch(&source.reader, argument)?;
    let bar = output.progress_bar(length);
    let mut lines = Lines::new(reader, argument);
    let mut status = Status::Done;
    for line in 1_u64.. {
        // Whoever feeds us may be waiting for the last answer before sending more.
        let Some(text) = lines.next(|| output.flush())? else { break };
        bar.inc(text.as_ref().map_or(0, |text| text.len() as u64 + 1));
        // Even a comment is answered, since callers pair results with lines.
        let no_puzzle = || (None, Err(message!(source::NO_WHOLE_PUZZLE).into()));
        let (id, import) = match text {
            Ok(text) if text.trim().is_empty() => continue,
            Ok(text) => source.reader.line(&text).unwrap_or_else(no_puzzle),
            Err(error) => (None, Err(error)),
        };
        let report = |warnings: &[Message]| {
            for warning in warnings {
                bar.suspend(|| {
                    warn(&message!("cli.at-line", number = line, text = warning.clone()))
                });
            }
        };
        match import.inspect(|import| report(&import.warnings)).and_then(&answer) {
            Ok(answer) => {
                report(answer.warnings());
                print_line(output, id.as_deref(), answer)?;
            }
            Err(error) => {
                status = Status::BadInput;
                let result = BadLine { error: error.to_string(), line };
                output.object(&Named { id: id.as_deref(), result })?;
            }
        }
        output.flush_now_and_then()?;
    }
    Ok(status)
}

fn print_line(
    output: &mut Output,
    id: Option<&RawValue>,
    answer: impl Answer,
) -> Result<(), Failure> {
    let summary = if output.json { None } else { answer.summary() };
    match (summary, id) {
        (None, _) => output.object(&Named { id, result: answer }),
        (Some(summary), None) => output.line(summary),
        (Some(summary), Some(id)) => {
            let text = serde_json::from_str::<String>(id.get()).ok();
            let text = text.filter(|text| !text.contains(char::is_control));
            let id = text.unwrap_or_else(|| id.get().replace('\t', " "));
            output.line(format_args!("{id}\t{summary}"))
        }
    }
}
