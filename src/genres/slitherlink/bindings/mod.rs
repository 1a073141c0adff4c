//! The bindings that only Slitherlink has.

#![allow(private_interfaces, reason = "what is `pub` here is so for JavaScript, not for Rust")]

pub mod coaching;
pub mod game;
pub mod judge;
pub mod lab;
pub mod setting;
pub mod tilings;
