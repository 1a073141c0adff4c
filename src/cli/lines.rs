//! The lines of a stream of any length, in bounded memory.

use std::io::{ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8};

use super::{input::unreadable, outcome::Failure};
use crate::{
    Error,
    slitherlink::formats::{MAX_TEXT_BYTES, too_long},
};

const CHUNK_BYTES: usize = 1 << 16;

pub(super) struct Lines<'a> {
    reader: Box<dyn Read + 'a>,
    name: &'a str,
    /// Reads UTF-8, or UTF-16 after a byte order mark. `None` once the stream has ended.
    decoder: Option<Decoder>,
    chunk: Vec<u8>,
    text: String,
    /// How much of `text` has been handed out.
    used: usize,
    /// Whether the last line ended in a carriage return, to which a line feed may yet belong.
    after_return: bool,
}

impl<'a> Lines<'a> {
    pub(super) fn new(reader: Box<dyn Read + 'a>, name: &'a str) -> Self {
        let (decoder, chunk) = (Some(UTF_8.new_decoder()), vec![0; CHUNK_BYTES]);
        Self { reader, name, decoder, chunk, text: String::new(), used: 0, after_return: false }
    }

    /// The next line, or the refusal of one that is past the limit.
    pub(super) fn next(
        &mut self,
        mut before_waiting: impl FnMut() -> Result<(), Failure>,
    ) -> Result<Option<Result<&str, Error>>, Failure> {
        let (mut searched, mut is_too_long) = (self.used, false);
        let end = loop {
            if self.used < self.text.len() && std::mem::take(&mut self.after_return) {
                self.used += usize::from(self.text[self.used..].starts_with('\n'));
                searched = self.used;
            }
            if let Some(offset) = memchr::memchr2(b'\n', b'\r', &self.text.as_bytes()[searched..]) {
                break searched + offset;
            }
            if self.decoder.is_none() {
                if self.used == self.text.len() && !is_too_long {
                    return Ok(None);
                }
                break self.text.len();
            }
            is_too_long |= self.text.len() - self.used > MAX_TEXT_BYTES;
            self.text.drain(..if is_too_long { self.text.len() } else { self.used });
            (self.used, searched) = (0, self.text.len());
            before_waiting()?;
            self.read_chunk()?;
        };
        let line = &self.text[self.used..end];
        self.after_return = self.text[end..].starts_with('\r');
        self.used = self.text.len().min(end + 1);
        Ok(Some(if is_too_long || line.len() > MAX_TEXT_BYTES {
            Err(too_long())
        } else {
            Ok(line)
        }))
    }

    fn read_chunk(&mut self) -> Result<(), Error> {
        let length = match self.reader.read(&mut self.chunk) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            other => other.map_err(|error| unreadable(self.name, &error))?,
        };
        if let Some(mut decoder) = self.decoder.take() {
            self.text.reserve(decoder.max_utf8_buffer_length(length).unwrap_or_default());
            _ = decoder.decode_to_string(&self.chunk[..length], &mut self.text, length == 0);
            self.decoder = (length > 0).then_some(decoder);
        }
        Ok(())
    }
}
