//! The `slitherlink` commands, run as a user or a script runs them.

mod advice;
mod batch;
mod generate;
#[path = "../oracle/mod.rs"]
mod oracle;
mod pictures;
mod single;
mod tilings;

use std::{
    io::Write,
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::Value;

const LINK: &str = "https://puzz.link/p?slither/5/4/327dh212583d";

#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    errors: String,
}

impl Ran {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn object(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }

    #[track_caller]
    fn assert_refused(&self, gist: &str) {
        assert!(self.status == 2 && self.out.is_empty() && self.errors.contains(gist), "{self:?}");
    }
}

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridtrace"));
    command.args(arguments.split(' ')).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(child: Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().unwrap();
    Ran { status, out: text(output.stdout), errors: text(output.stderr) }
}

fn feed(arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
    let mut child = start(&format!("slitherlink {arguments}"));
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    // A command that refuses its input need not read all of it.
    thread::spawn(move || _ = stdin.write_all(&input));
    finish(child)
}

fn run(arguments: &str) -> Ran {
    feed(arguments, "")
}
