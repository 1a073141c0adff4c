//! `convert`

use clap::Args;
use serde::Serialize;

use super::{
    answer::{Answer, answer_each},
    source::{Reader, Source},
};
use crate::{
    base::message::Message,
    cli::{choice::format_in, outcome::Outcome, output::Output},
    formats::{Format, Named},
    genre::{Genre, Graded},
};

#[derive(Args)]
pub(crate) struct Arguments<R: Reader> {
    #[command(flatten)]
    source: Source<R>,
    /// The format to write
    #[arg(long, value_name = "FORMAT", value_parser = format_in(R::Puzzle::FORMATS))]
    to: Format,
}

pub(crate) fn run(arguments: &Arguments<impl Reader>, output: &mut Output) -> Outcome {
    let format = arguments.to;
    answer_each(&arguments.source, output, |import| {
        if format == Format::Json {
            return Ok(Converted::Record(Named::new(
                import.title.as_deref(),
                import.puzzle.record(),
            )));
        }
        let export = import.puzzle.write(format, import.title.as_deref())?;
        Ok(Converted::Text { format, text: export.text, warnings: export.warnings })
    })
}

/// A record is JSON already, so it is printed as itself and not as a string.
#[derive(Serialize)]
#[serde(untagged)]
enum Converted<R> {
    Record(Named<R>),
    Text {
        format: Format,
        text: String,
        #[serde(skip)]
        warnings: Vec<Message>,
    },
}

impl<R: Serialize> Answer for Converted<R> {
    fn text(&self) -> String {
        match self {
            Converted::Record(record) => {
                serde_json::to_string(record).expect("a record has only strings and numbers")
            }
            Converted::Text { text, .. } => text.clone(),
        }
    }

    fn summary(&self) -> Option<String> {
        match self {
            Converted::Record(_) | Converted::Text { format: Format::Ascii, .. } => None,
            Converted::Text { format: Format::Svg, text, .. } => Some(text.replace('\n', "")),
            Converted::Text { text, .. } => Some(text.replace('\n', "/")),
        }
    }

    fn warnings(&self) -> &[Message] {
        match self {
            Converted::Record(_) => &[],
            Converted::Text { warnings, .. } => warnings,
        }
    }
}
