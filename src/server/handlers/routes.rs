//! Which tonic service answers a call.

use std::convert::Infallible;

use http::{Request, Response, Uri};
use tokio_util::sync::CancellationToken;
use tonic::Status;
use tonic::body::Body;
use tonic::codegen::{BoxFuture, Service as TowerService};

use super::generated::health::health_server::HealthServer;
use super::generated::sudoku::sudoku_service_server::SudokuServiceServer;
use super::health::Health;
use super::reflection;
use super::sudoku::Sudoku;
use crate::analysis::Languages;
use crate::server::call::Handler;
use crate::server::config::Limits;
use crate::server::error::CallError;
use crate::server::methods::GrpcService;
use crate::service::Service;

const REFLECTION_PATH: &str = "/grpc.reflection.v1.ServerReflection/ServerReflectionInfo";

type Pending = BoxFuture<Response<Body>, Infallible>;
type Route = Box<dyn Fn(Request<Body>) -> Pending + Send + Sync>;

pub(crate) struct Routes {
    sudoku: Route,
    health: Route,
    reflection: Route,
}

impl Routes {
    /// Health checks say "not ready" once `unready` is cancelled.
    pub(crate) fn new(
        service: Service,
        limits: Limits,
        languages: Languages,
        unready: CancellationToken,
    ) -> Result<Self, tonic_reflection::server::Error> {
        // The call enforces the size limit, with the status that the gRPC specification asks for.
        let sudoku = SudokuServiceServer::new(Sudoku {
            service,
            limits,
            languages,
        })
        .max_decoding_message_size(usize::MAX);
        Ok(Self {
            sudoku: route(sudoku),
            health: route(HealthServer::new(Health { unready })),
            reflection: route(reflection::service()?),
        })
    }
}

impl Handler for Routes {
    fn call(&self, service: GrpcService, mut request: Request<Body>) -> Pending {
        match service {
            GrpcService::Sudoku => (self.sudoku)(request),
            GrpcService::Health => (self.health)(request),
            // Python's client knows only v1alpha, whose messages are the same.
            GrpcService::Reflection | GrpcService::ReflectionAlpha => {
                *request.uri_mut() = Uri::from_static(REFLECTION_PATH);
                (self.reflection)(request)
            }
            GrpcService::Unknown => {
                Box::pin(async { Ok(Status::from(CallError::UnknownMethod).into_http()) })
            }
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
