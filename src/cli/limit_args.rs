//! The flags that set the server's limits.

use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::value_parser;

use super::exit::Failure;
use crate::server::Limits;
use crate::service::SearchLimits;

const DEFAULT: Limits = Limits::DEFAULT;

#[derive(Debug, clap::Args)]
pub(super) struct LimitArgs {
    /// Highest count limit that a request may ask for
    #[arg(long, value_name = "N", env = "SUDOKUD_MAX_COUNT_LIMIT")]
    #[arg(default_value_t = DEFAULT.search.solutions, value_parser = value_parser!(u64).range(2..))]
    max_count_limit: u64,

    /// Highest work limit that a request may ask for
    #[arg(long, value_name = "N", env = "SUDOKUD_MAX_WORK_LIMIT")]
    #[arg(default_value_t = DEFAULT.search.work, value_parser = value_parser!(u64).range(1..))]
    max_work_limit: u64,

    /// Most worker time for one board, such as 10s, also in calls that ask for no limit
    /// [default: no limit]
    #[arg(long, value_name = "TIME", env = "SUDOKUD_MAX_TIME_LIMIT", value_parser = positive_time)]
    max_time_limit: Option<humantime::Duration>,

    /// Most boards or attempts in one message
    #[arg(long, value_name = "N", env = "SUDOKUD_MAX_BOARDS")]
    #[arg(default_value_t = DEFAULT.search.batch_items, value_parser = size())]
    max_boards: usize,

    /// Largest request message, such as 8MiB
    #[arg(long, value_name = "BYTES", env = "SUDOKUD_MAX_MESSAGE_BYTES")]
    #[arg(default_value_t = DEFAULT.message_bytes, value_parser = bytes)]
    max_message_bytes: usize,

    /// Memory for the large messages of all calls together. That for searches is in proportion
    #[arg(long, value_name = "BYTES", env = "SUDOKUD_MAX_BUFFERED_BYTES")]
    #[arg(default_value_t = DEFAULT.buffered_bytes, value_parser = bytes)]
    max_buffered_bytes: usize,

    /// Most streaming calls at once
    #[arg(long, value_name = "N", env = "SUDOKUD_MAX_STREAMS")]
    #[arg(default_value_t = DEFAULT.streams, value_parser = size())]
    max_streams: usize,

    /// Most unary calls at once
    #[arg(long, value_name = "N", env = "SUDOKUD_MAX_UNARY_CALLS")]
    #[arg(default_value_t = DEFAULT.unary_calls, value_parser = size())]
    max_unary_calls: usize,

    /// Most streaming calls of one caller at once [default: no limit]
    #[arg(long, value_name = "N", env = "SUDOKUD_MAX_STREAMS_PER_CALLER", value_parser = size())]
    max_streams_per_caller: Option<usize>,

    /// Most unary calls of one caller at once [default: no limit]
    #[arg(long, value_name = "N", env = "SUDOKUD_MAX_UNARY_CALLS_PER_CALLER", value_parser = size())]
    max_unary_calls_per_caller: Option<usize>,

    /// Most connections to the gRPC port
    #[arg(long, value_name = "N", env = "SUDOKUD_MAX_CONNECTIONS")]
    #[arg(default_value_t = DEFAULT.connections, value_parser = size())]
    max_connections: usize,

    /// Age at which a connection is asked to reconnect; its running calls finish
    #[arg(long, value_name = "TIME", env = "SUDOKUD_MAX_CONNECTION_AGE")]
    #[arg(default_value_t = DEFAULT.connection_age.into(), value_parser = positive_time)]
    max_connection_age: humantime::Duration,

    /// Drop a caller that reads nothing, leaves a message unfinished or ignores pings this long
    #[arg(long, value_name = "TIME", env = "SUDOKUD_STALL_TIMEOUT")]
    #[arg(default_value_t = DEFAULT.stall.into(), value_parser = positive_time)]
    stall_timeout: humantime::Duration,

    /// End a stream that has had nothing to answer for this long
    #[arg(long, value_name = "TIME", env = "SUDOKUD_IDLE_TIMEOUT")]
    #[arg(default_value_t = DEFAULT.idle.into(), value_parser = positive_time)]
    idle_timeout: humantime::Duration,
}

impl LimitArgs {
    pub(super) fn checked(&self) -> Result<Limits, Failure> {
        if self.max_buffered_bytes < self.max_message_bytes {
            return Err(Failure::new(
                "--max-buffered-bytes must be at least --max-message-bytes",
            ));
        }
        Ok(Limits {
            search: SearchLimits {
                solutions: self.max_count_limit,
                work: self.max_work_limit,
                time: self.max_time_limit.map(Into::into),
                batch_items: self.max_boards,
            },
            message_bytes: self.max_message_bytes,
            buffered_bytes: self.max_buffered_bytes,
            streams: self.max_streams,
            unary_calls: self.max_unary_calls,
            streams_per_caller: self.max_streams_per_caller,
            unary_calls_per_caller: self.max_unary_calls_per_caller,
            connections: self.max_connections,
            stall: *self.stall_timeout,
            idle: *self.idle_timeout,
            connection_age: *self.max_connection_age,
        })
    }
}

pub(super) fn up_to<T: TryFrom<u64> + Clone + Send + Sync>(most: u64) -> RangedU64ValueParser<T> {
    (1..=most).into()
}

fn size() -> RangedU64ValueParser<usize> {
    up_to(u32::MAX.into())
}

fn bytes(text: &str) -> Result<usize, String> {
    match parse_size::parse_size(text).map(u32::try_from) {
        Ok(Ok(bytes @ 1..)) => Ok(bytes as usize),
        _ => Err("expected a size under 4GiB, such as 65536, 500kB or 8MiB".into()),
    }
}

pub(super) fn time(text: &str) -> Result<Duration, String> {
    const YEAR: Duration = Duration::from_secs(366 * 24 * 3600);
    match humantime::parse_duration(text) {
        Ok(time) if time <= YEAR => Ok(time),
        _ => Err("expected a time of at most a year, such as 500ms, 30s or 5m".into()),
    }
}

fn positive_time(text: &str) -> Result<humantime::Duration, String> {
    Some(time(text)?)
        .filter(|time| !time.is_zero())
        .map(Into::into)
        .ok_or_else(|| "must be more than zero".into())
}
