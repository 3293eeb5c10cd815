//! Clocks and statistics.

use std::time::{Duration, Instant};

use crate::support::Server;

/// The seconds that `work` takes.
pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

pub async fn seconds_awaiting<T>(work: impl Future<Output = T>) -> f64 {
    let start = Instant::now();
    work.await;
    start.elapsed().as_secs_f64()
}

/// The CPU seconds that `work` takes on this thread.
pub fn thread_cpu_seconds(work: impl FnOnce()) -> f64 {
    let start = read_clock(libc::CLOCK_THREAD_CPUTIME_ID);
    work();
    read_clock(libc::CLOCK_THREAD_CPUTIME_ID) - start
}

/// User and system time of all the server's threads. `/proc` has it only in ticks of 10 ms.
pub fn cpu_seconds(server: &Server) -> f64 {
    let mut clock = 0;
    // SAFETY: the call only writes to the local that it is given.
    let error = unsafe { libc::clock_getcpuclockid(server.pid() as _, &mut clock) };
    assert_eq!(error, 0);
    read_clock(clock)
}

fn read_clock(clock: libc::clockid_t) -> f64 {
    let mut time = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: the call only writes to the local that it is given.
    assert_eq!(unsafe { libc::clock_gettime(clock, &mut time) }, 0);
    time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
}

/// The least of each of the figures that `round` gives. Noise only ever adds.
pub async fn best_of<const N: usize>(
    rounds: usize,
    mut round: impl AsyncFnMut() -> [f64; N],
) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..rounds {
        for (best, figure) in best.iter_mut().zip(round().await) {
            *best = best.min(figure);
        }
    }
    best
}

pub fn percentile(samples: &mut [f64], percent: usize) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() - 1) * percent / 100]
}

pub async fn pause(milliseconds: u64) {
    tokio::time::sleep(Duration::from_millis(milliseconds)).await;
}

/// User and system time of the child processes that have ended.
pub fn children_cpu_seconds() -> f64 {
    // SAFETY: all zeros is a valid `rusage`, and the call only writes to it.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        assert_eq!(libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage), 0);
        usage
    };
    let times = [usage.ru_utime, usage.ru_stime].into_iter();
    times
        .map(|it| it.tv_sec as f64 + it.tv_usec as f64 / 1e6)
        .sum()
}
