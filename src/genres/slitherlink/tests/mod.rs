//! The solvers against brute force. Tests of one part lie beside that part.

mod strategies;
mod tilings;
