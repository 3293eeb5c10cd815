//! Which tonic service answers a call.

use std::convert::Infallible;

use futures_util::TryFutureExt;
use http::{Request, Response};
use tonic::body::Body;
use tonic::codegen::{BoxFuture, Service as TowerService};
use tonic::{Code, Status};
use tonic_health::pb::health_server::HealthServer;
use tonic_health::server::{HealthReporter, HealthService};
use tonic_reflection::server::{Builder as Reflection, Error as ReflectionError};

use super::generated::sudoku_service_server::SudokuServiceServer;
use super::sudoku::Sudoku;
use crate::server::call::Handler;
use crate::server::config::Limits;
use crate::server::error::CallError;
use crate::server::methods::GrpcService;
use crate::server::protocol::grpc;
use crate::service::Service;

const SCHEMA: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

type Pending = BoxFuture<Response<Body>, Infallible>;
type Route = Box<dyn Fn(Request<Body>) -> Pending + Send + Sync>;

pub(crate) struct Routes {
    sudoku: Route,
    health: Route,
    reflection: Route,
    /// Python's client knows only this version.
    reflection_alpha: Route,
}

impl Routes {
    pub(crate) fn new(
        service: Service,
        limits: Limits,
        health: HealthReporter,
    ) -> Result<Self, ReflectionError> {
        let reflection = || {
            Reflection::configure()
                .register_encoded_file_descriptor_set(SCHEMA)
                .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
                .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
        };
        // The call enforces the size limit, with the status that the gRPC specification asks for.
        let sudoku = SudokuServiceServer::new(Sudoku { service, limits })
            .max_decoding_message_size(usize::MAX);
        Ok(Self {
            sudoku: route(sudoku),
            health: route(HealthServer::new(HealthService::from_health_reporter(
                health,
            ))),
            reflection: route(reflection().build_v1()?),
            reflection_alpha: route(reflection().build_v1alpha()?),
        })
    }
}

impl Handler for Routes {
    fn call(&self, service: GrpcService, request: Request<Body>) -> Pending {
        match service {
            GrpcService::Sudoku => (self.sudoku)(request),
            GrpcService::Health => Box::pin((self.health)(request).map_ok(blame_the_request)),
            GrpcService::Reflection => (self.reflection)(request),
            GrpcService::ReflectionAlpha => (self.reflection_alpha)(request),
            GrpcService::Unknown => Box::pin(async { Ok(failure(CallError::UnknownMethod)) }),
        }
    }
}

/// Generated servers are always ready, so they need no `poll_ready`.
fn route<S>(server: S) -> Route
where
    S: TowerService<Request<Body>, Future = Pending> + Clone + Send + Sync + 'static,
{
    Box::new(move |request| server.clone().call(request))
}

/// tonic's health service reports a request that it cannot decode as `INTERNAL`.
fn blame_the_request(response: Response<Body>) -> Response<Body> {
    match grpc::status_in(response.headers()).map(|status| status.code()) {
        Some(Code::Internal) => failure(CallError::undecodable("it is not protobuf")),
        _ => response,
    }
}

fn failure(error: CallError) -> Response<Body> {
    Status::from(error).into_http()
}
