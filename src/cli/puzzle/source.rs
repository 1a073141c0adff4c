//! Where puzzles come from: an argument that is a file, standard input or the puzzle itself.

use std::{
    fs,
    io::{BufRead, BufReader, Read},
    path::Path,
};

use clap::Args;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::Described;
use crate::{
    Error,
    cli::{input, input::Contents, output::warn},
    formats::{Import, picture::Scan},
    genre::Genre,
    genres,
    vision::decode::{decode, is_picture},
};

pub(crate) const PUZZLE_HELP: &str = "A file (text, PNG or JPEG), - for standard input, or the puzzle's own text or link, in any known format";

/// A grid may start with dashes, so clap takes any unknown flag for the puzzle.
pub(crate) fn unless_flag(argument: &str) -> Result<String, Error> {
    match argument.strip_prefix("--") {
        Some(name) if name.starts_with(|c: char| c.is_ascii_lowercase() && c != 'x') => {
            Err(message!("cli.unknown-flag").into())
        }
        _ => Ok(argument.into()),
    }
}

#[derive(Args)]
pub(crate) struct Source<R: Reader> {
    #[arg(help = PUZZLE_HELP, allow_hyphen_values = true, value_parser = unless_flag)]
    #[arg(required_unless_present = "batch")]
    puzzle: Option<String>,
    /// Read a puzzle record, link or game ID from each line, and print a result for each
    #[arg(long)]
    pub(crate) batch: bool,
    #[command(flatten)]
    pub(crate) reader: R,
}

impl<R: Reader> Source<R> {
    pub(crate) fn argument(&self) -> &str {
        self.puzzle.as_deref().unwrap_or("-")
    }
}

/// A folder does not count, because `../..` is also a blank board.
pub(crate) fn is_file(argument: &str) -> bool {
    argument == "-" || fs::metadata(argument).is_ok_and(|file| !file.is_dir())
}

/// Whether an argument that is no puzzle was more likely meant as a path.
pub(crate) fn is_like_path(argument: &str) -> bool {
    let path = Path::new(argument);
    let extension = path.extension().and_then(|extension| extension.to_str()).unwrap_or("");
    let is_word = extension.len() > 1 && extension.bytes().all(|byte| byte.is_ascii_alphabetic());
    path.is_dir() || (is_word && !argument.contains(['?', '\n', '#']))
}

/// How a genre reads its puzzles, with any options for that.
pub(crate) trait Reader: Args {
    type Puzzle: Described;

    fn text(&self, text: &str) -> Result<Import<Self::Puzzle>, Error> {
        Self::Puzzle::read(text)
    }

    /// Each puzzle of a text of several, or why it is refused.
    fn texts(&self, text: &str) -> Vec<Result<Import<Self::Puzzle>, Error>> {
        Self::Puzzle::read_all(text)
    }

    fn picture(&self, file: &[u8]) -> Result<Import<Self::Puzzle>, Error> {
        read_picture(file, None)
    }

    /// Reads a line of a batch. `None` if it is empty, a comment or a code fence.
    fn line(&self, line: &str) -> Option<Line<Self::Puzzle>>;

    /// Reads one puzzle, and reports the reader's warnings.
    fn argument(&self, argument: &str) -> Result<Import<Self::Puzzle>, Error> {
        let import = if is_file(argument) {
            match input::read(argument)? {
                Contents::Text(text) => self.text(&text),
                Contents::Picture(file) => self.picture(&file),
            }
        } else {
            self.text(argument).map_err(|refusal| {
                if is_like_path(argument) {
                    input::read_text(argument).err().unwrap_or(refusal)
                } else if refusal.0.key == "formats.not-a-puzzle" && !argument.contains('\n') {
                    message!("cli.no-such-file", path = argument, refusal = refusal.0).into()
                } else {
                    refusal
                }
            })
        }?;
        import.warnings.iter().for_each(|warning| warn(warning));
        Ok(import)
    }
}

/// Refuses a picture of another genre, and says which.
pub(crate) fn read_picture<G: Genre>(
    file: &[u8],
    star_count: Option<u8>,
) -> Result<Import<G>, Error> {
    let Scan { puzzle, doubts, .. } = genres::picture::scan(&decode(file)?, None, star_count)?;
    if puzzle.genre != G::NAME {
        return Err(message!("picture.other-genre", genre = puzzle.genre).into());
    }
    let import = Import::new(G::from_position(&puzzle.position)?, "format.picture");
    Ok(Import { warnings: doubts.warnings, ..import })
}

/// Opens a batch, and gives its length in bytes if that is known.
pub(crate) fn open_batch<'a>(
    reader: &impl Reader,
    argument: &'a str,
) -> Result<(Box<dyn Read + 'a>, Option<u64>), Error> {
    let is_text = argument.contains(['\n', '{']) || reader.text(argument).is_ok();
    if is_text && !is_file(argument) {
        return Ok((Box::new(argument.as_bytes()), None));
    }
    let length = fs::metadata(argument).ok().filter(|file| file.is_file()).map(|file| file.len());
    let mut reader = BufReader::new(input::open(argument)?);
    if is_picture(reader.fill_buf().map_err(|error| input::unreadable(argument, &error))?) {
        return Err(message!("picture.not-text", path = argument).into());
    }
    Ok((Box::new(reader), length))
}

/// The refusal of a line that is a title, or a part of something longer.
pub(crate) const NO_WHOLE_PUZZLE: &str = "cli.batch-row";

/// A record's `id`, as written, and the puzzle. Even a bad record has its `id`, if it is JSON at all.
pub(crate) type Line<G> = (Option<Box<RawValue>>, Result<Import<G>, Error>);

/// The `id` of a line that is a JSON record.
pub(crate) fn id_of(line: &str) -> Option<Box<RawValue>> {
    #[derive(Deserialize)]
    struct Named {
        id: Option<Box<RawValue>>,
    }

    serde_json::from_str(line).ok().and_then(|named: Named| named.id)
}
