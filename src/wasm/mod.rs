//! The bindings. Only this folder knows of JavaScript.
//!
//! The page has several builds, so that a visit fetches only what it uses. Every type that crosses
//! is declared in TypeScript from its Rust definition.

#![allow(private_interfaces, reason = "what is `pub` here is so for JavaScript, not for Rust")]

#[cfg(feature = "page-values")]
#[macro_use]
mod task;

#[cfg(any(feature = "wasm-queens", feature = "wasm-tilings", feature = "wasm-tools"))]
#[macro_use]
mod lab;

#[cfg(feature = "module")]
mod module;
#[cfg(feature = "wasm-paper")]
mod paper;
#[cfg(feature = "wasm-queens")]
mod queens;
#[cfg(feature = "page-values")]
mod run;
#[cfg(any(feature = "wasm", feature = "wasm-tilings", feature = "wasm-tools"))]
mod shape;
#[cfg(any(feature = "wasm", feature = "wasm-tilings"))]
mod slitherlink;
#[cfg(any(feature = "wasm", feature = "wasm-tilings", feature = "wasm-tools"))]
mod solved;
#[cfg(feature = "wasm-tilings")]
mod tilings;
#[cfg(any(feature = "wasm-tilings", feature = "wasm-tools"))]
mod tools;
#[cfg(feature = "page-values")]
mod values;
