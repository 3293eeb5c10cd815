//! tonic's traits and routers.

pub(super) mod health {
    include!(concat!(env!("OUT_DIR"), "/server/grpc.health.v1.rs"));
}

pub(super) mod sudoku {
    include!(concat!(env!("OUT_DIR"), "/server/sudoku.v1.rs"));
}
