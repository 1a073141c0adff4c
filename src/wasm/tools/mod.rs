//! What the page needs of Slitherlink only now and then.

mod formats;
mod lab;
mod setting;
