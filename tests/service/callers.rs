//! Who counts as one caller, and the limits for each.

use tonic::transport::{Certificate, ClientTlsConfig, Endpoint, Identity};
use tonic::{Code, Request, Status, Streaming};

use crate::grpc::*;
use crate::raw::Connection;
use crate::support::boards::EASY;
use crate::support::{Pki, Server};

const ONE_STREAM: &str = "--max-streams-per-caller=1";
const HEADER: &str = "--caller-header=X-Team";

/// Opens a stream that stays open, with each of `teams` as a value of the header.
async fn open(
    client: &mut Client,
    teams: &[&str],
) -> Result<Streaming<v1::SolveStreamResponse>, Status> {
    let mut request = Request::new(futures_util::stream::pending());
    for team in teams {
        request
            .metadata_mut()
            .append("x-team", team.parse().unwrap());
    }
    Ok(client.solve_stream(request).await?.into_inner())
}

#[track_caller]
fn assert_over_limit(status: &Status, setting: &str) {
    assert_fault(status, Code::Unavailable, "OVERLOADED");
    assert!(status.message().contains(setting), "{status}");
}

#[tokio::test]
async fn an_address_is_one_caller_whatever_its_connections_and_headers() {
    let (server, mut other) = serve(&[ONE_STREAM]).await;
    let mut connection = Connection::open(&server.address).await;
    let mut first = connection.call("SolveStream", &[("x-team", "a")]);
    let _head = first.response.await.unwrap();
    assert_over_limit(
        &open(&mut other, &["b"]).await.unwrap_err(),
        "max-streams-per-caller",
    );
    other.solve(one(EASY)).await.unwrap();

    // Its place comes back when its call ends.
    first.body.send_reset(h2::Reason::CANCEL);
    call_ends_with(&server, "Canceled").await;
    open(&mut other, &[]).await.unwrap();
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn another_address_is_another_caller() {
    let (server, mut client) = serve(&[ONE_STREAM]).await;
    let _first = open(&mut client, &[]).await.unwrap();
    let endpoint = Endpoint::new(format!("http://{}", server.address)).unwrap();
    let endpoint = endpoint.local_address(Some([127, 0, 0, 2].into()));
    open(&mut Client::new(endpoint.connect().await.unwrap()), &[])
        .await
        .unwrap();
}

#[tokio::test]
async fn the_header_tells_apart_the_callers_of_one_connection() {
    let (_server, mut client) = serve(&[ONE_STREAM, HEADER]).await;
    let mut streams = Vec::new();
    for teams in [&["a"][..], &["b"], &[], &["a", "c"]] {
        streams.push(open(&mut client, teams).await.unwrap());
    }
    // The last value counts, and an empty one is no name.
    for teams in [&["a"][..], &["d", "b"], &[], &[""]] {
        assert_over_limit(
            &open(&mut client, teams).await.unwrap_err(),
            "max-streams-per-caller",
        );
    }
}

#[tokio::test]
async fn a_certificates_subject_outranks_the_header() {
    let pki = Pki::new();
    let flags = [
        &pki.server_flags()[..],
        &["--tls-client-ca", &pki.ca, ONE_STREAM, HEADER],
    ];
    let server = Server::start(&flags.concat());
    let connect = async |certificate: &str, key: &str| {
        let read = |path| std::fs::read(path).unwrap();
        let tls = ClientTlsConfig::new()
            .ca_certificate(Certificate::from_pem(read(&*pki.ca)))
            .identity(Identity::from_pem(read(certificate), read(key)));
        let endpoint = Endpoint::from_shared(format!("https://{}", server.address)).unwrap();
        Client::new(endpoint.tls_config(tls).unwrap().connect().await.unwrap())
    };
    let mut first = connect(&pki.client_cert, &pki.client_key).await;
    let mut same = connect(&pki.client_cert, &pki.client_key).await;
    let mut other = connect(&pki.other_client.0, &pki.other_client.1).await;
    let _stream = open(&mut first, &["a"]).await.unwrap();
    assert_over_limit(
        &open(&mut same, &["b"]).await.unwrap_err(),
        "max-streams-per-caller",
    );
    open(&mut other, &["a"]).await.unwrap();
}

#[tokio::test]
async fn unary_calls_have_their_own_limit_and_health_has_none() {
    let server = Server::start(&["--max-unary-calls-per-caller=2", HEADER, NO_COUNT_LIMIT]);
    let mut connection = Connection::open(&server.address).await;
    let _counts = [(); 2].map(|()| {
        let mut call = connection.call("Solve", &[]);
        call.send(&v1::SolveRequest {
            options: endless().options,
            ..one(&".".repeat(81))
        });
        call.finish();
        call
    });
    calls_begin(&server, 2).await;

    let channel = channel(&server.address).await;
    let mut client = Client::new(channel.clone());
    assert_over_limit(
        &client.solve(one(EASY)).await.unwrap_err(),
        "max-unary-calls-per-caller",
    );
    health(&channel, "").await.unwrap();
    solve_batch(&mut client, vec![text(EASY)], None)
        .await
        .unwrap();
    let mut named = Request::new(one(EASY));
    named.metadata_mut().insert("x-team", "b".parse().unwrap());
    client.solve(named).await.unwrap();
}
