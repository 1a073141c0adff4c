//! The kinds of puzzle. None knows of another, and only this folder's own files name them all.

#[cfg(feature = "paper")]
pub(crate) mod picture;
pub mod queens;
pub mod slitherlink;
pub mod stars;

/// Runs `$body` with `$G` as the [`Graded`](crate::genre::Graded) genre of that name.
macro_rules! with_graded_genre {
    ($name:expr, $G:ident => $body:expr) => {
        $crate::genres::with_one_of!([slitherlink, stars], $name, $G => $body)
    };
}

/// Runs `$body` with `$G` as the [`Genre`](crate::genre::Genre) of that name.
macro_rules! with_genre {
    ($name:expr, $G:ident => $body:expr) => {
        $crate::genres::with_one_of!([queens, slitherlink, stars], $name, $G => $body)
    };
}

macro_rules! with_one_of {
    ([$($genre:ident),*], $name:expr, $G:ident => $body:expr) => {
        match $name {
            $(<$crate::genres::$genre::Position as $crate::genre::Genre>::NAME => {
                type $G = $crate::genres::$genre::Position;
                $body
            })*
            other => panic!("{other} is no such genre"),
        }
    };
}

pub(crate) use with_genre;
pub(crate) use with_graded_genre;
pub(crate) use with_one_of;

/// In the order in which they are asked whether a text is theirs.
pub(crate) const NAMES: &[&str] = &["stars", "slitherlink", "queens"];

#[cfg(feature = "cli")]
#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// List, count and trace the ways to place N queens
    #[command(subcommand)]
    Queens(queens::cli::Command),
    /// Solve, explain, grade, make and convert Slitherlink puzzles
    #[command(subcommand)]
    Slitherlink(slitherlink::cli::Command),
    /// Solve, explain, grade, make and convert Star Battles, and queens puzzles with coloured regions
    #[command(subcommand)]
    Stars(stars::cli::Command),
}

#[cfg(feature = "cli")]
impl Command {
    pub(crate) fn run(
        self,
        output: &mut crate::cli::output::Output,
    ) -> crate::cli::outcome::Outcome {
        match self {
            Self::Queens(command) => queens::cli::run(command, output),
            Self::Slitherlink(command) => slitherlink::cli::run(command, output),
            Self::Stars(command) => stars::cli::run(command, output),
        }
    }
}
