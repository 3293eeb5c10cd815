//! Variants in JSON requests and replies.

use serde_json::{Value, json};

use crate::plain::{JSON, Socket};
use crate::support::Server;
use crate::support::boards::{EASY, EASY_SOLUTION};

#[test]
fn variants_go_both_ways_as_json() {
    let server = Server::start(&[]);
    let post =
        |method, body: Value| Socket::open(&server.address).post(method, &[JSON], body.to_string());
    let wish =
        json!({"seed": "a", "layout": "LAYOUT_KILLER", "variant": {"size": 6, "boxHeight": 3}});
    let made = post("Generate", wish).json()["puzzles"][0].take();
    assert_eq!(made["puzzle"]["variant"]["boxWidth"], 2);
    assert_eq!(
        made["puzzle"]["variant"]["constraints"][0]["kind"],
        "CONSTRAINT_KIND_CAGE"
    );

    let unknown = json!({"variant": {"constraints": [{"kind": 99}]}});
    let lines = post(
        "SolveBatch",
        json!({"boards": [unknown, made["puzzle"], {"cells": EASY}]}),
    )
    .body;
    let replies = serde_json::Deserializer::from_slice(&lines).into_iter::<Value>();
    let results =
        Vec::from_iter(replies.flat_map(|it| it.unwrap()["results"].as_array().unwrap().clone()));
    assert_eq!(results[0]["outcome"], "OUTCOME_MALFORMED");
    assert_eq!(results[1]["solution"], made["solution"]);
    assert_eq!(results[2]["solution"]["cells"], EASY_SOLUTION);

    let misspelt = json!({"board": {"variant": {"constraints": [{"kind": "CAGE"}]}}});
    post("Solve", misspelt).assert_error(400, "board.variant.constraints[0].kind");
}
