//! Other sizes and rules in every call, among classic boards.

mod answers;
mod bounds;
mod generating;
mod json;
mod refusals;

use futures_util::TryStreamExt;
use prost::Message;
use tonic::{Status, Streaming};

use crate::grpc::v1::{self, ConstraintKind as Kind};

/// Without the cage of [`caged`], the 1s and 3s of its first two rows could change places.
const SMALL: &str = ".2.4.4.221434321";
const SMALL_SOLUTION: &str = "1234341221434321";
const BLANK: &str = "................";

fn at(row: u32, column: u32) -> v1::Cell {
    v1::Cell { row, column }
}

fn sized(size: u32, cells: &str) -> v1::Variant {
    v1::Variant {
        size,
        cells: cells.into(),
        ..Default::default()
    }
}

/// A 4×4 whose first two cells sum to 3.
fn caged(cells: &str) -> v1::Variant {
    let cage = v1::Constraint {
        kind: Kind::Cage.into(),
        cells: vec![at(1, 1), at(1, 2)],
        value: 3,
        digits: Vec::new(),
        ..Default::default()
    };
    v1::Variant {
        constraints: vec![cage],
        ..sized(4, cells)
    }
}

fn board(variant: v1::Variant) -> v1::Board {
    v1::Board {
        variant: Some(variant),
        ..Default::default()
    }
}

fn request(board: v1::Board) -> v1::SolveRequest {
    v1::SolveRequest {
        board: Some(board),
        options: None,
    }
}

/// Every message, each of which must be smaller than 1 MiB.
async fn messages<M: Message>(call: Result<tonic::Response<Streaming<M>>, Status>) -> Vec<M> {
    let messages: Vec<M> = call.unwrap().into_inner().try_collect().await.unwrap();
    assert!(messages.iter().all(|it| it.encoded_len() < 1 << 20));
    messages
}
