//! `Canonicalize`.

use super::board::read_board;
use super::bulk::{self, BulkRequest, BulkResult};
use super::error::{BadReply, InvalidRequest};
use super::remote::{Remote, Replies, read_in_order};
use super::v1;
use crate::board::Board;
use crate::canonical::{Canonical, NoCanonicalForm, Transformation};
use crate::job::CanonicalizeJob;
use crate::service::{Reply, SearchLimits};

impl BulkRequest for v1::CanonicalizeRequest {
    type Operation = CanonicalizeJob;

    fn options(self, _: &SearchLimits) -> Result<(), InvalidRequest> {
        let Self { boards: _ } = self;
        Ok(())
    }
}

impl BulkResult for CanonicalizeJob {
    const USUAL_BYTES: usize = 132;

    fn append(response: &mut Vec<u8>, index: u64, id: &[u8], board: &Board, reply: &Reply<Self>) {
        let mut result = v1::CanonicalizeResult {
            index,
            id: String::from_utf8_lossy(id).into_owned(),
            ..Default::default()
        };
        match reply {
            Ok(Canonical {
                board,
                transformation,
            }) => {
                let list = |numbers: [u8; 9]| numbers.map(u32::from).into();
                result.canonical = Some(board.into());
                result.transformation = Some(v1::Transformation {
                    transposed: transformation.is_transposed(),
                    rows: list(transformation.rows()),
                    columns: list(transformation.columns()),
                    digits: list(transformation.digits()),
                });
            }
            Err(cause) => {
                result.set_outcome(match cause {
                    NoCanonicalForm::Conflict => v1::Outcome::Conflict,
                    NoCanonicalForm::PencilMarks => v1::Outcome::Malformed,
                    NoCanonicalForm::Unknown => v1::Outcome::Unspecified,
                });
                result.detail = cause.detail(board);
            }
        }
        bulk::append_result(response, &result);
    }

    fn malformed(index: u64, id: String, detail: String) -> impl prost::Message {
        v1::CanonicalizeResult {
            index,
            id,
            outcome: v1::Outcome::Malformed.into(),
            detail,
            ..Default::default()
        }
    }
}

impl Remote for v1::CanonicalizeRequest {
    type Operation = CanonicalizeJob;

    const MAX_ITEMS: usize = 1_000;

    fn new(boards: &[Board], (): &()) -> Self {
        Self {
            boards: boards.iter().map(Into::into).collect(),
        }
    }

    fn read_replies(
        response: v1::CanonicalizeResponse,
        index: u64,
        boards: &[Board],
        (): &(),
    ) -> Replies<Self> {
        let read = |result: &v1::CanonicalizeResult, board: &Board| match result.outcome() {
            v1::Outcome::Malformed if board.has_pencil_marks() => {
                Ok(Err(NoCanonicalForm::PencilMarks))
            }
            v1::Outcome::Conflict if board.violation().is_some() => {
                Ok(Err(NoCanonicalForm::Conflict))
            }
            v1::Outcome::Unspecified if result.outcome != 0 && result.canonical.is_none() => {
                Ok(Err(NoCanonicalForm::Unknown))
            }
            _ => {
                let form = read_board(result.canonical.as_ref())?;
                let transformation = result.transformation.as_ref().and_then(read_transformation);
                match transformation.filter(|it| it.apply(board) == form) {
                    Some(transformation) => Ok(Ok(Canonical {
                        board: form,
                        transformation,
                    })),
                    None => Err(BadReply("a form that is not of its board")),
                }
            }
        };
        read_in_order(&response.results, (index, boards), |it| it.index, read)
    }
}

fn read_transformation(message: &v1::Transformation) -> Option<Transformation> {
    let list = |numbers: &[u32]| {
        Some(
            <[u32; 9]>::try_from(numbers)
                .ok()?
                .map(|it| it.try_into().unwrap_or(0)),
        )
    };
    Transformation::new(
        message.transposed,
        list(&message.rows)?,
        list(&message.columns)?,
        list(&message.digits)?,
    )
}
