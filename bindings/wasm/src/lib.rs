//! The engine for the worker of the npm package. It has no thread, so the worker runs its slices.

use std::task::{Context, Poll, Waker};

use futures_util::StreamExt;
use serde_json::json;
use sudokud::calls::{self, Responses};
use sudokud::puzzle::{DigitSet, Puzzle};
use sudokud_formats::{BoardJson, Options, parse_argument};
use wasm_bindgen::prelude::*;

/// Calls that share one thread equally.
#[wasm_bindgen]
pub struct Engine(calls::Engine);

#[wasm_bindgen]
impl Engine {
    /// One with no calls.
    pub fn create() -> Self {
        // Otherwise a bug would show only as "unreachable".
        std::panic::set_hook(Box::new(|panic| {
            wasm_bindgen::throw_str(&panic.to_string())
        }));
        Self(calls::Engine::without_threads())
    }

    /// Calls a method of the schema with an encoded request.
    pub fn call(&self, method: &str, request: Vec<u8>) -> Call {
        Call(self.0.call(method, request.into()))
    }

    /// Works for about a millisecond.
    #[wasm_bindgen(js_name = runSlice)]
    pub fn run_slice(&self) {
        self.0.run_slice();
    }
}

/// One call. Its work ends when it is freed.
#[wasm_bindgen]
pub struct Call(Responses);

#[wasm_bindgen]
impl Call {
    /// The next encoded response, `null` after the last, or `undefined` if it needs more slices.
    /// It throws a string of JSON with a `code`, a `reason` and a `message`.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array | null | undefined")]
    pub fn poll(&mut self) -> Result<JsValue, String> {
        match self
            .0
            .poll_next_unpin(&mut Context::from_waker(Waker::noop()))
        {
            Poll::Pending => Ok(JsValue::UNDEFINED),
            Poll::Ready(None) => Ok(JsValue::NULL),
            Poll::Ready(Some(Ok(response))) => Ok(Vec::from(response).into()),
            Poll::Ready(Some(Err(failure))) => {
                let (code, reason, _) = failure.classify();
                Err(failure_json(code, reason, &failure.to_string()))
            }
        }
    }
}

/// The one puzzle in a text or a link, as the JSON of the package's `Reading`. It throws as
/// [`Call::poll`] does.
#[wasm_bindgen]
pub fn read(text: &str) -> Result<String, String> {
    let malformed =
        |message: &str| failure_json(calls::Code::InvalidArgument, "MALFORMED_BOARD", message);
    let mut options = Options::default();
    options.defaults = options.defaults.with_any_size();
    let record =
        parse_argument(text, 1, &options).ok_or_else(|| malformed("the text holds no puzzle"))?;
    let puzzle = record.board.map_err(|it| malformed(&it.to_string()))?;
    Ok(describe(&puzzle))
}

fn describe(puzzle: &Puzzle) -> String {
    let rules = puzzle.rules();
    let board = match puzzle.stated_rules() {
        Some(_) => json!(BoardJson::from(puzzle)),
        None if puzzle.has_pencil_marks() => json!({ "candidates": puzzle.candidates_text() }),
        None => json!({ "cells": puzzle.to_string() }),
    };
    let list = |digits: DigitSet| Vec::from_iter(digits.iter());
    let cells = rules.positions().map(|it| {
        json!({ "row": it.row(), "column": it.column(), "digits": list(puzzle.candidates(it)) })
    });
    json!({
        "board": board,
        "digits": list(rules.digits()),
        "cells": Vec::from_iter(cells),
        "groups": rules.distinct_groups(),
    })
    .to_string()
}

fn failure_json(code: calls::Code, reason: &str, message: &str) -> String {
    json!({ "code": code as i32, "reason": reason, "message": message }).to_string()
}
