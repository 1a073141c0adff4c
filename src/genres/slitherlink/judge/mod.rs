//! Judging a Slitherlink's answer. Only the command line judges whole programs, and their output.

#[cfg(feature = "cli")]
mod answer;
#[cfg(feature = "cli")]
mod cases;
mod checked;
#[cfg(feature = "cli")]
pub(crate) mod exercise;
mod rules;
#[cfg(test)]
mod tests;

pub(crate) use checked::Checked;
pub(crate) use rules::Rule;
