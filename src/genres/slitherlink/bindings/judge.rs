//! The verdict on an answer that is pasted.

use tsify::Ts;

use crate::{
    Error,
    base::message::Message,
    genre::Genre,
    slitherlink::{
        Position,
        judge::{Checked, Rule},
    },
    wasm::{export, values::typed},
};

/// What `slitherlink check` says of lines that are all closed, and yet no solution. Anything else
/// is a solved game or one in progress, and needs no verdict.
#[export(js_name = faultOfAnswer)]
pub fn fault_of_answer(position: &str) -> Result<Option<Ts<Message>>, Error> {
    let Ok(checked) = Checked::of_board(&Position::from_position(position)?) else {
        return Ok(None);
    };
    let is_open = checked.broken.iter().any(|it| matches!(it.0, Rule::SomeLoop | Rule::NoLooseEnd));
    Ok((!checked.is_correct && !is_open).then(|| typed(&checked.summary)))
}
