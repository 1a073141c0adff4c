//! Files and standard input, read within the limits and turned into text.

use std::{
    fs::File,
    io::{self, Read},
};

use super::encoding;
use crate::{
    Error,
    slitherlink::formats::{MAX_TEXT_BYTES, too_long},
};

/// Opens a file, or standard input for `-`.
pub(super) fn open(path: &str) -> Result<Box<dyn Read>, Error> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| unreadable(path, &error))?))
}

pub(super) fn unreadable(path: &str, error: &io::Error) -> Error {
    message!("cli.cannot-read", path = path, cause = error.to_string()).into()
}

/// The text of a file, or of standard input for `-`, in whichever encoding it has.
pub(super) fn read_text(path: &str) -> Result<String, Error> {
    let mut bytes = Vec::new();
    let mut source = open(path)?.take(MAX_TEXT_BYTES as u64 + 1);
    source.read_to_end(&mut bytes).map_err(|error| unreadable(path, &error))?;
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(too_long());
    }
    Ok(encoding::decode(&bytes))
}
