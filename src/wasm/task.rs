//! Any [`Job`], as an object that a worker can run a slice at a time.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::base::job::{AnyJob, Job};

#[wasm_bindgen]
extern "C" {
    /// In milliseconds. It is the same in a window, a worker and Node.
    #[wasm_bindgen(js_namespace = performance)]
    pub(crate) fn now() -> f64;
}

/// A test that holds for the next `milliseconds`.
pub(crate) fn time_slice(milliseconds: f64) -> impl Fn() -> bool + Copy {
    let deadline = now() + milliseconds;
    move || now() < deadline
}

pub(crate) fn advance_for<V>(job: &mut AnyJob<V>, milliseconds: f64) -> Option<V> {
    let has_time = time_slice(milliseconds);
    loop {
        match job.advance() {
            None if has_time() => {}
            outcome => return outcome,
        }
    }
}

/// Declares the class of a task with that result. A class cannot be generic, and with one for each
/// result TypeScript infers what a task gives.
macro_rules! task_class {
    ($name:ident -> $result:ty) => {
        #[export]
        pub struct $name(pub(crate) $crate::base::job::AnyJob<$result>);

        #[export]
        impl $name {
            /// Works for about that long. Gives the result, or `undefined` if there is more to do.
            pub fn advance(&mut self, milliseconds: f64) -> Option<tsify::Ts<$result>> {
                let result = $crate::wasm::task::advance_for(&mut self.0, milliseconds);
                result.as_ref().map($crate::wasm::values::typed)
            }

            pub fn progress(&self) -> f64 {
                self.0.progress()
            }
        }
    };
}
