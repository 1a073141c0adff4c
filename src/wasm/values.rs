//! How values and errors cross to the page.
//!
//! A sentence crosses as a catalogue key with arguments, which the page puts into the reader's
//! language.

use serde::{Serialize, de::DeserializeOwned};
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsValue, UnwrapThrowExt};

use super::export;
use crate::{Error, Mark};

/// Declares `MarkCode`, with the number that stands for each of these marks in a flat board.
macro_rules! mark_codes {
    ($($name:ident = $mark:ident),*) => {
        #[export]
        #[derive(Clone, Copy)]
        #[expect(non_camel_case_types, reason = "the page looks a code up by its mark's name")]
        pub enum MarkCode { $($name),* }

        const _: () = { $(assert!(MarkCode::$name as u8 == Mark::$mark as u8);)* };

        impl From<MarkCode> for Mark {
            fn from(code: MarkCode) -> Self {
                match code { $(MarkCode::$name => Mark::$mark),* }
            }
        }
    };
}

mark_codes! {
    unknown = Unknown, line = Line, cross = Cross, inside = Inside, outside = Outside,
    empty = Empty, queen = Queen, attacked = Attacked, blocked = Blocked, star = Star
}

#[export(start)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}

/// The page gets it under its own type's name.
pub(crate) fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

/// The page's own types rule out a value of another form.
pub(crate) fn untyped<T: Tsify + DeserializeOwned>(value: Ts<T>) -> T
where
    T::JsType: Clone,
{
    value.to_rust().expect_throw("the page passed a value of the wrong type")
}

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}

/// A refusal is thrown as an `Error` named "Refusal", with its message as the `cause`.
impl From<Error> for JsValue {
    fn from(Error(message): Error) -> Self {
        let error = js_sys::Error::new(&message.key);
        error.set_name("Refusal");
        error.set_cause(&to_js(&message));
        error.into()
    }
}
