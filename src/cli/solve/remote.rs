//! Solving on servers.

use std::cell::RefCell;
use std::task::{Poll, ready};

use futures_util::stream::{self, StreamExt};

use super::batch::{Backlog, JobQueue};
use super::record::Renderer;
use super::spawn;
use crate::cli::Failure;
use crate::cli::output::counted;
use crate::cli::remote_args::Runtime;
use crate::client::Client;
use crate::engine::Options;

/// How many batches go round: enough for all the calls that a client makes at once.
pub(super) const BATCHES: usize = 64;

pub(super) fn start(
    client: Client,
    threads: usize,
    options: Options,
    renderer: Renderer,
    jobs: JobQueue,
) -> Result<(), Failure> {
    let runtime = Runtime::new(threads)?;
    spawn("client", move || {
        runtime.block_on(work(&client, options, Backlog::new(renderer), jobs));
    })?;
    Ok(())
}

async fn work(client: &Client, options: Options, backlog: Backlog, mut jobs: JobQueue) {
    let backlog = RefCell::new(backlog);
    let boards = stream::poll_fn(|cx| {
        let mut backlog = backlog.borrow_mut();
        loop {
            if let Some(board) = backlog.next_board() {
                return Poll::Ready(Some(board.clone()));
            }
            match ready!(jobs.poll_recv(cx)) {
                Some(job) => backlog.add(job),
                None => return Poll::Ready(None),
            }
        }
    });
    let mut answers = client.solve_all(boards, options);
    while let Some(answer) = answers.next().await {
        match answer {
            Ok(answer) => backlog.borrow_mut().answer(&answer),
            Err(error) => {
                let answered = counted(error.answered(), "board");
                (backlog.borrow_mut()).fail(format_args!("{error}; {answered} answered"));
            }
        }
    }
}
