//! Who answers `explain`, `enumerate` and `check`: this process, or a server. Both answer in the
//! API's messages, so that each command has one renderer.

use clap::value_parser;

use super::Failure;
use super::engine_args::BackendArg;
use super::remote_args::{RemoteArgs, Runtime};
use crate::analysis::{self, Attempt};
use crate::board::{Board, Cell};
use crate::client::Client;
use crate::client::reply::BadReply;
use crate::engine::{STRIDE, Solver};
use crate::proto::v1;

#[derive(Debug, clap::Args)]
pub(super) struct RespondentArgs {
    /// Give up on a search after about N guesses with no new solution [default: 1000000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    work_limit: Option<u64>,

    #[command(flatten)]
    backend: BackendArg,

    #[command(flatten)]
    remote: RemoteArgs,
}

pub(super) struct Respondent {
    /// 0 means the default.
    work_limit: u64,
    place: Place,
}

enum Place {
    Local(Solver),
    Remote(Client, Runtime),
}

impl Respondent {
    pub(super) fn new(args: &RespondentArgs) -> Result<Self, Failure> {
        let place = match args.remote.client()? {
            Some(client) => Place::Remote(client, Runtime::new(1)?),
            None => Place::Local(args.backend.solver()?),
        };
        let work_limit = args.work_limit.unwrap_or(0);
        Ok(Self { work_limit, place })
    }

    pub(super) fn explain(&self, board: &Board) -> Result<v1::ExplainResponse, Failure> {
        let work_limit = self.work_limit;
        match &self.place {
            Place::Local(solver) => {
                let explanation = analysis::explain(*solver, board.clone(), work_limit).finish();
                Ok(v1::ExplainResponse::new(board, explanation))
            }
            Place::Remote(client, runtime) => {
                let board = Some(board.into());
                Ok(runtime.block_on(client.explain(v1::ExplainRequest { board, work_limit }))?)
            }
        }
    }

    /// Hands each message to `receive`. The last one has the outcome.
    pub(super) fn enumerate(
        &self,
        board: &Board,
        limit: u64,
        mut receive: impl FnMut(v1::EnumerateSolutionsResponse) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        match &self.place {
            Place::Local(solver) => {
                let mut listing = solver.enumerate(board.clone(), limit, self.work_limit);
                while listing.answer().is_none() {
                    let solutions = listing.advance(16 * STRIDE);
                    receive(v1::EnumerateSolutionsResponse::new(board, solutions, None))?;
                }
                receive(v1::EnumerateSolutionsResponse::new(
                    board,
                    &[],
                    listing.answer(),
                ))
            }
            Place::Remote(client, runtime) => {
                let request = v1::EnumerateSolutionsRequest {
                    board: Some(board.into()),
                    limit,
                    work_limit: self.work_limit,
                };
                runtime.block_on(client.enumerate(request, receive))
            }
        }
    }

    pub(super) fn check(&self, attempts: Vec<Attempt>) -> Result<Vec<v1::AttemptResult>, Failure> {
        let work_limit = self.work_limit;
        match &self.place {
            _ if attempts.is_empty() => Ok(Vec::new()),
            Place::Local(solver) => {
                let grades = analysis::check(*solver, attempts, work_limit).finish();
                Ok(grades.into_iter().map(Into::into).collect())
            }
            Place::Remote(client, runtime) => {
                let message = |attempt: &Attempt| v1::Attempt {
                    puzzle: Some((&attempt.puzzle).into()),
                    attempt: Some((&attempt.entries).into()),
                };
                let request = v1::CheckAttemptsRequest {
                    attempts: attempts.iter().map(message).collect(),
                    work_limit,
                };
                let results = runtime.block_on(client.check(request))?.results;
                match results.len() == attempts.len() {
                    true => Ok(results),
                    false => Err(BadReply("the wrong number of results").into()),
                }
            }
        }
    }
}

pub(super) fn cell(cell: Option<&v1::Cell>) -> Result<Cell, BadReply> {
    let on_board =
        |cell: &v1::Cell| Cell::new(cell.row.try_into().ok()?, cell.column.try_into().ok()?);
    (cell.and_then(on_board)).ok_or(BadReply("a cell that is not on the board"))
}

pub(super) fn cells(cells: &[v1::Cell]) -> Result<Vec<Cell>, BadReply> {
    cells.iter().map(Some).map(cell).collect()
}

pub(super) fn digit(digit: u32) -> Result<u8, BadReply> {
    match digit {
        1..=9 => Ok(digit as u8),
        _ => Err(BadReply("a digit that is not from 1 to 9")),
    }
}
