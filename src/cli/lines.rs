//! The lines of a stream of any length, in bounded memory.

use std::{
    borrow::Cow,
    io::{BufRead, BufReader, Read},
};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{input::unreadable, outcome::Failure};
use crate::{
    Error,
    formats::text::{MAX_TEXT_BYTES, too_long},
};

pub(crate) struct Lines<'a> {
    /// Reads UTF-8, or UTF-16 after a byte order mark.
    reader: BufReader<DecodeReaderBytes<Box<dyn Read + 'a>, Vec<u8>>>,
    name: &'a str,
    line: Vec<u8>,
    /// Whether the last line ended in a carriage return, to which a line feed may yet belong.
    after_return: bool,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(bytes: Box<dyn Read + 'a>, name: &'a str) -> Self {
        let reader = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes));
        Self { reader, name, line: Vec::new(), after_return: false }
    }

    /// The next line, or the refusal of one that is past the limit.
    pub(crate) fn next(
        &mut self,
        mut before_waiting: impl FnMut() -> Result<(), Failure>,
    ) -> Result<Option<Result<Cow<'_, str>, Error>>, Failure> {
        self.line.clear();
        loop {
            if self.reader.buffer().is_empty() {
                before_waiting()?;
            }
            let text = self.reader.fill_buf().map_err(|error| unreadable(self.name, &error))?;
            match text.first() {
                None if self.line.is_empty() => return Ok(None),
                None => break,
                Some(&first) if std::mem::take(&mut self.after_return) && first == b'\n' => {
                    self.reader.consume(1);
                    continue;
                }
                Some(_) => {}
            }
            let end = memchr::memchr2(b'\n', b'\r', text);
            let length = end.unwrap_or(text.len());
            if self.line.len() <= MAX_TEXT_BYTES {
                self.line.extend(&text[..length]);
            }
            self.after_return = text.get(length) == Some(&b'\r');
            self.reader.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                break;
            }
        }
        let is_too_long = self.line.len() > MAX_TEXT_BYTES;
        Ok(Some(if is_too_long {
            Err(too_long())
        } else {
            Ok(String::from_utf8_lossy(&self.line))
        }))
    }
}
