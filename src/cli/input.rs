//! Files and standard input, read within the limits as text or as a picture.

use std::{
    fs::File,
    io::{self, Read},
};

use crate::{
    Error,
    formats::text::{MAX_TEXT_BYTES, too_long},
    vision::{decode::is_picture, file::MAX_PICTURE_BYTES},
};

/// Opens a file, or standard input for `-`.
pub(crate) fn open(path: &str) -> Result<Box<dyn Read>, Error> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| unreadable(path, &error))?))
}

pub(crate) fn unreadable(path: &str, error: &io::Error) -> Error {
    message!("cli.cannot-read", path = path, cause = error.to_string()).into()
}

pub(crate) enum Contents {
    Text(String),
    Picture(Vec<u8>),
}

/// What a file holds, or standard input for `-`. No more is read than shows it to be past a limit.
pub(crate) fn read(path: &str) -> Result<Contents, Error> {
    let (mut source, mut bytes) = (open(path)?, Vec::new());
    let mut read_past = |limit: usize, bytes: &mut Vec<u8>| {
        let mut rest = source.by_ref().take((limit + 1 - bytes.len()) as u64);
        rest.read_to_end(bytes).map_err(|error| unreadable(path, &error))
    };
    read_past(MAX_TEXT_BYTES, &mut bytes)?;
    if is_picture(&bytes) {
        read_past(MAX_PICTURE_BYTES, &mut bytes)?;
        return Ok(Contents::Picture(bytes));
    }
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(too_long());
    }
    Ok(Contents::Text(encoding_rs::UTF_8.decode(&bytes).0.into()))
}

/// The text of a file, or of standard input for `-`, in UTF-8 or as its byte order mark says.
pub(crate) fn read_text(path: &str) -> Result<String, Error> {
    match read(path)? {
        Contents::Text(text) => Ok(text),
        Contents::Picture(_) => Err(message!("picture.not-text", path = path).into()),
    }
}
