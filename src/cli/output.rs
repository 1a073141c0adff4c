//! What the commands print. Results go to standard output, and all else to standard error.

use std::{
    fmt::Display,
    io::{self, BufWriter, IsTerminal, Stdout, Write},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use super::outcome::Failure;
use crate::{Beat, Step, base::step::Explain};

/// Standard output, buffered unless a person is watching it.
pub(crate) struct Output {
    writer: BufWriter<Stdout>,
    pub(crate) is_terminal: bool,
    last_flush: Instant,
    /// Whether `--json` was given.
    pub(crate) json: bool,
}

impl Output {
    pub(crate) fn new(json: bool) -> Self {
        let stdout = io::stdout();
        let is_terminal = stdout.is_terminal();
        Self {
            writer: BufWriter::with_capacity(1 << 16, stdout),
            is_terminal,
            last_flush: Instant::now(),
            json,
        }
    }

    pub(crate) fn line(&mut self, text: impl Display) -> Result<(), Failure> {
        write!(self.writer, "{text}")?;
        self.end_line()
    }

    pub(crate) fn object(&mut self, object: &impl Serialize) -> Result<(), Failure> {
        serde_json::to_writer(&mut self.writer, object).map_err(io::Error::from)?;
        self.end_line()
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        Ok(self.writer.write_all(bytes)?)
    }

    /// Prints the object with `--json`, and the text without.
    pub(crate) fn result(
        &mut self,
        object: &impl Serialize,
        text: impl Display,
    ) -> Result<(), Failure> {
        if self.json { self.object(object) } else { self.line(text) }
    }

    /// Prints a step of a trace. For people it is numbered, and indented by its depth.
    pub(crate) fn step<R: Explain>(&mut self, number: u64, step: &Step<R>) -> Result<(), Failure> {
        if self.json {
            return self.object(step);
        }
        let indent = step.depth.min(32) as usize;
        self.line(format_args!("{number:>5}  {:indent$}{}", "", step.reason.sentence()))
    }

    /// The beats of a step that has several, to go under its line.
    pub(crate) fn beats<R: Explain>(&mut self, step: &Step<R>) -> Result<(), Failure> {
        let (beats, indent) = (step.beats(), 11 + step.depth.min(32) as usize);
        let mut told = beats.iter().filter(|_| beats.len() > 1);
        told.try_for_each(|beat| self.line(format_args!("{:indent$}{}", "", beat_line(beat))))
    }

    pub(crate) fn flush(&mut self) -> Result<(), Failure> {
        self.last_flush = Instant::now();
        Ok(self.writer.flush()?)
    }

    /// Lets slow results through as they come, without a system call for each quick one.
    pub(crate) fn flush_now_and_then(&mut self) -> Result<(), Failure> {
        if self.last_flush.elapsed() < Duration::from_millis(50) { Ok(()) } else { self.flush() }
    }

    fn end_line(&mut self) -> Result<(), Failure> {
        self.writer.write_all(b"\n")?;
        if self.is_terminal { self.flush() } else { Ok(()) }
    }

    /// A bar for work that prints as it goes. Results on a terminal are progress enough.
    pub(crate) fn progress_bar(&self, length: Option<u64>) -> ProgressBar {
        if self.is_terminal { ProgressBar::hidden() } else { progress_bar(length) }
    }
}

/// A bar on standard error, drawn only on a terminal and cleared when dropped.
pub(crate) fn progress_bar(length: Option<u64>) -> ProgressBar {
    if !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let (bar, template) = match length {
        Some(length) => (ProgressBar::new(length), "{wide_bar} {percent:>3}%  {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {decimal_bytes} read in {elapsed}"),
    };
    let style = ProgressStyle::with_template(template).expect("the template is sound");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

/// A line of news on standard error, likewise. It is cut to the terminal's width.
pub(crate) fn status_line() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_msg}").expect("the template is sound");
    progress_bar(None).with_style(style)
}

/// The same, after a short bar.
pub(crate) fn bar_with_news(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:12} {percent:>3}%  {wide_msg}");
    progress_bar(Some(length)).with_style(style.expect("the template is sound"))
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn tell(label: &str, text: &dyn Display) {
    _ = io::stderr().write_all(format!("{label}: {text}\n").as_bytes());
}

pub(crate) fn warn(text: &dyn Display) {
    tell("warning", text);
}

/// A beat, indented by its suppositions, and after its number if it is part of a what-if.
pub(crate) fn beat_line(beat: &Beat) -> String {
    let number = if beat.number > 0 { format!("{}. ", beat.number) } else { String::new() };
    format!("{}{number}{}", "  ".repeat(beat.depth as usize), beat.text())
}
