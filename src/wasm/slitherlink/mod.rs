//! The build of a first visit: Slitherlinks to play, to watch and to grade.

mod game;
mod reasoning;
mod watching;
