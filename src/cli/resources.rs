//! What the server asks of the system as a process: file descriptors, and taking memory back.

use std::time::Duration;

const RELEASE_INTERVAL: Duration = Duration::from_secs(5);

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

/// The allocator gives free memory back only while it is being called, which it is not on a server
/// that has gone idle after a burst.
pub(super) async fn release_memory_regularly() {
    loop {
        tokio::time::sleep(RELEASE_INTERVAL).await;
        mimalloc::collect(true);
    }
}
