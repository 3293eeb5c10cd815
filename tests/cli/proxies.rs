//! The client behind gateways that fail in ways of their own. `tests/e2e/proxy` uses real ones.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use bytes::Bytes;
use futures_util::{TryStreamExt, stream};
use http::{HeaderMap, Response};
use sudokud::board::Board;
use sudokud::client::{Client, ErrorKind};
use sudokud::engine::Options;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use crate::run::UNIQUE;
use crate::support::{Server, boards};

type Headers = &'static [(&'static str, &'static str)];

/// An HTTP status, headers, a body and trailers.
#[derive(Clone, Copy, Debug)]
struct Reply(u16, Headers, &'static [u8], Headers);

const SERVING: Reply = Reply(200, &[], b"\0\0\0\0\x02\x08\x01", &[("grpc-status", "0")]);
const BAD_DETAILS: Headers = &[("grpc-status", "13"), ("grpc-status-details-bin", "%%%")];

/// Each with a word of the error that it gives in the end.
const FAILURES: [(Reply, &str); 8] = [
    (Reply(502, &[], b"<html>Bad Gateway</html>", &[]), "502"),
    (Reply(503, &[], b"", &[]), "503"),
    (Reply(200, &[], b"<html>Sign in</html>", &[]), "Internal"),
    (Reply(200, &[], b"\0\0\0\0\x64cut", &[]), "Internal"),
    (Reply(200, &[], b"", &[("grpc-status", "0")]), "unanswered"),
    (
        Reply(200, &[("grpc-status", "3")], b"", &[]),
        "InvalidArgument",
    ),
    (Reply(200, BAD_DETAILS, b"", &[]), "Internal"),
    (Reply(200, &[], b"", BAD_DETAILS), "Internal"),
];

fn header_map(headers: Headers) -> HeaderMap {
    let parse = |&(name, value): &(&str, &str)| (name.parse().unwrap(), value.parse().unwrap());
    headers.iter().map(parse).collect()
}

async fn listen() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap().to_string();
    (listener, address)
}

/// Starts a gateway that gives one reply to health checks and another to calls, which it counts.
async fn gateway(to_health: Reply, to_calls: Reply) -> (String, Arc<AtomicUsize>) {
    let ((listener, address), calls) = (listen().await, Arc::new(AtomicUsize::new(0)));
    let serve = move |socket, calls: Arc<AtomicUsize>| async move {
        let mut connection = h2::server::handshake(socket).await?;
        while let Some((request, mut respond)) = connection.accept().await.transpose()? {
            let is_health = request.uri().path().contains("Health");
            calls.fetch_add(usize::from(!is_health), Ordering::Relaxed);
            let Reply(status, headers, data, trailers) =
                if is_health { to_health } else { to_calls };
            let mut head = Response::builder().status(status).body(()).unwrap();
            *head.headers_mut() = header_map(headers);
            let mut body = respond.send_response(head, false)?;
            body.send_data(Bytes::from_static(data), trailers.is_empty())?;
            if !trailers.is_empty() {
                body.send_trailers(header_map(trailers))?;
            }
        }
        Ok::<_, h2::Error>(())
    };
    let counter = Arc::clone(&calls);
    tokio::spawn(async move {
        while let Ok((socket, _)) = listener.accept().await {
            tokio::spawn(serve(socket, Arc::clone(&counter)));
        }
    });
    (address, calls)
}

#[tokio::test]
async fn no_failure_of_a_gateway_stops_a_job_that_a_server_can_do() {
    let (server, board) = (Server::start(&[]), boards::parse(UNIQUE));
    for (failure, _) in FAILURES {
        let (gateway, calls) = gateway(SERVING, failure).await;
        let client = Client::new([&gateway, &server.address]).unwrap();
        while calls.load(Ordering::Relaxed) == 0 {
            let answers =
                client.solve_all(stream::iter(vec![board.clone(); 200]), Options::default());
            let answers: Result<Vec<_>, _> = answers.try_collect().await;
            assert_eq!(answers.unwrap().len(), 200, "{failure:?}");
        }
    }
}

