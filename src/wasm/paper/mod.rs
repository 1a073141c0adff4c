//! From paper and to it: reading pictures, and writing booklets.

mod booklet;
mod picture;
