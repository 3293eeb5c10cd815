//! How many calls of each kind a port takes at once.
//!
//! Streams and unary calls are counted apart, so that long calls cannot crowd out short ones; and
//! each service apart, so that no load on the solver can fail a health check.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::proto::RpcKind;
use crate::scheduler::{Holdings, Level, Owner};
use crate::server::config::Limits;
use crate::server::error::CallError;
use crate::server::methods::{GrpcService, Method};
use crate::server::quota::{Permit, Quota};

const MIN_HEALTH_CALLS: usize = 1024;
const REFLECTION_STREAMS: usize = 32;

pub(crate) struct Admission {
    health_checks: Pool,
    health_watches: Pool,
    /// `None` on a port that serves only health.
    others: Option<OtherPools>,
}

struct OtherPools {
    unary_calls: Pool,
    streams: Pool,
    reflection: Pool,
}

impl Admission {
    /// Health alone, for a port of `connections` that may each watch it.
    pub(crate) fn health_only(connections: usize) -> Self {
        let calls = connections.max(MIN_HEALTH_CALLS);
        Self {
            health_checks: Pool::new("health checks", calls),
            health_watches: Pool::new("health watches", calls),
            others: None,
        }
    }

    pub(crate) fn all(limits: &Limits) -> Self {
        let others = OtherPools {
            unary_calls: Pool::new("max-unary-calls", limits.unary_calls)
                .per_caller("max-unary-calls-per-caller", limits.unary_calls_per_caller),
            streams: Pool::new("max-streams", limits.streams)
                .per_caller("max-streams-per-caller", limits.streams_per_caller),
            reflection: Pool::new("reflection streams", REFLECTION_STREAMS),
        };
        Self {
            others: Some(others),
            ..Self::health_only(limits.connections)
        }
    }

    pub(super) fn admit(&self, method: Method, owner: Owner) -> Result<Admitted<'_>, CallError> {
        use GrpcService::{Health, Reflection, ReflectionAlpha, Sudoku, Unknown};
        let pool = match (method.service, method.kind, &self.others) {
            (Health, RpcKind::Unary, _) => &self.health_checks,
            (Health, _, _) => &self.health_watches,
            (Unknown, _, _) | (_, _, None) => return Err(CallError::UnknownMethod),
            (Sudoku, RpcKind::Unary, Some(others)) => &others.unary_calls,
            (Sudoku, _, Some(others)) => &others.streams,
            (Reflection | ReflectionAlpha, _, Some(others)) => &others.reflection,
        };
        pool.admit(owner)
    }
}

struct Pool {
    all: Quota,
    per_caller: Option<CallerQuota>,
}

struct CallerQuota {
    setting: &'static str,
    maximum: usize,
    calls: Mutex<Holdings>,
}

/// A call's place, until it is dropped.
pub(super) struct Admitted<'a> {
    _permit: Permit,
    counted: Option<(&'a CallerQuota, Owner)>,
}

impl Pool {
    fn new(setting: &'static str, maximum: usize) -> Self {
        Self {
            all: Quota::new(setting, maximum),
            per_caller: None,
        }
    }

    fn per_caller(self, setting: &'static str, maximum: Option<usize>) -> Self {
        let per_caller = maximum.map(|maximum| CallerQuota {
            setting,
            maximum,
            calls: Mutex::default(),
        });
        Self { per_caller, ..self }
    }

    fn admit(&self, owner: Owner) -> Result<Admitted<'_>, CallError> {
        let _permit = self.all.take()?;
        if let Some(
            quota @ &CallerQuota {
                setting, maximum, ..
            },
        ) = self.per_caller.as_ref()
        {
            let mut calls = quota.calls();
            if calls.of(owner, Level::Caller) >= maximum {
                return Err(CallError::CallerOverloaded { setting, maximum });
            }
            calls.add(owner, 1);
        }
        let counted = self.per_caller.as_ref().map(|quota| (quota, owner));
        Ok(Admitted { _permit, counted })
    }
}

impl CallerQuota {
    fn calls(&self) -> MutexGuard<'_, Holdings> {
        self.calls.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Admitted<'_> {
    fn drop(&mut self) {
        if let Some((quota, owner)) = self.counted {
            quota.calls().remove(owner, 1);
        }
    }
}
