//! The bindings that every genre shares. A genre's own are in its `bindings` folder.
//!
//! A puzzle crosses as the name of its genre and its position string. Every other type that crosses
//! is declared in TypeScript from its Rust definition.

#![allow(private_interfaces, reason = "what is `pub` here is so for JavaScript, not for Rust")]

#[macro_use]
pub(crate) mod task;

pub mod answers;
pub mod coaching;
pub mod formats;
pub mod game;
pub mod module;
pub mod moment;
#[cfg(feature = "paper")]
pub mod paper;
pub mod run;
pub mod snapshot;
pub mod values;

// Every build checks the engine's bindings, but only the engine's own exports them.
#[cfg(not(feature = "engine"))]
pub(crate) use noop_proc_macro::wasm_bindgen as export;
#[cfg(feature = "engine")]
pub(crate) use wasm_bindgen::prelude::wasm_bindgen as export;
