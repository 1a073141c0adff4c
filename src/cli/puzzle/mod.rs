//! The commands that every [graded](crate::genre::Graded) genre has, a file for each. A genre's
//! own `cli` folder lists them with its examples, and adds its own options.

mod answer;
pub(crate) mod book;
pub(crate) mod convert;
pub(crate) mod generate;
pub(crate) mod grade;
pub(crate) mod hint;
pub(crate) mod solve;
pub(crate) mod source;
pub(crate) mod trace;
