//! Options that take one of a few names.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::{
    base::choice::{Choices, choose},
    formats::Format,
};

pub(crate) fn name_in<T>(choices: Choices<T>) -> PossibleValuesParser {
    PossibleValuesParser::new(choices.iter().map(|choice| choice.0))
}

pub(crate) fn one_of<T: Copy + Send + Sync>(
    choices: Choices<T>,
) -> impl TypedValueParser<Value = T> {
    name_in(choices).try_map(move |name| choose(choices, &name))
}

pub(crate) fn format_in(formats: &'static [Format]) -> impl TypedValueParser<Value = Format> {
    let about = |format| match format {
        Format::Puzzlink => "A puzz.link address, which Penpa+ opens too",
        Format::Pzprv3 => "A puzz.link file, with marks",
        Format::Loopy => "A game ID for Simon Tatham's Loopy",
        Format::Text => "One character for each cell",
        Format::Ascii => "A drawing, with marks",
        Format::Json => "A puzzle record, with marks",
        Format::Svg => "A picture to print",
    };
    let values = formats.iter().map(|&it| PossibleValue::new(it.name()).help(about(it)));
    PossibleValuesParser::new(values).try_map(move |name| Format::among(formats, &name))
}
