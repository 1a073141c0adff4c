//! The page's engine: boards to play, solvers to watch, and tasks for its workers.

mod game;
mod queens;
mod reasoning;
mod run;
mod setting;
mod slitherlink;
mod task;

use wasm_bindgen::prelude::*;

use super::values::to_js;

#[wasm_bindgen]
extern "C" {
    /// The same in a window, a worker and Node.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

/// A test that holds for the next `milliseconds`.
fn time_slice(milliseconds: f64) -> impl Fn() -> bool {
    let now = || PERFORMANCE.with(web_sys::Performance::now);
    let deadline = now() + milliseconds;
    move || now() < deadline
}
