//! `slitherlink convert`

use clap::Args;
use serde::Serialize;

use super::{
    answer::{Answer, answer_each},
    source::Source,
};
use crate::{
    api::Record,
    base::message::Message,
    cli::{outcome::Outcome, output::Output},
    slitherlink::{
        formats,
        formats::{Format, record::Named},
    },
};

#[derive(Args)]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The format to write
    #[arg(long, value_name = "FORMAT")]
    to: Format,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    let format = arguments.to;
    answer_each(&arguments.source, output, |import| {
        if format == Format::Json {
            let record = Named::new(import.title.as_deref(), Record::of(&import.puzzle));
            return Ok(Converted::Record(Box::new(record)));
        }
        let export = formats::write_any(&import.puzzle, format, import.title.as_deref())?;
        Ok(Converted::Text { format, text: export.text, warnings: export.warnings })
    })
}

/// A record is JSON already, so it is printed as itself and not as a string.
#[derive(Serialize)]
#[serde(untagged)]
enum Converted {
    Record(Box<Named<Record>>),
    Text {
        format: Format,
        text: String,
        #[serde(skip)]
        warnings: Vec<Message>,
    },
}

impl Answer for Converted {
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
