//! What is particular to playing and editing a Slitherlink. The game itself is [`crate::game`].

mod aids;
mod reshape;
mod review;
#[cfg(test)]
mod tests;

pub(crate) use aids::{carry_lines_on, draw_implied_loop};
pub(crate) use reshape::{Reshape, reshaped};
pub(crate) use review::{Review, with_obvious_crosses};
