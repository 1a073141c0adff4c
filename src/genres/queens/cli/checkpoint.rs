//! The file in which a count saves its progress: one JSON object, replaced atomically.
//!
//! A file that is not this very count's checkpoint is refused, and left as it is.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use serde::{Deserialize, Serialize};

use crate::{
    Error,
    base::message::Message,
    cli::replace::replace_file,
    queens::{Board, count::Shard},
};

/// Goes up with any change to the fields, or to the jobs of a `Plan` and their order.
const VERSION: u32 = 1;
/// Far more than any checkpoint takes.
const BYTE_LIMIT: u64 = 1 << 16;

/// The first `done` jobs hold `count` solutions.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub(super) done: u64,
    pub(super) count: u128,
}

pub(super) struct Checkpoint<'a> {
    path: &'a Path,
    board: String,
    shard: String,
    jobs: u64,
}

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    board: String,
    shard: String,
    jobs: u64,
    done: u64,
    /// A string, since many JSON readers round large numbers.
    count: String,
    /// Guards `done` and `count`, which nothing else could check.
    checksum: u32,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl<'a> Checkpoint<'a> {
    pub(super) fn new(path: &'a Path, board: &Board, shard: Shard, jobs: u64) -> Self {
        Self { path, board: board.on_one_line(), shard: shard.to_string(), jobs }
    }

    /// What was saved, or nothing done if there is no file yet.
    pub(super) fn load(&self) -> Result<Tally, Error> {
        let mut bytes = Vec::new();
        match File::open(self.path).and_then(|file| file.take(BYTE_LIMIT).read_to_end(&mut bytes)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Tally::default()),
            Err(error) => Err(self.unusable(&error)),
            Ok(0) => Ok(Tally::default()),
            Ok(_) => Ok(self.read(&bytes)?),
        }
    }

    fn read(&self, bytes: &[u8]) -> Result<Tally, Message> {
        let path = self.path.display().to_string();
        let damaged = || message!("queens.checkpoint-damaged", path = path.as_str());
        let Versioned { version } = serde_json::from_slice(bytes).map_err(|_| damaged())?;
        if version != VERSION {
            let key = "queens.checkpoint-version";
            return Err(message!(key, path = path, version = version, known = VERSION));
        }
        let record: Record = serde_json::from_slice(bytes).map_err(|_| damaged())?;
        if record.board != self.board || record.shard != self.shard {
            let key = "queens.checkpoint-foreign";
            return Err(message!(key, path = path, board = record.board, shard = record.shard));
        }
        let tally =
            Tally { done: record.done, count: record.count.parse().map_err(|_| damaged())? };
        let is_whole = record.checksum == self.checksum(tally);
        let fits = record.jobs == self.jobs && tally.done <= self.jobs;
        if is_whole && fits { Ok(tally) } else { Err(damaged()) }
    }

    /// Writes beside the file and then renames, so that a kill leaves the old file or the new.
    pub(super) fn save(&self, tally: Tally) -> Result<(), Error> {
        let record = Record {
            version: VERSION,
            board: self.board.clone(),
            shard: self.shard.clone(),
            jobs: self.jobs,
            done: tally.done,
            count: tally.count.to_string(),
            checksum: self.checksum(tally),
        };
        let replace = || -> io::Result<()> {
            replace_file(self.path, (serde_json::to_string(&record)? + "\n").as_bytes())
        };
        replace().map_err(|error| self.unusable(&error))
    }

    /// FNV-1a.
    fn checksum(&self, tally: Tally) -> u32 {
        let text = format!("{} {} {} {}", self.board, self.shard, tally.done, tally.count);
        text.bytes()
            .fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }

    fn unusable(&self, error: &io::Error) -> Error {
        let path = self.path.display().to_string();
        message!("queens.checkpoint-unusable", path = path, cause = error.kind().to_string()).into()
    }
}
