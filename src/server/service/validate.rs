//! Checking what a request asks for against the server's limits.

use crate::board::Board;
use crate::engine::{Mode, Options, or_default};
use crate::proto::v1;
use crate::server::config::Limits;
use crate::server::fault::Fault;
use crate::server::wire::{Malformed, RawBoard};

const DEFAULT_SOLUTION_LIMIT: u64 = 1_000;

/// The id and board of a one-board call.
pub(super) fn board(message: Option<v1::Board>) -> Result<(String, Board), Fault> {
    let fault = |field, cause| Fault::BadBoard { field, cause };
    let message = message.ok_or_else(|| fault("board", "the request has no board".into()))?;
    match RawBoard::from(&message).parse() {
        Ok(board) => Ok((message.id, board)),
        Err(cause) => {
            let field = match &cause {
                Malformed::Text(error) if error.is_in_candidates() => "board.candidates",
                Malformed::Text(_) => "board.cells",
                Malformed::LongId(_) | Malformed::BinaryId => "board.id",
            };
            Err(fault(field, cause.to_string()))
        }
    }
}

pub(super) fn options(options: v1::SolveOptions, limits: &Limits) -> Result<Options, Fault> {
    let solving = match v1::Mode::try_from(options.mode) {
        Ok(v1::Mode::Unspecified | v1::Mode::CheckUnique) => Options::new(Mode::CheckUnique),
        Ok(v1::Mode::Any) => Options::new(Mode::Any),
        Ok(v1::Mode::Count) => Options::new(Mode::Count).with_count_limit(limit(
            "options.count_limit",
            options.count_limit,
            Options::DEFAULT_COUNT_LIMIT,
            limits.count_limit,
        )?),
        Err(_) => return Err(Fault::UnknownMode(options.mode)),
    };
    Ok(solving.with_work_limit(work_limit(
        "options.work_limit",
        options.work_limit,
        limits,
    )?))
}

pub(super) fn work_limit(field: &'static str, value: u64, limits: &Limits) -> Result<u64, Fault> {
    limit(field, value, Options::DEFAULT_WORK_LIMIT, limits.work_limit)
}

pub(super) fn solution_limit(value: u64, limits: &Limits) -> Result<u64, Fault> {
    limit("limit", value, DEFAULT_SOLUTION_LIMIT, limits.count_limit)
}

/// 0 means the default, or the maximum if the operator set that lower.
fn limit(field: &'static str, value: u64, default: u64, maximum: u64) -> Result<u64, Fault> {
    match value > maximum {
        true => Err(Fault::AboveMaximum {
            field,
            value,
            maximum,
        }),
        false => Ok(or_default(value, default.min(maximum))),
    }
}
