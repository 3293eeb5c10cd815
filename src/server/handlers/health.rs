//! `grpc.health.v1.Health`. tonic's own lacks `List`, and ends a `Watch` of an unknown name.

use futures_util::stream::{self, BoxStream, StreamExt};
use tokio_util::sync::CancellationToken;
use tonic::{Request, Response, Status};

use super::generated::health::health_check_response::ServingStatus;
use super::generated::health::{
    HealthCheckRequest, HealthCheckResponse, HealthListRequest, HealthListResponse, health_server,
};
use crate::proto::SERVICE_NAME;

/// The names that mean "ready".
const READINESS: [&str; 2] = ["", SERVICE_NAME];
const LIVENESS: &str = "liveness";

#[derive(Clone)]
pub(super) struct Health {
    /// Cancelled when a shutdown begins. No status ever changes otherwise.
    pub(super) unready: CancellationToken,
}

impl Health {
    fn status(&self, name: &str) -> ServingStatus {
        match name {
            LIVENESS => ServingStatus::Serving,
            _ if !READINESS.contains(&name) => ServingStatus::ServiceUnknown,
            _ if self.unready.is_cancelled() => ServingStatus::NotServing,
            _ => ServingStatus::Serving,
        }
    }
}

impl From<ServingStatus> for HealthCheckResponse {
    fn from(status: ServingStatus) -> Self {
        let status = status.into();
        Self { status }
    }
}

#[tonic::async_trait]
impl health_server::Health for Health {
    type WatchStream = BoxStream<'static, Result<HealthCheckResponse, Status>>;

    async fn check(
        &self,
        request: Request<HealthCheckRequest>,
    ) -> Result<Response<HealthCheckResponse>, Status> {
        match self.status(&request.get_ref().service) {
            ServingStatus::ServiceUnknown => {
                Err(Status::not_found("the server has no such health name"))
            }
            status => Ok(Response::new(status.into())),
        }
    }

    async fn list(
        &self,
        _: Request<HealthListRequest>,
    ) -> Result<Response<HealthListResponse>, Status> {
        let names = READINESS.into_iter().chain([LIVENESS]);
        let statuses = names
            .map(|name| (name.to_owned(), self.status(name).into()))
            .collect();
        Ok(Response::new(HealthListResponse { statuses }))
    }

    async fn watch(
        &self,
        request: Request<HealthCheckRequest>,
    ) -> Result<Response<Self::WatchStream>, Status> {
        let (health, name) = (self.clone(), request.into_inner().service);
        let first = self.status(&name);
        let change = stream::once(async move {
            health.unready.cancelled().await;
            stream::iter(Some(health.status(&name)).filter(|&status| status != first))
        });
        let statuses = stream::iter([first])
            .chain(change.flatten())
            .chain(stream::pending());
        Ok(Response::new(
            statuses.map(|status| Ok(status.into())).boxed(),
        ))
    }
}
