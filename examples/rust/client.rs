//! Solves one board, then every line of a file.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::process::ExitCode;
use std::time::Duration;
use std::{env, thread};

use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_stream::wrappers::ReceiverStream;
use tonic::transport::Channel;
use tonic::{Request, Status};

use v1::sudoku_service_client::SudokuServiceClient;
use v1::{Board, SolveRequest, SolveResponse, SolveStreamRequest};

#[allow(clippy::doc_lazy_continuation, reason = "generated code")]
mod v1 {
    tonic::include_proto!("sudoku.v1");
}

type Client = SudokuServiceClient<Channel>;
type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const BOARDS_PER_MESSAGE: usize = 1000;

/// A board without a solution is a result like any other, not a failed call.
fn describe(result: &SolveResponse) -> String {
    let text = result.solution.as_ref();
    let text = text.map_or(&result.detail, |solution| &solution.cells);
    format!("{}\t{text}", result.outcome().as_str_name())
}

fn board(cells: &[u8]) -> Board {
    Board {
        cells: String::from_utf8_lossy(cells).into_owned(),
        ..Board::default()
    }
}

async fn solve_one(client: &mut Client) -> Result<()> {
    let mut request = Request::new(SolveRequest {
        board: Some(board(PUZZLE.as_bytes())),
        options: None,
    });
    request.set_timeout(Duration::from_secs(10));
    let result = client.solve(request).await?.into_inner();
    writeln!(io::stdout(), "example\t{}", describe(&result))?;
    Ok(())
}

/// Blocks while the channel is full, so the file is read no faster than it is solved.
fn send_boards(file: File, requests: mpsc::Sender<SolveStreamRequest>) -> io::Result<()> {
    let mut lines = BufReader::new(file).split(b'\n');
    loop {
        let boards = (lines.by_ref().take(BOARDS_PER_MESSAGE))
            .map(|line| Ok(board(&line?)))
            .collect::<io::Result<_>>()?;
        let request = SolveStreamRequest {
            boards,
            options: None,
        };
        if request.boards.is_empty() || requests.blocking_send(request).is_err() {
            return Ok(());
        }
    }
}

async fn solve_file(client: &mut Client, file: File, deadline: Duration) -> Result<()> {
    let (sender, receiver) = mpsc::channel(1);
    let sending = thread::spawn(|| send_boards(file, sender));
    let mut request = Request::new(ReceiverStream::new(receiver));
    request.set_timeout(deadline);

    let mut responses = client.solve_stream(request).await?.into_inner();
    let mut out = BufWriter::new(io::stdout());
    while let Some(response) = responses.message().await? {
        for result in &response.results {
            writeln!(out, "{}\t{}", result.index + 1, describe(result))?;
        }
        out.flush()?;
    }
    Ok(sending.join().expect("the sending thread panicked")?)
}

async fn run(address: &str, path: &str, seconds: &str) -> Result<()> {
    let deadline = Duration::from_secs(seconds.parse()?);
    let file = File::open(path)?;
    let mut client = Client::connect(format!("http://{address}")).await?;
    solve_one(&mut client).await?;
    // tonic tells the server the deadline, but itself stops watching it at the response headers.
    timeout(deadline, solve_file(&mut client, file, deadline))
        .await
        .map_err(|_| Status::deadline_exceeded("the stream took too long"))?
}

#[tokio::main]
async fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let outcome = match arguments.as_slice() {
        [address, path] => run(address, path, "3600").await,
        [address, path, seconds] => run(address, path, seconds).await,
        _ => Err("usage: sudoku-client ADDRESS FILE [SECONDS]".into()),
    };
    let Err(error) = outcome else {
        return ExitCode::SUCCESS;
    };
    match error.downcast_ref::<Status>() {
        Some(status) => eprintln!("{:?}: {}", status.code(), status.message()),
        None => eprintln!("{error}"),
    }
    ExitCode::FAILURE
}
