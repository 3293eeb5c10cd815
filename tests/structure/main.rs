//! The shape of each crate: no files import each other in a circle, and no layer uses a higher one.
//! Between crates, the compiler sees to both.

mod imports;
mod self_test;

use std::collections::{BTreeSet, VecDeque};
use std::fs;
use std::path::Path;

use imports::Graph;

const SOURCES: [&str; 3] = ["src", "crates/core/src", "crates/formats/src"];

/// Each top-level module of a crate, and the others of that crate that it may use.
type Layers = [(&'static str, &'static [&'static str])];

#[rustfmt::skip]
const CORE_LAYERS: &Layers = &[
    ("board",          &[]),
    ("pause",          &[]),
    ("memory",         &["pause"]),
    ("lists",          &["memory", "pause"]),
    ("puzzle",         &["board"]),
    ("free_text",      &["puzzle", "board"]),
    ("language",       &["puzzle", "board"]),
    ("canonical",      &["board"]),
    ("learning",       &["memory", "pause", "lists", "puzzle"]),
    ("engine",         &["memory", "pause", "learning", "lists", "puzzle", "board"]),
    ("variant_engine", &["memory", "pause", "engine", "learning", "lists", "puzzle", "board"]),
    ("logic",          &["language", "lists", "memory", "pause", "puzzle", "board"]),
    ("variant_logic",  &["logic", "language", "lists", "memory", "pause", "puzzle"]),
    ("analysis",       &["variant_logic", "logic", "language", "canonical", "free_text", "memory", "pause", "variant_engine", "engine", "puzzle", "board"]),
    ("generate",       &["analysis", "variant_logic", "logic", "pause", "engine", "puzzle", "board"]),
    ("picture",        &["analysis", "variant_logic", "logic", "language", "pause", "puzzle"]),
    ("job",            &["picture", "generate", "analysis", "variant_engine", "engine"]),
];

#[rustfmt::skip]
const SERVICE_LAYERS: &Layers = &[
    ("pki",       &[]),
    ("token_text", &[]),
    ("scheduler", &[]),
    ("service",   &["scheduler"]),
    ("proto",     &["service"]),
    ("calls",     &["proto", "service", "scheduler"]),
    ("client",    &["pki", "token_text", "proto", "service"]),
    ("server",    &["calls", "pki", "token_text", "proto", "service", "scheduler"]),
    ("cli",       &["server", "client", "pki", "token_text", "proto", "service", "scheduler"]),
];

/// It declares the modules, and re-exports the other crates. So it is in no layer.
const ROOT: &str = "lib.rs";

/// The ordered folders of `server/`. Each may use only those before it.
const SERVER_LAYERS: [&str; 4] = ["net", "protocol", "call", "handlers"];

#[test]
fn no_files_import_each_other_in_a_circle() {
    for folder in SOURCES {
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
    for (folder, layers) in [("src", SERVICE_LAYERS), ("crates/core/src", CORE_LAYERS)] {
        let found = layer_violations(&source_graph(folder), layers);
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

fn layer_violations(graph: &Graph, layers: &Layers) -> Vec<String> {
    let mut found = BTreeSet::new();
    for (file, used_files) in graph.iter().filter(|(file, _)| *file != ROOT) {
        let layer = top_module(file);
        let Some((_, allowed)) = layers.iter().find(|(name, _)| *name == layer) else {
            found.insert(format!("{layer} is in no layer"));
            continue;
        };
        for used in used_files {
            let is_allowed = match (server_rank(file), server_rank(used), top_module(used)) {
                (Some(rank), Some(used_rank), _) => used_rank <= rank,
                (.., other) => other == layer || allowed.contains(&other) || used == ROOT,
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
