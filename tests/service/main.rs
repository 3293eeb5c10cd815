//! The real binary, over loopback, through real gRPC and HTTP clients.

mod attempts;
mod callers;
mod cancellation;
mod certificates;
mod compression;
mod connections;
mod corpora;
mod drawing;
mod enumerate;
mod explain;
mod fairness;
mod framing;
mod generating;
mod grpc;
mod http1;
mod json;
mod limits;
mod mixes;
mod observability;
mod packed;
mod plain;
mod rating;
mod raw;
mod resources;
mod searches;
mod shutdown;
mod solving;
mod standard_services;
mod startup;
#[path = "../support/mod.rs"]
mod support;
mod time_limits;
mod tls;
mod variants;
mod ways;
mod web_text;
