//! The build of a first visit: Slitherlinks to play, to watch, and to ask about.

mod game;
mod reasoning;
mod solving;
