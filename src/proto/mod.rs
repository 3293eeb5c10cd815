//! The generated gRPC types, and their conversions. Not public: the schema may gain fields.

mod convert;
#[cfg(feature = "cli")]
mod responses;

#[cfg(feature = "cli")]
pub(crate) use responses::detail;

/// The package `sudoku.v1`.
#[allow(dead_code, clippy::enum_variant_names)]
pub(crate) mod v1 {
    tonic::include_proto!("sudoku.v1");
}
