//! Inside and outside: a line parts two colours and a cross joins one, so marks relate far-off cells.
//!
//! The same fact in other words is that the loop crosses any closed curve an even number of times.

mod classes;
mod evidence;
mod explain;
mod finder;
mod shading;
mod walk;

pub(super) use self::{
    classes::{Classes, Colour, EXTERIOR},
    evidence::Evidence,
    explain::explain,
    finder::{Colours, Sighting},
    shading::{Hop, Shader, Shading},
};
