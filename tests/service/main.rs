//! The real binary, over loopback, through real gRPC and HTTP/2 clients.

mod attempts;
mod callers;
mod cancellation;
mod connections;
mod corpora;
mod enumerate;
mod explain;
mod fairness;
mod grpc;
mod limits;
mod observability;
mod raw;
mod shutdown;
mod solving;
mod startup;
#[path = "../support/mod.rs"]
mod support;
mod tls;
