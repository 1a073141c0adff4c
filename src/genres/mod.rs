//! The kinds of puzzle. None knows of another.

pub mod queens;
pub mod slitherlink;
