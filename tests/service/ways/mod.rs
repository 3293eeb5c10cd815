//! A client for each way into the server, so that one test can run over them all.
//!
//! It enforces no deadline, and reads only when told to.

mod call;
mod connection;
mod json;
mod way;

pub use call::Call;
pub use connection::Connection;
pub use way::{Way, decode_groups, gzip};

/// Makes tests of each `async fn(Way)`. Those after `streaming:` send several messages in a call.
macro_rules! each_way {
    ($($test:ident),* $(,)?; streaming: $($streaming:ident),* $(,)?) => {
        $(mod $test {
            crate::ways::each_way!(@streaming $test);
            crate::ways::each_way!(@one $test, json_lines, JsonLines);
        })*
        $(mod $streaming {
            crate::ways::each_way!(@streaming $streaming);
        })*
    };
    (@streaming $test:ident) => {
        crate::ways::each_way!(@one $test, grpc, Grpc);
        crate::ways::each_way!(@more $test, grpc_gzip, GrpcGzip);
        crate::ways::each_way!(@more $test, grpc_web, GrpcWeb);
        crate::ways::each_way!(@more $test, grpc_web_text, GrpcWebText);
        crate::ways::each_way!(@more $test, connect_proto, ConnectProto);
        crate::ways::each_way!(@more $test, connect_json, ConnectJson);
    };
    (@more $test:ident, $name:ident, $way:ident) => {
        crate::ways::each_way!(@one $test, $name, $way, ignore = "one more protocol; CI runs it");
    };
    (@one $test:ident, $name:ident, $way:ident $(, $attribute:meta)?) => {
        #[tokio::test]
        $(#[$attribute])?
        async fn $name() {
            super::$test(crate::ways::Way::$way).await;
        }
    };
}
pub(crate) use each_way;
