//! Why a call fails, wherever it runs. The codes and reasons are part of the API.

use crate::engine::Limit;
use crate::generate::TooRare;
use crate::proto::InvalidRequest;
use crate::scheduler::TaskPanicked;

/// Why a whole call failed. It displays as one line.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Failure(Cause);

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Invalid(InvalidRequest),
    #[error(transparent)]
    TooRare(TooRare),
    #[error("the engine has no method {0:?}")]
    UnknownMethod(String),
    #[error(transparent)]
    Bug(TaskPanicked),
}

/// gRPC's status codes, with their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// The request is at fault.
    InvalidArgument = 3,
    /// A limit was reached.
    ResourceExhausted = 8,
    /// There is no such method.
    Unimplemented = 12,
    /// A bug.
    Internal = 13,
}

impl Failure {
    pub(super) fn unknown_method(name: &str) -> Self {
        Self(Cause::UnknownMethod(name.into()))
    }

    /// The code, the reason of its `google.rpc.ErrorInfo`, and the request field at fault.
    pub fn classify(&self) -> (Code, &'static str, Option<&str>) {
        match &self.0 {
            Cause::Invalid(invalid) => {
                let (reason, field) = invalid.reason_and_field();
                (Code::InvalidArgument, reason, field)
            }
            Cause::TooRare(it) if it.is_impossible => {
                (Code::InvalidArgument, "INVALID_OPTIONS", Some("variant"))
            }
            Cause::TooRare(it) if it.limit == Limit::Time => {
                (Code::ResourceExhausted, "TIME_LIMIT_REACHED", None)
            }
            Cause::TooRare(_) => (Code::ResourceExhausted, "WORK_LIMIT_REACHED", None),
            Cause::UnknownMethod(_) => (Code::Unimplemented, "UNKNOWN_METHOD", None),
            Cause::Bug(_) => (Code::Internal, "SERVER_BUG", None),
        }
    }
}

impl From<InvalidRequest> for Failure {
    fn from(invalid: InvalidRequest) -> Self {
        Self(Cause::Invalid(invalid))
    }
}

impl From<TooRare> for Failure {
    fn from(rare: TooRare) -> Self {
        Self(Cause::TooRare(rare))
    }
}

impl From<TaskPanicked> for Failure {
    fn from(panicked: TaskPanicked) -> Self {
        Self(Cause::Bug(panicked))
    }
}
