//! The headers of W3C Trace Context.
//!
//! The SDK parses them. It would take fields of any length, and sees one header of each name.

use http::HeaderMap;
use opentelemetry::Context;
use opentelemetry::propagation::{Extractor, TextMapPropagator};
use opentelemetry_sdk::propagation::TraceContextPropagator;

const PARENT: &str = "traceparent";
const STATE: &str = "tracestate";

/// `None` unless there is one `traceparent`, of the right shape.
pub(super) fn extract(headers: &HeaderMap) -> Option<Context> {
    let mut parents = headers.get_all(PARENT).iter();
    let parent = parents.next()?.to_str().ok()?.trim();
    if parents.next().is_some() || !is_well_formed(parent) {
        return None;
    }
    let states = headers.get_all(STATE).iter().map(|it| it.to_str().ok());
    let state = states.collect::<Option<Vec<_>>>().map(|it| it.join(","));
    let headers = Headers { parent, state };
    Some(TraceContextPropagator::new().extract_with_context(&Context::new(), &headers))
}

/// A version, two ids and the flags, in lower-case hexadecimal. Later versions may add fields.
fn is_well_formed(parent: &str) -> bool {
    let is_digit = |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
    let mut fields = parent.split('-');
    let has_length = |length| {
        let field = fields.next().unwrap_or_default();
        field.len() == length && field.bytes().all(is_digit)
    };
    [2, 32, 16, 2].into_iter().all(has_length)
        && (fields.next().is_none() || !parent.starts_with("00"))
}

struct Headers<'a> {
    parent: &'a str,
    state: Option<String>,
}

impl Extractor for Headers<'_> {
    fn get(&self, name: &str) -> Option<&str> {
        match name {
            PARENT => Some(self.parent),
            STATE => self.state.as_deref(),
            _ => None,
        }
    }

    fn keys(&self) -> Vec<&str> {
        vec![PARENT, STATE]
    }
}
