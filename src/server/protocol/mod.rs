//! How messages, deadlines and statuses are spelt in an exchange. It keeps no timer and no buffer.

pub(super) mod grpc;
