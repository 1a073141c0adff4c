//! Options that take one of a few names.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::api::{self, Choices};

pub(super) fn one_of<T: Copy + Send + Sync>(
    choices: Choices<T>,
) -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(choices.iter().map(|choice| choice.0));
    names.try_map(move |name| api::choose(choices, &name))
}
