//! Any [`Job`], as an object that a worker can run a slice at a time.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{time_slice, to_js};
use crate::base::job::Job;

/// A job whose output is turned into a JavaScript value.
struct Presented<J, F>(J, F);

impl<J: Job, V: Serialize, F: Fn(J::Output) -> V> Job for Presented<J, F> {
    type Output = JsValue;

    fn advance(&mut self) -> Option<JsValue> {
        self.0.advance().map(|output| to_js(&self.1(output)))
    }

    fn progress(&self) -> f64 {
        self.0.progress()
    }
}

#[wasm_bindgen]
pub struct Task(Box<dyn Job<Output = JsValue>>);

impl Task {
    pub(super) fn new<J: Job + 'static, V: Serialize>(
        job: J,
        present: impl Fn(J::Output) -> V + 'static,
    ) -> Self {
        Self(Box::new(Presented(job, present)))
    }
}

#[wasm_bindgen]
impl Task {
    /// Works for about that long. Gives the result, or `undefined` if there is more to do.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn advance(&mut self, milliseconds: f64) -> JsValue {
        let has_time = time_slice(milliseconds);
        loop {
            match self.0.advance() {
                Some(result) => return result,
                None if has_time() => {}
                None => return JsValue::UNDEFINED,
            }
        }
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}
