//! Log lines on their way to a writer that may block, such as a pipe that nobody reads.
//!
//! Only a thread of its own ever waits for the writer. `tracing-appender` works alike, but prints
//! when it cannot flush at exit, which blocks on the same pipe.

use std::io::{self, Write};
use std::sync::LazyLock;
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Duration;

use prometheus::IntCounter;

/// About a megabyte: no line holds a caller's text.
const MAX_LINES: usize = 4096;
const FLUSH_TIMEOUT: Duration = Duration::from_millis(250);

/// For the whole process, as the log is.
pub(super) static DROPPED_LINES: LazyLock<IntCounter> = LazyLock::new(|| {
    IntCounter::new(
        "sudokud_log_lines_dropped_total",
        "Log lines that could not be written.",
    )
    .expect("the name is valid")
});

/// Each write is one line. It is dropped and counted if the queue is full, or the writer fails.
#[derive(Clone)]
pub(crate) struct LogQueue(SyncSender<Message>);

enum Message {
    Line(Vec<u8>),
    /// Dropped once every line before it is written.
    Flush(#[expect(dead_code, reason = "dropping it is the signal")] mpsc::Sender<()>),
}

impl LogQueue {
    pub(crate) fn start(mut writer: impl Write + Send + 'static) -> io::Result<Self> {
        let (sender, messages) = mpsc::sync_channel(MAX_LINES);
        thread::Builder::new().name("log".into()).spawn(move || {
            for message in messages {
                if matches!(message, Message::Line(line) if writer.write_all(&line).is_err()) {
                    DROPPED_LINES.inc();
                }
            }
        })?;
        Ok(Self(sender))
    }
}

impl Write for LogQueue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if self.0.try_send(Message::Line(line.to_vec())).is_err() {
            DROPPED_LINES.inc();
        }
        Ok(line.len())
    }

    /// Waits a moment for the lines so far to be written.
    fn flush(&mut self) -> io::Result<()> {
        let (sender, written) = mpsc::channel();
        if self.0.try_send(Message::Flush(sender)).is_ok() {
            let _ = written.recv_timeout(FLUSH_TIMEOUT);
        }
        Ok(())
    }
}
