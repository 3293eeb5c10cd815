//! The real binary, over loopback, through real gRPC and HTTP/2 clients.

mod attempts;
#[cfg(target_os = "linux")]
mod burst;
mod callers;
mod cancellation;
mod certificates;
mod connections;
mod corpora;
mod enumerate;
mod explain;
mod fairness;
mod grpc;
mod limits;
mod observability;
mod raw;
mod resources;
mod shutdown;
mod solving;
mod standard_services;
mod startup;
#[path = "../support/mod.rs"]
mod support;
mod tls;
