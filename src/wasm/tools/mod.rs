//! What the page needs of Slitherlink only now and then.

mod answers;
mod coaching;
mod formats;
mod lab;
mod setting;
