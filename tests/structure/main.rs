//! The shape of each crate: no files import each other in a circle, and no layer uses a higher one.

mod imports;
mod self_test;

use std::collections::{BTreeSet, VecDeque};
use std::fs;
use std::path::Path;

use imports::Graph;

/// Each top-level module of the core and of `sudokud`, and the others that it may use. `lib` stands
/// for the crates that `lib.rs` re-exports.
#[rustfmt::skip]
const LAYERS: &[(&str, &[&str])] = &[
    ("board",     &[]),
    ("puzzle",    &["board"]),
    ("lists",     &[]),
    ("learning",  &["lists", "puzzle"]),
    ("engine",    &["learning", "lists", "puzzle", "board"]),
    ("pause",     &[]),
    ("variant_engine",   &["pause", "engine", "learning", "lists", "puzzle"]),
    ("logic",     &["pause", "board"]),
    ("analysis",  &["logic", "canonical", "pause", "variant_engine", "engine", "puzzle", "board"]),
    ("canonical", &["board"]),
    ("generate",  &["analysis", "logic", "pause", "variant_engine", "engine", "puzzle", "board"]),
    ("pki",       &[]),
    ("scheduler", &[]),
    ("service",   &["scheduler", "lib"]),
    ("proto",     &["service", "lib"]),
    ("client",    &["pki", "proto", "service", "lib"]),
    ("server",    &["pki", "proto", "service", "scheduler", "lib"]),
    ("cli",       &[EVERYTHING]),
    ("lib",       &[EVERYTHING]),
];
const EVERYTHING: &str = "*";

/// The ordered folders of `server/`. Each may use only those before it.
const SERVER_LAYERS: [&str; 4] = ["net", "protocol", "call", "handlers"];

#[test]
fn no_files_import_each_other_in_a_circle() {
    for folder in ["src", "crates/core/src"] {
        let found = circles(&source_graph(folder));
        assert!(
            found.is_empty(),
            "circles in {folder}:\n{}",
            found.join("\n")
        );
    }
}

#[test]
fn no_layer_uses_a_higher_one() {
    for folder in ["src", "crates/core/src"] {
        let found = layer_violations(&source_graph(folder));
        assert!(
            found.is_empty(),
            "against the layers of {folder}:\n{}",
            found.join("\n")
        );
    }
}

fn source_graph(folder: &str) -> Graph {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    imports::graph(&|file| fs::read_to_string(root.join(file)).ok())
}

/// Circles that between them show every file that is on one.
fn circles(graph: &Graph) -> Vec<String> {
    let mut shown = BTreeSet::new();
    let mut found = Vec::new();
    for file in graph.keys() {
        if !shown.contains(file.as_str())
            && let Some(circle) = shortest_circle(graph, file)
        {
            found.push(circle.join(" -> "));
            shown.extend(circle);
        }
    }
    found
}

fn shortest_circle<'a>(graph: &'a Graph, start: &'a str) -> Option<Vec<&'a str>> {
    let mut seen = BTreeSet::new();
    let mut routes = VecDeque::from([vec![start]]);
    while let Some(route) = routes.pop_front() {
        for next in &graph[route[route.len() - 1]] {
            let longer = [&route[..], &[next]].concat();
            if next == start {
                return Some(longer);
            }
            if seen.insert(next) {
                routes.push_back(longer);
            }
        }
    }
    None
}

fn layer_violations(graph: &Graph) -> Vec<String> {
    let mut found = BTreeSet::new();
    for (file, used_files) in graph {
        let layer = top_module(file);
        let Some((_, allowed)) = LAYERS.iter().find(|(name, _)| *name == layer) else {
            found.insert(format!("{layer} is missing from LAYERS"));
            continue;
        };
        for used in used_files {
            let is_allowed = match (server_rank(file), server_rank(used), top_module(used)) {
                (Some(rank), Some(used_rank), _) => used_rank <= rank,
                (.., other) => {
                    other == layer || allowed.contains(&other) || *allowed == [EVERYTHING]
                }
            };
            if !is_allowed {
                found.insert(format!("{file} may not use {used}"));
            }
        }
    }
    found.into_iter().collect()
}

fn top_module(file: &str) -> &str {
    file.split(['/', '.']).next().unwrap_or(file)
}

fn server_rank(file: &str) -> Option<usize> {
    let (folder, _) = file.strip_prefix("server/")?.split_once('/')?;
    SERVER_LAYERS.iter().position(|&name| name == folder)
}
