//! What the server asks of the system as a process: threads, file descriptors, and taking memory back.

use std::num::NonZeroUsize;
use std::time::Duration;

use mimalloc::sys;

const RELEASE_INTERVAL: Duration = Duration::from_secs(5);
/// Long enough that a busy server uses its buffers again before they are given back.
const PURGE_DELAY_MS: std::ffi::c_long = 25;

/// Each keeps about 8 MiB of buffers under load, so more would pass the bound on memory.
const MAX_IO_THREADS: usize = 8;

pub(super) fn io_threads_for(workers: NonZeroUsize) -> usize {
    workers.get().div_ceil(3).min(MAX_IO_THREADS)
}

/// Raises the limit on open files as far as is allowed, and returns how many more may be opened.
pub(super) fn raise_descriptor_limit() -> usize {
    let Ok(limit) = rlimit::increase_nofile_limit(u64::MAX) else {
        return usize::MAX;
    };
    // Where they cannot be listed: the standard streams and a runtime's, with some to spare.
    let open = std::fs::read_dir("/dev/fd").map_or(16, Iterator::count);
    usize::try_from(limit)
        .unwrap_or(usize::MAX)
        .saturating_sub(open)
}

/// Keeps resident memory close to what is in use. It must come before any thread is started.
///
/// Calls and searches move between threads, so most blocks are freed by another thread than made
/// them. By default a page then stays with its first thread, of no use to the others, and a free
/// one stays resident for seconds. With 64 workers that adds up to hundreds of megabytes.
pub(super) fn limit_allocator_retention() {
    mimalloc::option_set(sys::mi_option_page_full_retain, 0);
    mimalloc::option_set(sys::mi_option_page_max_reclaim, 0);
    mimalloc::option_set(sys::mi_option_purge_delay, PURGE_DELAY_MS);
}

/// The allocator gives free memory back only while it is being called, which it is not on a server
/// that has gone idle after a burst.
pub(super) async fn release_memory_regularly() {
    loop {
        tokio::time::sleep(RELEASE_INTERVAL).await;
        mimalloc::collect(true);
    }
}
