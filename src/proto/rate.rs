//! `Rate`.

use super::board::read_outcome;
use super::bulk::{self, BulkRequest, BulkResult};
use super::enums::{OpenEnum, SchemaEnum};
use super::error::{BadReply, InvalidRequest};
use super::remote::{Remote, Replies, limit_reached, read_in_order, work_limit_field};
use super::v1;
use crate::analysis::{Rated, Rating, Scale, Technique};
use crate::engine::Outcome;
use crate::job::RateJob;
use crate::puzzle::Puzzle;
use crate::service::SearchLimits;

impl BulkRequest for v1::RateRequest {
    type Operation = RateJob;

    fn options(self, limits: &SearchLimits) -> Result<u64, InvalidRequest> {
        let Self {
            boards: _,
            work_limit,
        } = self;
        Ok(limits.work_limit("work_limit", work_limit)?)
    }
}

impl BulkResult for RateJob {
    const USUAL_BYTES: usize = 46;

    fn append(response: &mut Vec<u8>, index: u64, id: &[u8], board: &Puzzle, rated: &Rated) {
        let result = v1::RateResult {
            index,
            id: String::from_utf8_lossy(id).into_owned(),
            outcome: rated.outcome.number(),
            rating: rated.rating.map(Into::into),
            detail: rated.detail(board),
        };
        bulk::append_result(response, &result);
    }

    fn malformed(index: u64, id: String, detail: String) -> impl prost::Message {
        v1::RateResult {
            index,
            id,
            outcome: v1::Outcome::Malformed.into(),
            rating: None,
            detail,
        }
    }
}

impl Remote for v1::RateRequest {
    type Operation = RateJob;

    /// Fewer than for solving, so that a file of hard puzzles is spread over the replicas.
    const MAX_ITEMS: usize = 128;

    fn new(boards: &[Puzzle], &work_limit: &u64) -> Self {
        Self {
            boards: boards.iter().map(Into::into).collect(),
            work_limit: work_limit_field(work_limit),
        }
    }

    fn read_replies(
        response: v1::RateResponse,
        index: u64,
        boards: &[Puzzle],
        _: &u64,
    ) -> Replies<Self> {
        let read = |result: &v1::RateResult, _: &Puzzle| {
            let outcome = read_outcome(result.outcome)?;
            let rating = result.rating.map(read_rating).transpose()?;
            if outcome == Outcome::Unique && rating.is_none() {
                return Err(BadReply("a result without its rating"));
            }
            let limit_reached = limit_reached(outcome, &result.detail);
            Ok(Rated {
                outcome,
                rating,
                limit_reached,
            })
        };
        read_in_order(&response.results, (index, boards), |it| it.index, read)
    }
}

impl From<Rating> for v1::Rating {
    fn from(rating: Rating) -> Self {
        Self {
            value: rating.value,
            pearl: rating.pearl,
            diamond: rating.diamond,
            level: rating.level().number(),
            hardest: rating.hardest.map_or(0, SchemaEnum::number),
            is_lower_bound: rating.is_lower_bound,
            scale: rating.scale.number(),
        }
    }
}

pub(super) fn read_technique(number: i32) -> Result<Technique, BadReply> {
    Technique::from_reply(number).ok_or(BadReply("a step without its technique"))
}

pub(super) fn read_rating(rating: v1::Rating) -> Result<Rating, BadReply> {
    let v1::Rating {
        value,
        pearl,
        diamond,
        // It follows from the value.
        level: _,
        hardest,
        is_lower_bound,
        scale,
    } = rating;
    if ![0.0, diamond, pearl, value, f64::MAX].is_sorted() {
        return Err(BadReply("an impossible rating"));
    }
    let hardest = (hardest != 0)
        .then(|| read_technique(hardest))
        .transpose()?;
    Ok(Rating {
        value,
        pearl,
        diamond,
        hardest,
        is_lower_bound,
        // An older server has only that one, and does not say so.
        scale: Scale::from_reply(scale).unwrap_or(Scale::Explainer),
    })
}
