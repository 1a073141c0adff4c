//! How values and errors cross to the page.
//!
//! A Slitherlink board crosses as its position string, and a sentence as a catalogue key with
//! arguments, which the page puts into the reader's language.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::Error;

#[wasm_bindgen(typescript_custom_section)]
const SHARED_TYPES: &str = r#"
export type Place = ["cell" | "h" | "v", number, number];
export type Mark = "unknown" | "line" | "cross" | "inside" | "outside" | "empty" | "queen" | "attacked" | "blocked";
export type Kind = "deduce" | "guess" | "conflict" | "retract" | "solution";
export interface Change { at: Place; from: Mark; to: Mark }
export interface Message { key: string; args: [string, number | string | Message][] }
export type Figure =
  | { shape: "dot"; row: number; col: number }
  | { shape: "corner"; cell: Place; corner: number; counts: number }
  | { shape: "region"; cells: Place[]; tone: number }
  | { shape: "gate"; edges: Place[] }
  | { shape: "ray"; from: Place; to: Place }
  | { shape: "clash"; at: Place };
"#;

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

pub(super) fn to_js(value: &impl Serialize) -> JsValue {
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
