//! Each method's work: it reads the request, runs the job, and writes the responses.

use futures_util::stream::{self, Stream, TryStreamExt};

use super::failure::Failure;
use crate::analysis::Languages;
use crate::job::{DrawJob, ExplainJob, HintJob, SolveJob};
use crate::proto::{Encoded, v1};
use crate::scheduler::Owner;
use crate::service::{Batch, Bulk, SearchLimits, Service};

/// The operations, for one call.
pub(crate) struct Operations {
    pub(crate) service: Service,
    pub(crate) owner: Owner,
    pub(crate) limits: SearchLimits,
}

impl Operations {
    pub(crate) async fn solve(
        self,
        request: v1::SolveRequest,
    ) -> Result<v1::SolveResponse, Failure> {
        let (id, board, options, time_limit) = request.read(&self.limits)?;
        let answer = self
            .service
            .run_one::<SolveJob>(self.owner, board.clone(), options, time_limit)
            .await?;
        Ok(v1::SolveResponse::new(0, id, &board, &answer))
    }

    pub(crate) async fn explain(
        self,
        request: v1::ExplainRequest,
    ) -> Result<v1::ExplainResponse, Failure> {
        let (board, options, time_limit) = request.read(&self.limits)?;
        let found = self
            .service
            .run_one::<ExplainJob>(self.owner, board.clone(), options, time_limit)
            .await?;
        Ok(v1::ExplainResponse::new(&board, &found))
    }

    pub(crate) async fn hint(
        self,
        request: v1::HintRequest,
        languages: &Languages,
    ) -> Result<v1::HintResponse, Failure> {
        let (attempt, options) = request.read(&self.limits, languages)?;
        let hint = self
            .service
            .run_one::<HintJob>(self.owner, attempt, options, None);
        Ok(hint.await?.into())
    }

    pub(crate) async fn draw(self, request: v1::DrawRequest) -> Result<v1::DrawResponse, Failure> {
        let svg = self
            .service
            .run_one::<DrawJob>(self.owner, request.read()?, (), None);
        Ok(v1::DrawResponse { svg: svg.await? })
    }

    pub(crate) fn enumerate(
        self,
        request: v1::EnumerateSolutionsRequest,
    ) -> Result<impl Stream<Item = Result<Encoded<v1::EnumerateSolutionsResponse>, Failure>>, Failure>
    {
        let (board, limit, work_limit) = request.read(&self.limits)?;
        let pages = self
            .service
            .enumerate(self.owner, board.clone(), limit, work_limit, true);
        let responses =
            pages.map_ok(move |page| v1::EnumerateSolutionsResponse::encoded(&board, &page));
        Ok(responses.err_into())
    }

    pub(crate) fn generate(
        self,
        request: v1::GenerateRequest,
    ) -> Result<impl Stream<Item = Result<v1::GenerateResponse, Failure>>, Failure> {
        let (plan, indices) = request.read(&self.limits)?;
        let puzzles = self.service.generate(self.owner, plan.clone(), indices);
        Ok(puzzles.map_ok(move |it| v1::GenerateResponse::new(&plan.recipe().seed, &it)))
    }

    /// The results of one bulk request, some at a time.
    pub(crate) fn outputs<B: Batch>(
        self,
        batch: B,
    ) -> impl Stream<Item = Result<B::Output, Failure>> {
        let bulk = Bulk::new(self.service.workers(self.owner), stream::iter([Ok(batch)]));
        bulk.map_ok(|delivery| delivery.output)
    }
}
