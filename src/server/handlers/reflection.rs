//! Server reflection, for grpcurl and its like.
//!
//! tonic's service does the look-ups. But it ends the stream at an unknown symbol, where the
//! protocol asks for an `error_response`, and ends it with OK at a request that it cannot read.
//! So it is given one request at a time.

use futures_util::stream::{self, BoxStream, StreamExt, TryStreamExt};
use tonic::{Code, Request, Response, Status, Streaming};
use tonic_reflection::pb::v1::server_reflection_client::ServerReflectionClient;
use tonic_reflection::pb::v1::server_reflection_request::MessageRequest;
use tonic_reflection::pb::v1::server_reflection_response::MessageResponse;
use tonic_reflection::pb::v1::server_reflection_server::{
    ServerReflection, ServerReflectionServer,
};
use tonic_reflection::pb::v1::{ErrorResponse, ServerReflectionRequest, ServerReflectionResponse};
use tonic_reflection::server::{Builder, Error};

use crate::server::error::CallError;
use crate::server::schemas::SCHEMAS;

pub(super) struct Reflection<S>(ServerReflectionServer<S>);

pub(super) fn service() -> Result<ServerReflectionServer<impl ServerReflection>, Error> {
    let look_ups = SCHEMAS
        .into_iter()
        .fold(
            Builder::configure(),
            Builder::register_encoded_file_descriptor_set,
        )
        .include_reflection_service(false)
        .build_v1()?;
    Ok(ServerReflectionServer::new(Reflection(look_ups)))
}

#[tonic::async_trait]
impl<S: ServerReflection> ServerReflection for Reflection<S> {
    type ServerReflectionInfoStream = BoxStream<'static, Result<ServerReflectionResponse, Status>>;

    async fn server_reflection_info(
        &self,
        requests: Request<Streaming<ServerReflectionRequest>>,
    ) -> Result<Response<Self::ServerReflectionInfoStream>, Status> {
        let look_ups = self.0.clone();
        let requests = requests.into_inner().map_err(|status| match status.code() {
            Code::Internal => CallError::undecodable("it is not protobuf").into(),
            _ => status,
        });
        let responses = requests.and_then(move |request| Self(look_ups.clone()).answer(request));
        Ok(Response::new(responses.boxed()))
    }
}

impl<S: ServerReflection> Reflection<S> {
    async fn answer(
        self,
        request: ServerReflectionRequest,
    ) -> Result<ServerReflectionResponse, Status> {
        let found = async {
            // tonic lists no extensions for any name, known or not.
            if let Some(MessageRequest::AllExtensionNumbersOfType(name)) = &request.message_request
            {
                self.look_up(Some(MessageRequest::FileContainingSymbol(name.clone())))
                    .await?;
            }
            self.look_up(request.message_request.clone()).await
        };
        let response = found.await.unwrap_or_else(|status| {
            MessageResponse::ErrorResponse(ErrorResponse {
                error_code: status.code().into(),
                error_message: status.message().to_owned(),
            })
        });
        Ok(ServerReflectionResponse {
            valid_host: request.host.clone(),
            original_request: Some(request),
            message_response: Some(response),
        })
    }

    async fn look_up(
        &self,
        message_request: Option<MessageRequest>,
    ) -> Result<MessageResponse, Status> {
        let (host, mut client) = (String::new(), ServerReflectionClient::new(self.0.clone()));
        let request = stream::iter([ServerReflectionRequest {
            host,
            message_request,
        }]);
        let response = client
            .server_reflection_info(request)
            .await?
            .into_inner()
            .message()
            .await?;
        Ok(response
            .and_then(|it| it.message_response)
            .ok_or(CallError::Bug)?)
    }
}
