//! What the page needs of Slitherlink only now and then.

mod coaching;
mod formats;
mod lab;
mod setting;
