//! The `gridtrace` program. It lives in the library, so that what it uses need not be public.

fn main() -> std::process::ExitCode {
    gridtrace::cli::main()
}
