//! The `sudokud` command.

/// glibc's allocator keeps most of a burst's memory for ever.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    sudokud::cli::main()
}
