//! The `stars` commands.

use clap::{Args, Subcommand};

use super::{Puzzle, Solution, Strategy, formats, judge::Stars, puzzle::check_stars};
use crate::{
    Error, Mark, Place,
    base::{lab::Variant, message::Message},
    cli::{
        choice::name_in,
        judge,
        outcome::Outcome,
        output::Output,
        puzzle::{
            Described, book, convert, generate, grade, hint, solve,
            source::{Line, NO_WHOLE_PUZZLE, Reader, id_of, read_picture},
            trace,
        },
    },
    formats::{Import, text},
};

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Decide whether a puzzle has no solution, one or more, and show the stars
    #[command(after_help = "Examples:
  gridtrace stars solve 'https://puzz.link/p?starbattle/5/5/1/8nj91ica'
  gridtrace stars solve --batch --json --timeout 10 puzzles.jsonl")]
    Solve(solve::Arguments<Texts>),
    /// Print a solver's steps, from the puzzle's marks up to the first solution
    #[command(after_help = "Example:
  gridtrace stars trace AABBB/AABBC/DABCC/DDECC/DEEEC --strategy human")]
    Trace {
        #[command(flatten)]
        shared: trace::Arguments<Texts>,
        /// Backtrack as a textbook does, use the easiest technique as a person does, or learn clauses
        #[arg(long, default_value = "textbook", value_parser = name_in(Strategy::NAMED))]
        strategy: String,
    },
    /// Give the next move from the puzzle's stars and crosses, or the mistakes among them
    #[command(after_help = "Example:
  gridtrace stars hint --goal star screenshot.png")]
    Hint(hint::Arguments<Texts>),
    /// Grade a puzzle by the hardest technique that it needs
    #[command(after_help = "Example:
  gridtrace stars grade --batch --json puzzles.jsonl")]
    Grade(grade::Arguments<Texts>),
    /// Make puzzles that have one solution and need no guessing
    #[command(after_help = "Examples:
  gridtrace stars generate 9 --grade hard --to svg > puzzle.svg
  gridtrace stars generate 10 --stars 2 --count 20 --seed 1 --json > puzzles.jsonl")]
    Generate {
        /// The number of rows: up to 18 with one star, and 14 with two or three
        #[arg(value_name = "N", value_parser = side)]
        side: usize,
        /// The stars in each row, column and region
        #[arg(long, value_name = "K", default_value_t = 1)]
        stars: usize,
        #[command(flatten)]
        shared: generate::Arguments<Puzzle>,
    },
    /// Write a puzzle in another format
    #[command(after_help = "Example:
  gridtrace stars convert AABBB/AABBC/DABCC/DDECC/DEEEC --to puzzlink")]
    Convert(convert::Arguments<Texts>),
    /// Make a PDF booklet of a file's puzzles, with the answers at the back
    #[command(after_help = "Example:
  gridtrace stars book puzzles.jsonl --out puzzles.pdf --title 'Friday puzzles'")]
    Book(book::Arguments<Texts>),
    /// Run your own solver on boards of growing size, and show the smallest that it gets wrong
    #[command(after_help = "Example:
  gridtrace stars judge -- python3 solve.py")]
    Judge {
        /// The most rows to try
        #[arg(long, value_name = "N", default_value_t = 8)]
        up_to: usize,
        #[command(flatten)]
        program: judge::Program,
    },
}

pub(crate) fn run(command: Command, output: &mut Output) -> Outcome {
    match command {
        Command::Solve(arguments) => solve::run(&arguments, output),
        Command::Trace { shared, strategy } => {
            trace::run(&shared, &Variant { strategy, ..Variant::default() }, output)
        }
        Command::Hint(arguments) => hint::run(&arguments, output),
        Command::Grade(arguments) => grade::run(&arguments, output),
        Command::Generate { side, stars, shared } => {
            generate::run(&shared, Puzzle::to_generate(side, stars)?, (), output)
        }
        Command::Convert(arguments) => convert::run(&arguments, output),
        Command::Book(arguments) => book::run(&arguments, output),
        Command::Judge { up_to, program } => judge::run(Stars::new(up_to)?, &program, output),
    }
}

/// `9`, or `9x9`.
fn side(argument: &str) -> Result<usize, Error> {
    let square = text::size_header(argument).filter(|size| size.0 == size.1).map(|size| size.0);
    text::number(argument).or(square).ok_or_else(|| message!("stars.bad-side").into())
}

fn star_count(argument: &str) -> Result<u8, Error> {
    check_stars(text::number(argument).unwrap_or(0))
}

#[derive(Args)]
pub(crate) struct Texts {
    /// The stars in each unit, if the puzzle does not say [default: the least that gives one solution]
    #[arg(long, value_name = "K", value_parser = star_count)]
    stars: Option<u8>,
}

impl Reader for Texts {
    type Puzzle = Puzzle;

    fn text(&self, text: &str) -> Result<Import<Puzzle>, Error> {
        formats::read(text, self.stars)
    }

    fn texts(&self, text: &str) -> Vec<Result<Import<Puzzle>, Error>> {
        formats::read_all(text, self.stars).collect()
    }

    fn picture(&self, file: &[u8]) -> Result<Import<Puzzle>, Error> {
        read_picture(file, self.stars)
    }

    fn line(&self, line: &str) -> Option<Line<Puzzle>> {
        let bare = line.trim_matches(|it: char| it.is_whitespace() || ",;`\u{feff}".contains(it));
        let read = self.text(line);
        let is_comment = bare.starts_with("//") || bare.starts_with('#') && !bare.starts_with("#/");
        match &read {
            Err(_) if bare.is_empty() || is_comment => None,
            Err(refusal) if refusal.0.key == "stars.not-a-puzzle" => {
                Some((id_of(line), Err(message!(NO_WHOLE_PUZZLE).into())))
            }
            _ => Some((id_of(line), read)),
        }
    }
}

impl Described for Puzzle {
    const GOAL: &'static str = "star";

    /// The regions, and beside them the marks.
    fn drawing(&self, solution: Option<&Solution>) -> Option<String> {
        let star = |mark| if mark == Mark::Star { mark } else { Mark::Unknown };
        let marks = solution
            .map_or_else(|| self.marks.clone(), |it| it.marks().into_iter().map(star).collect());
        let rows = self.region_rows().into_iter().zip(formats::mark_rows(self, &marks));
        Some(
            rows.map(|(regions, marks)| format!("{regions}  {marks}"))
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }

    fn phrase(&self, place: Place) -> Option<Message> {
        Some(self.cell_phrase(self.cell_of(place)?))
    }

    fn cell_near(&self, row: usize, col: usize) -> Option<Place> {
        Some(self.place(self.cell_at(row.min(self.side - 1), col.min(self.side - 1))?))
    }
}
