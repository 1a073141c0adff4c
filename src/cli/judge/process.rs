//! Runs a learner's program within limits, and ends every process of its group.

use std::{
    ffi::OsStr,
    io::{self, Read, Write},
    process::Stdio,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use process_wrap::std::CommandWrap;

use crate::{
    base::message::Message,
    judge::{Finding, Run},
};

/// The most that one run may print.
const OUTPUT_LIMIT_MIB: usize = 16;
const OUTPUT_LIMIT: usize = OUTPUT_LIMIT_MIB << 20;
/// How much of the end of standard error is kept.
const ERRORS_KEPT: usize = 1 << 16;
const POLL: Duration = Duration::from_millis(2);
/// How long to wait for a pipe that a process which has left the group holds open.
const GRACE: Duration = Duration::from_secs(1);

pub(super) struct Runner {
    is_interrupted: Arc<AtomicBool>,
}

impl Runner {
    /// A program in a group of its own does not hear Ctrl-C, so this process must outlive it.
    pub(super) fn new() -> Result<Self, Message> {
        let is_interrupted = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_interrupted);
        ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed))
            .map_err(|error| message!("judge.no-handler", cause = error.to_string()))?;
        Ok(Self { is_interrupted })
    }

    /// `None` if this process was told to stop.
    pub(super) fn run(
        &self,
        words: &[&OsStr],
        input: &str,
        timeout: Duration,
    ) -> Result<Option<Run>, Message> {
        let failed = |error: io::Error| {
            message!(
                "judge.cannot-run",
                program = &*words[0].to_string_lossy(),
                cause = error.to_string()
            )
        };
        let mut command = CommandWrap::with_new(words[0], |command| {
            command
                .args(&words[1..])
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn().map_err(failed)?;
        let too_much = || {
            Err((Finding::TooMuchOutput, message!("judge.past-limit", limit = OUTPUT_LIMIT_MIB)))
        };
        let start = Instant::now();
        let output = Capture::of(child.stdout().take(), |bytes| bytes.len() <= OUTPUT_LIMIT);
        let errors = Capture::of(child.stderr().take(), |bytes| {
            bytes.drain(..bytes.len().saturating_sub(ERRORS_KEPT));
            true
        });
        // A case fits in the pipe, and a program need not read it.
        _ = child.stdin().take().map(|mut pipe| pipe.write_all(input.as_bytes()));

        let ending = loop {
            match child.try_wait() {
                Err(error) => break Err(failed(error)),
                _ if self.is_interrupted.load(Ordering::Relaxed) => break Ok(None),
                Ok(Some(status)) => {
                    break Ok(Some(
                        status.code().ok_or((Finding::Crash, message!("judge.killed"))),
                    ));
                }
                Ok(None) if output.length() > OUTPUT_LIMIT => {
                    break Ok(Some(too_much()));
                }
                Ok(None) if start.elapsed() > timeout => {
                    break Ok(Some(Err((Finding::Timeout, message!("judge.stopped")))));
                }
                Ok(None) => thread::sleep(POLL),
            }
        };
        // Even a program that has ended may have left children. If it has not, there is no group.
        _ = child.kill();
        let Some(ending) = ending? else { return Ok(None) };
        let deadline = Instant::now() + GRACE;
        let (output, errors) = (output.finish(deadline), errors.finish(deadline));
        let ending = if output.len() > OUTPUT_LIMIT { too_much() } else { ending };
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Ok(Some(Run { output: text(&output), errors: text(&errors), ending }))
    }
}

/// A pipe that is read on a thread of its own, so that the program never waits for us.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    /// `wants_more` sees the bytes so far, and may drop some.
    fn of(pipe: Option<impl Read + Send + 'static>, wants_more: fn(&mut Vec<u8>) -> bool) -> Self {
        let mut pipe = pipe.expect("it was asked for");
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let mut bytes = shared.lock().expect("no holder panics");
                bytes.extend(&buffer[..length]);
                if !wants_more(&mut bytes) {
                    break;
                }
            }
        });
        Self { bytes, reader }
    }

    fn length(&self) -> usize {
        self.bytes.lock().expect("no holder panics").len()
    }

    fn finish(self, deadline: Instant) -> Vec<u8> {
        while !self.reader.is_finished() && Instant::now() < deadline {
            thread::sleep(POLL);
        }
        std::mem::take(&mut self.bytes.lock().expect("no holder panics"))
    }
}
