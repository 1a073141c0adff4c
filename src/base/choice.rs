//! Options that take one of a few names.

use super::message::Error;

pub(crate) type Choices<T> = &'static [(&'static str, T)];

pub(crate) fn choose<T: Copy>(choices: &[(&str, T)], name: &str) -> Result<T, Error> {
    let chosen = choices.iter().find(|choice| choice.0 == name);
    chosen.map(|choice| choice.1).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
        message!("cli.bad-choice", name = name, choices = names.join(", ")).into()
    })
}
