//! The checks themselves, on sources that are known to pass or fail.

use super::{Graph, Layers, circles, imports, layer_violations};

fn graph(files: &[(&str, &str)]) -> Graph {
    imports::graph(&|wanted| {
        let (_, source) = files.iter().find(|(file, _)| *file == wanted)?;
        Some(source.to_string())
    })
}

/// The circles when `a.rs` has `source`, and `b.rs` uses it.
fn circles_with(source: &str) -> Vec<String> {
    circles(&graph(&[
        ("lib.rs", "mod a; mod b; pub use b::{B as Renamed, b};"),
        ("a.rs", source),
        ("b.rs", "pub struct B(crate::a::A); pub fn b() {}"),
    ]))
}

#[test]
fn a_circle_is_found_however_the_path_is_written() {
    for source in [
        "use crate::b::B;",
        "use super::{b::*};",
        "use crate::Renamed;",
        "use crate::b;",
        "use crate::b::{self as other}; type A = Vec<other::B>;",
        "mod inner { fn f() { super::super::b::B::new(); } }",
        "fn f() { assert!(matches!(x, crate::b::B(_))); }",
        "#[cfg(not(test))] use crate::b::B;",
        "#[cfg(any(test, unix))] use crate::b::B;",
        "fn f() { #[cfg(test)] g(); crate::b::b(); }",
    ] {
        assert_eq!(circles_with(source), ["a.rs -> b.rs -> a.rs"], "{source}");
    }
}

#[test]
fn test_code_and_other_crates_make_no_circle() {
    for source in [
        "#[cfg(test)] mod tests;",
        "#[cfg(all(test, unix))] use crate::b::B;",
        "fn f() { #[cfg(test)] crate::b::b(); }",
        "use b::b; fn f() { b(); }",
    ] {
        assert!(circles_with(source).is_empty(), "{source}");
    }
}

#[test]
fn a_child_and_its_parent_make_a_circle_only_if_each_uses_the_other() {
    let with_parent = |parent| {
        circles(&graph(&[
            ("lib.rs", "mod a;"),
            ("a/mod.rs", parent),
            ("a/b.rs", "use super::b as parent_function;"),
        ]))
    };
    assert!(with_parent("mod b; fn b() {}").is_empty());
    assert_eq!(
        with_parent("mod b; fn b() { b::f() }"),
        ["a/b.rs -> a/mod.rs -> a/b.rs"]
    );
}

#[test]
fn upward_uses_and_unlisted_modules_are_found() {
    let graph = graph(&[
        ("lib.rs", "mod board; mod engine; mod extra; mod server;"),
        ("board.rs", "use crate::engine::Solver;"),
        ("engine.rs", "use crate::board::Board;"),
        ("extra.rs", ""),
        ("server/mod.rs", "mod call; mod net; use call::Call;"),
        ("server/call/mod.rs", "use super::net::Listener;"),
        ("server/net/mod.rs", "use super::Call;"),
    ]);
    let expected = [
        "board.rs may not use engine.rs",
        "extra is in no layer",
        "server/net/mod.rs may not use server/call/mod.rs",
    ];
    let layers: &Layers = &[("board", &[]), ("engine", &["board"]), ("server", &[])];
    assert_eq!(layer_violations(&graph, layers), expected);
}
