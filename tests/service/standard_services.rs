//! Health and reflection answer as their protocols say, also to what they do not know.

use std::collections::BTreeMap;

use futures_util::{FutureExt, TryStreamExt, stream};
use prost::Message;
use tonic::{Code, Status};
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;
use tonic_health::pb::{HealthCheckRequest, HealthCheckResponse};
use tonic_reflection::pb::v1::ServerReflectionRequest;
use tonic_reflection::pb::v1::server_reflection_client::ServerReflectionClient;
use tonic_reflection::pb::v1::server_reflection_request::MessageRequest;
use tonic_reflection::pb::v1::server_reflection_response::MessageResponse;

use crate::grpc::*;
use crate::raw::{self, Connection};
use crate::support::Server;

#[tokio::test]
async fn a_watch_of_an_unknown_name_says_so_and_stays_open() {
    let server = Server::start(&[]);
    let channel = channel(&server.address).await;
    let request = HealthCheckRequest {
        service: "other".into(),
    };
    let watch = HealthClient::new(channel.clone()).watch(request).await;
    let mut watch = watch.unwrap().into_inner();
    let first = watch.message().await.unwrap().unwrap();
    assert_eq!(first.status(), ServingStatus::ServiceUnknown);
    health(&channel, "").await.unwrap();
    assert!(watch.message().now_or_never().is_none());
}

#[derive(Message)]
struct HealthList {
    #[prost(btree_map = "string, message", tag = "1")]
    statuses: BTreeMap<String, HealthCheckResponse>,
}

#[tokio::test]
async fn list_gives_every_name_on_both_ports() {
    let server = Server::start(&[]);
    for address in [&server.address, &server.health_address] {
        let mut call = Connection::open(address).await.call("List", &[]);
        call.send(&());
        call.finish();
        let data = call.response.await.unwrap().into_body().data().await;
        let list = HealthList::decode(&data.unwrap().unwrap()[5..])
            .unwrap()
            .statuses;
        assert!(list.keys().eq(["", "liveness", "sudoku.v1.SudokuService"]));
        assert!(
            list.values()
                .all(|it| it.status() == ServingStatus::Serving)
        );
    }
}

#[tokio::test]
async fn reflection_answers_what_it_does_not_know_with_an_error_and_goes_on() {
    use MessageRequest::*;
    let server = Server::start(&[]);
    let cases = [
        (Some(FileContainingSymbol("no.Such".into())), Code::NotFound),
        (Some(FileByFilename("none.proto".into())), Code::NotFound),
        (
            Some(FileContainingExtension(Default::default())),
            Code::NotFound,
        ),
        (
            Some(AllExtensionNumbersOfType("no.Such".into())),
            Code::NotFound,
        ),
        (None, Code::InvalidArgument),
        (
            Some(AllExtensionNumbersOfType("sudoku.v1.Board".into())),
            Code::Ok,
        ),
        (
            Some(FileContainingSymbol("grpc.health.v1.Health.List".into())),
            Code::Ok,
        ),
    ];
    let requests = cases
        .clone()
        .map(|(message_request, _)| ServerReflectionRequest {
            host: "host".into(),
            message_request,
        });
    let mut client = ServerReflectionClient::new(channel(&server.address).await);
    let responses = client
        .server_reflection_info(stream::iter(requests.clone()))
        .await;
    let responses: Vec<_> = responses.unwrap().into_inner().try_collect().await.unwrap();
    assert_eq!(responses.len(), cases.len());
    for ((response, request), (_, expected)) in responses.into_iter().zip(requests).zip(cases) {
        let code = match response.message_response.unwrap() {
            MessageResponse::ErrorResponse(error) => error.error_code.into(),
            _ => Code::Ok,
        };
        assert_eq!((response.original_request, code), (Some(request), expected));
    }
}

#[tokio::test]
async fn reflection_ends_with_an_error_at_a_request_that_it_cannot_read() {
    let server = Server::start(&[]);
    let mut connection = Connection::open(&server.address).await;
    for (bytes, code, reason) in [
        (
            raw::framed(b"\x0a\x7f"),
            Code::InvalidArgument,
            "MALFORMED_REQUEST",
        ),
        (
            raw::framed(&[0; 9])[..7].to_vec(),
            Code::InvalidArgument,
            "MALFORMED_REQUEST",
        ),
        (
            raw::framed(&[0; 5000]),
            Code::ResourceExhausted,
            "MESSAGE_TOO_LARGE",
        ),
    ] {
        let mut call = connection.call("ServerReflectionInfo", &[]);
        call.body.send_data(bytes.into(), true).unwrap();
        let trailers = call.response.await.unwrap().into_body().trailers().await;
        assert_fault(
            &Status::from_header_map(&trailers.unwrap().unwrap()).unwrap(),
            code,
            reason,
        );
    }
}
