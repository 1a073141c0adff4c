//! The bindings that the page and the npm module call. Only this folder knows of JavaScript.
//!
//! A Slitherlink board crosses as its position string, and a sentence as a catalogue key with
//! arguments, which the page puts into the reader's language.

mod game;
mod queens;
mod run;
mod slitherlink;
mod task;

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

#[wasm_bindgen]
extern "C" {
    /// The same in a window, a worker and Node.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// A test that holds for the next `milliseconds`.
fn time_slice(milliseconds: f64) -> impl Fn() -> bool {
    let now = || PERFORMANCE.with(web_sys::Performance::now);
    let deadline = now() + milliseconds;
    move || now() < deadline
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
