//! From paper and to it: reading pictures, and writing booklets.

pub mod booklet;
pub mod picture;
