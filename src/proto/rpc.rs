//! The table of the service's methods, which `build.rs` generates from the schema.

use super::v1;

pub(crate) const SERVICE_NAME: &str = "sudoku.v1.SudokuService";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RpcKind {
    Unary,
    ServerStream,
    Bidirectional,
}

/// The request message of a method.
pub(crate) trait RpcRequest: prost::Message + Default + 'static {
    const RPC: Rpc;
    type Response: prost::Message + Default + 'static;
}

include!(concat!(env!("OUT_DIR"), "/rpc.rs"));

impl Rpc {
    pub(crate) const fn name(self) -> &'static str {
        self.name_path_and_kind().0
    }

    pub(crate) const fn path(self) -> &'static str {
        self.name_path_and_kind().1
    }

    pub(crate) const fn kind(self) -> RpcKind {
        self.name_path_and_kind().2
    }
}
