//! Which tonic services a port offers, and how many calls of each kind it takes at once.

use std::convert::Infallible;
use std::sync::Arc;

use http::{Request, Response};
use tonic::body::Body;
use tonic::codegen::{BoxFuture, Service as TowerService};
use tonic_health::pb::health_server::HealthServer;
use tonic_health::server::{HealthReporter, HealthService};
use tonic_reflection::server::{Builder as Reflection, Error as ReflectionError};

use super::Shared;
use super::fault::Fault;
use super::methods::{Kind, Method, Service};
use super::quota::{Permit, Quota};
use super::service::{Sudoku, SudokuServiceServer};

const SCHEMA: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));
const HEALTH_CALLS: usize = 1024;
const REFLECTION_STREAMS: usize = 32;

type Pending = BoxFuture<Response<Body>, Infallible>;

struct Route {
    service: Service,
    call: Box<dyn Fn(Request<Body>) -> Pending + Send + Sync>,
    /// Apart, so that long streams cannot crowd out short calls; and for each service, so that
    /// no load on the solver can fail a health check.
    unary_calls: Quota,
    streams: Quota,
}

pub(super) struct Routes(Vec<Route>);

impl Routes {
    /// Health alone, for a port of `connections` that may each watch it.
    pub(super) fn health(health: &HealthReporter, connections: usize) -> Self {
        let service = HealthServer::new(HealthService::from_health_reporter(health.clone()));
        let checks = Quota::new("health checks", connections.max(HEALTH_CALLS));
        let watches = Quota::new("health watches", connections.max(HEALTH_CALLS));
        Self(Vec::new()).with(Service::Health, service, checks, watches)
    }

    pub(super) fn all(
        shared: &Arc<Shared>,
        health: &HealthReporter,
    ) -> Result<Self, ReflectionError> {
        let limits = &shared.limits;
        // The inbox enforces the size limit, with the status that the gRPC specification asks for.
        let sudoku = SudokuServiceServer::new(Sudoku(Arc::clone(shared)))
            .max_decoding_message_size(usize::MAX);
        let unary_calls = Quota::new("max-unary-calls", limits.unary_calls);
        let streams = Quota::new("max-streams", limits.streams);
        let reflection = || {
            Reflection::configure()
                .register_encoded_file_descriptor_set(SCHEMA)
                .register_encoded_file_descriptor_set(tonic_health::pb::FILE_DESCRIPTOR_SET)
                .register_encoded_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
        };
        let few = Quota::new("reflection streams", REFLECTION_STREAMS);
        Ok(Self::health(health, limits.connections)
            .with(Service::Sudoku, sudoku, unary_calls, streams)
            .with(
                Service::Reflection,
                reflection().build_v1()?,
                few.clone(),
                few.clone(),
            )
            .with(
                Service::ReflectionAlpha,
                reflection().build_v1alpha()?,
                few.clone(),
                few,
            ))
    }

    /// Generated servers are always ready, so they need no `poll_ready`.
    fn with<S>(mut self, service: Service, server: S, unary_calls: Quota, streams: Quota) -> Self
    where
        S: TowerService<Request<Body>, Future = Pending> + Clone + Send + Sync + 'static,
    {
        let call = Box::new(move |request| server.clone().call(request));
        self.0.push(Route {
            service,
            call,
            unary_calls,
            streams,
        });
        self
    }

    pub(super) fn admit(&self, method: Method) -> Result<Permit, Fault> {
        let route = self.route(method.service)?;
        match method.kind {
            Kind::Unary => route.unary_calls.take(1),
            Kind::ServerStream | Kind::Bidirectional => route.streams.take(1),
        }
    }

    pub(super) fn call(&self, service: Service, request: Request<Body>) -> Result<Pending, Fault> {
        Ok((self.route(service)?.call)(request))
    }

    fn route(&self, service: Service) -> Result<&Route, Fault> {
        (self.0.iter().find(|route| route.service == service)).ok_or(Fault::UnknownMethod)
    }
}