#[tokio::test]
async fn a_gateway_alone_is_tried_again_and_then_named() {
    for (failure, word) in FAILURES {
        let (gateway, calls) = gateway(SERVING, failure).await;
        let client = Client::new([&gateway])
            .unwrap()
            .retry_for(Duration::from_millis(200));
        let error = client
            .solve(&Board::EMPTY, Options::default())
            .await
            .unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Unavailable, "{error}");
        assert!(error.to_string().contains(word), "{error}");
        assert!((1..10).contains(&calls.load(Ordering::Relaxed)));
    }
}

#[tokio::test]
async fn a_gateway_with_no_route_for_health_is_used_and_one_with_no_replica_is_not() {
    let page = |status| Reply(status, &[], b"<html>", &[]);
    for (to_health, is_used) in [
        (page(404), true),
        (Reply(200, &[("grpc-status", "12")], b"", &[]), true),
        (page(429), false),
        (page(503), false),
    ] {
        let (gateway, calls) = gateway(to_health, page(502)).await;
        let client = Client::new([&gateway]).unwrap().retry_for(Duration::ZERO);
        client
            .solve(&Board::EMPTY, Options::default())
            .await
            .unwrap_err();
        assert_eq!(calls.load(Ordering::Relaxed) > 0, is_used, "{to_health:?}");
    }
}

#[tokio::test]
async fn calls_shrink_to_one_board_before_a_gateways_size_limit_is_final() {
    let (gateway, calls) = gateway(SERVING, Reply(413, &[], b"<html>", &[])).await;
    let client = Client::new([&gateway]).unwrap();
    let mut answers = client.solve_all(stream::iter([Board::EMPTY; 8]), Options::default());
    assert_eq!(
        answers.try_next().await.unwrap_err().kind(),
        ErrorKind::Refused
    );
    assert_eq!(calls.load(Ordering::Relaxed), 4);
}

/// Passes on frames until the client pings, and then sends it away as gRPC's servers do.
async fn refuse_pings(client: TcpStream, server: &str) -> std::io::Result<()> {
    const PING: u8 = 6;
    const GOAWAY: &[u8] = b"\0\0\x16\x07\0\0\0\0\0\x7f\xff\xff\xff\0\0\0\x0btoo_many_pings";
    let (mut from_client, mut to_client) = client.into_split();
    let (mut from_server, mut to_server) = TcpStream::connect(server).await?.into_split();
    let until_ping = async {
        tokio::io::copy(&mut (&mut from_client).take(24), &mut to_server).await?;
        let mut head = [0; 9];
        while from_client.read_exact(&mut head).await.map(|_| head[3])? != PING {
            let length = u32::from_be_bytes([0, head[0], head[1], head[2]]).into();
            to_server.write_all(&head).await?;
            tokio::io::copy(&mut (&mut from_client).take(length), &mut to_server).await?;
        }
        from_client.read_exact(&mut [0; 8]).await
    };
    tokio::select! {
        ping = until_ping => ping?,
        _ = tokio::io::copy(&mut from_server, &mut to_client) => return Ok(()),
    };
    to_client.write_all(GOAWAY).await
}

#[tokio::test]
async fn it_pings_less_once_a_gateway_says_so() {
    let server = Server::start(&["--max-count-limit=18446744073709551615"]);
    let ((listener, address), upstream) = (listen().await, server.address.clone());
    let client = Client::new([address]).unwrap();
    let endless = Options::new(sudokud::engine::Mode::Count).with_count_limit(u64::MAX);
    let call = tokio::spawn(async move { client.solve(&Board::EMPTY, endless).await });

    refuse_pings(listener.accept().await.unwrap().0, &upstream)
        .await
        .unwrap();
    let second = refuse_pings(listener.accept().await.unwrap().0, &upstream);
    assert!(
        tokio::time::timeout(Duration::from_secs(5), second)
            .await
            .is_err()
    );
    assert_eq!(
        server.metric("grpc_server_started_total", &["\"Solve\""]),
        2.0
    );
    call.abort();
}
