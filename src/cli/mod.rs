//! The command line.

/// Runs the command in the arguments of this process.
pub fn main() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
