//! The bindings. Only this folder knows of JavaScript.
//!
//! The page has two builds, so that a first visit need not fetch the readers of every format.

#[cfg(feature = "wasm-formats")]
mod formats;
#[cfg(feature = "module")]
mod module;
#[cfg(feature = "wasm")]
mod page;
#[cfg(feature = "page-values")]
mod values;
