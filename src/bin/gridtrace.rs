//! The `gridtrace` program. It lives in the library, so that what it uses need not be public.

// Traces and generators make many small allocations, which this does in less time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    gridtrace::cli::main()
}
