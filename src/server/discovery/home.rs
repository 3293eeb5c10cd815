//! The page at `/`. It is plain text, which reads the same in a browser and from curl.

use prost_reflect::ServiceDescriptor;

use super::json_schema::{Comments, first_sentence};

const BOARD: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

pub(super) fn page(service: &ServiceDescriptor, needs_token: bool) -> String {
    let (name, version) = (service.full_name(), env!("CARGO_PKG_VERSION"));
    let comments = Comments::of(service);
    let methods = String::from_iter(service.methods().map(|it| {
        format!(
            "  {:<20}{}\n",
            it.name(),
            first_sentence(&comments.at(it.path()))
        )
    }));
    let (token, token_flag) = match needs_token {
        true => (
            "\nEvery call needs a token.\n",
            " -H \"authorization: Bearer $TOKEN\"",
        ),
        false => ("", ""),
    };
    format!(
        r#"sudokud {version} solves, rates and generates Sudoku puzzles.

POST a request as JSON to /{name}/METHOD. With $SERVER as this server's HOST:PORT:

  curl -H 'content-type: application/json'{token_flag} $SERVER/{name}/Solve \
    -d '{{"board": {{"cells": "{BOARD}"}}}}'
{token}
{methods}
A method that streams answers with one message a line. /openapi.json describes every field.
This port also speaks gRPC with reflection, gRPC-Web and Connect, and has /healthz and /readyz.
"#
    )
}
