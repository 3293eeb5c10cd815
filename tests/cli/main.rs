//! The commands, run as a user runs them, and the library's client, against real servers.

mod embedded;
mod grading;
mod iss_examples;
mod languages;
mod library;
mod making;
mod newer_server;
mod overlapping;
mod pairing;
mod pictures;
mod proxies;
mod published_files;
mod questions;
mod rating;
mod remote;
mod rows;
mod run;
mod solve;
mod streams;
#[path = "../support/mod.rs"]
mod support;
mod time_limits;
mod tls;
mod tokens;
mod variables;
mod variant_corpus;
mod variant_files;
mod variant_ratings;
mod variants;
