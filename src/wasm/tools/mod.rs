//! What the page needs of Slitherlink only now and then.

mod answers;
#[cfg(feature = "wasm-tools")]
mod coaching;
#[cfg(feature = "wasm-tools")]
mod formats;
mod lab;
mod setting;
