//! A load that fills every default limit at once. The benchmarks use it too.

use std::time::Duration;

use bytes::Bytes;
use prost::Message;

use crate::grpc::{endless, eventually, many, text, v1};
use crate::raw::{Connection, framed};
use crate::support::Server;
use crate::support::boards::EASY;

const CONNECTIONS: usize = 1024;
const STREAMS: usize = 128;
const UNARY_CALLS: usize = 512;

/// Fills the limits of a server that allows [`endless`], and then disconnects.
pub async fn fill_every_limit(server: &Server) {
    let bytes = |message: Vec<u8>| Bytes::from(framed(&message));
    let named = v1::Board {
        id: "i".repeat(128),
        ..text(EASY)
    };
    let boards = [many(vec![named; 1000]), many(vec![text(EASY); 40_000])];
    let boards = boards.map(|request| bytes(request.encode_to_vec()));
    // The largest that needs no shared memory, and the largest of all.
    let counts = [220_000, 4_000_000].map(|padding| {
        let board = Some(text(&(".".repeat(81) + &" ".repeat(padding))));
        bytes(
            v1::SolveRequest {
                board,
                options: endless().options,
            }
            .encode_to_vec(),
        )
    });

    let started = || server.metric("grpc_server_started_total", &[]);
    let (before, mut connections, mut calls) = (started(), Vec::new(), Vec::new());
    for number in 0..CONNECTIONS {
        let mut connection = Connection::open(&server.address).await;
        if number < STREAMS {
            let mut unread = connection.call("SolveStream", &[]);
            (0..10).for_each(|_| unread.send_bytes(boards[number % 2].clone()));
            calls.push(unread);
        } else if number < STREAMS + UNARY_CALLS {
            let mut count = connection.call("Solve", &[]);
            count.send_bytes(counts[number % 2].clone());
            count.finish();
            calls.push(count);
        }
        connections.push(connection);
    }
    eventually("every limit was filled", || {
        started() - before == calls.len() as f64
            && server.metric("sudokud_connections", &[]) == CONNECTIONS as f64
            && server.metric("sudokud_buffered_bytes", &[]) > f64::from(124 << 20)
    })
    .await;
    let mut resident = 0.0;
    while server.resident_mib() > resident + 1.0 {
        resident = server.resident_mib();
        tokio::time::sleep(Duration::from_secs(1)).await;
    }

    connections.iter().for_each(|it| it.driver.abort());
    eventually("all had gone", || {
        server.metric("sudokud_connections", &[]) == 0.0
    })
    .await;
}
