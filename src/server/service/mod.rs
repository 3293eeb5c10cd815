//! The handlers of `SudokuService`: validate, hand to the workers, convert.

mod attempts;
mod chunk;
mod results;
mod tasks;
mod validate;

use std::sync::Arc;

use futures_util::stream::{self, BoxStream, StreamExt};
use tonic::{Request, Response, Status, Streaming};

pub(super) use self::generated::sudoku_service_server::SudokuServiceServer;
use self::results::Results;
use self::tasks::{Asking, Listing, Solving};
use super::Shared;
use super::fault::Fault;
use super::transport::Inbox;
use super::wire::Encoded;
use super::workers::Priority;
use crate::analysis;
use crate::proto::v1;

mod generated {
    include!(concat!(env!("OUT_DIR"), "/server/sudoku.v1.rs"));
}

pub(super) struct Sudoku(pub(super) Arc<Shared>);

type Reply<T> = Result<Response<T>, Status>;

#[tonic::async_trait]
impl generated::sudoku_service_server::SudokuService for Sudoku {
    async fn solve(&self, request: Request<v1::SolveRequest>) -> Reply<v1::SolveResponse> {
        let Shared {
            solver,
            workers,
            limits,
            ..
        } = &*self.0;
        let request = request.into_inner();
        let options = validate::options(request.options.unwrap_or_default(), limits)?;
        let (id, board) = validate::board(request.board)?;
        let task = Solving::new(*solver, id, board, options);
        Ok(Response::new(
            workers.submit(task, Priority::Prompt).await?.response,
        ))
    }

    type SolveBatchStream = Results;

    async fn solve_batch(&self, request: Request<Encoded>) -> Reply<Results> {
        Ok(Response::new(Results::of_batch(
            Arc::clone(&self.0),
            request.into_inner().0,
        )?))
    }

    type SolveStreamStream = Results;

    /// Reads from the call's [`Inbox`]. `Streaming` would keep a buffer the size of the largest
    /// message for as long as the call lasts, outside the memory quota.
    async fn solve_stream(&self, request: Request<Streaming<Encoded>>) -> Reply<Results> {
        let inbox = request.extensions().get::<Inbox>().ok_or(Fault::Bug)?;
        Ok(Response::new(Results::of_stream(
            Arc::clone(&self.0),
            inbox.clone(),
        )))
    }

    async fn explain(&self, request: Request<v1::ExplainRequest>) -> Reply<v1::ExplainResponse> {
        let Shared {
            solver,
            workers,
            limits,
            ..
        } = &*self.0;
        let request = request.into_inner();
        let work_limit = validate::work_limit("work_limit", request.work_limit, limits)?;
        let (_, board) = validate::board(request.board)?;
        let task = Asking::new(analysis::explain(*solver, board.clone(), work_limit));
        let explanation = workers
            .submit(task, Priority::Prompt)
            .await?
            .into_result()?;
        Ok(Response::new(v1::ExplainResponse::new(&board, explanation)))
    }

    type EnumerateSolutionsStream =
        BoxStream<'static, Result<v1::EnumerateSolutionsResponse, Status>>;

    async fn enumerate_solutions(
        &self,
        request: Request<v1::EnumerateSolutionsRequest>,
    ) -> Reply<Self::EnumerateSolutionsStream> {
        let Shared {
            solver,
            workers,
            limits,
            ..
        } = &*self.0;
        let request = request.into_inner();
        let limit = validate::solution_limit(request.limit, limits)?;
        let work_limit = validate::work_limit("work_limit", request.work_limit, limits)?;
        let (_, board) = validate::board(request.board)?;

        // The search runs one message ahead of the caller, and no further.
        let first = workers.submit(
            Listing::new(*solver, board, limit, work_limit),
            Priority::Prompt,
        );
        let messages =
            stream::try_unfold((workers.clone(), Some(first)), |(workers, running)| async {
                let Some(running) = running else {
                    return Ok(None);
                };
                let mut listing = running.await?;
                let message = listing.take_message();
                let next =
                    (!listing.is_finished()).then(|| workers.submit(listing, Priority::Bulk));
                Ok(Some((message, (workers, next))))
            });
        Ok(Response::new(messages.boxed()))
    }

    async fn check_attempts(&self, request: Request<Encoded>) -> Reply<Encoded> {
        Ok(attempts::check(&self.0, request.into_inner().0).await?)
    }
}
