//! Any [`Job`], as an object that a worker can run a slice at a time.

use wasm_bindgen::prelude::*;

use crate::base::job::Job;

#[wasm_bindgen]
extern "C" {
    /// The same in a window, a worker and Node.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

/// A test that holds for the next `milliseconds`.
pub(super) fn time_slice(milliseconds: f64) -> impl Fn() -> bool {
    let now = || PERFORMANCE.with(web_sys::Performance::now);
    let deadline = now() + milliseconds;
    move || now() < deadline
}

/// A job whose output is turned into what the page is given.
struct Presented<J, F>(J, F);

impl<J: Job, V, F: Fn(J::Output) -> V> Job for Presented<J, F> {
    type Output = V;

    fn advance(&mut self) -> Option<V> {
        self.0.advance().map(&self.1)
    }

    fn progress(&self) -> f64 {
        self.0.progress()
    }
}

/// Work that was done in one piece.
struct Finished<V>(Option<V>);

impl<V> Job for Finished<V> {
    type Output = V;

    fn advance(&mut self) -> Option<V> {
        self.0.take()
    }

    fn progress(&self) -> f64 {
        1.0
    }
}

pub(super) struct Task<V>(Box<dyn Job<Output = V>>);

impl<V> Task<V> {
    pub(super) fn new<J: Job + 'static>(
        job: J,
        present: impl Fn(J::Output) -> V + 'static,
    ) -> Self {
        Self(Box::new(Presented(job, present)))
    }

    pub(super) fn finished(value: V) -> Self
    where
        V: 'static,
    {
        Self(Box::new(Finished(Some(value))))
    }

    pub(super) fn advance(&mut self, milliseconds: f64) -> Option<V> {
        let has_time = time_slice(milliseconds);
        loop {
            match self.0.advance() {
                None if has_time() => {}
                outcome => return outcome,
            }
        }
    }

    pub(super) fn progress(&self) -> f64 {
        self.0.progress()
    }
}

/// Declares the class of a task with that result. A class cannot be generic, and with one for each
/// result TypeScript infers what a task gives.
macro_rules! task_class {
    ($name:ident -> $result:ty) => {
        #[wasm_bindgen]
        pub struct $name($crate::wasm::task::Task<$result>);

        #[wasm_bindgen]
        impl $name {
            /// Works for about that long. Gives the result, or `undefined` if there is more to do.
            pub fn advance(&mut self, milliseconds: f64) -> Option<tsify::Ts<$result>> {
                self.0.advance(milliseconds).as_ref().map($crate::wasm::values::typed)
            }

            pub fn progress(&self) -> f64 {
                self.0.progress()
            }
        }
    };
}
