//! What the server says of itself at `/` and `/openapi.json`. Both are made from the schema, once.

mod home;
mod json_schema;
mod openapi;

use bytes::Bytes;

use super::schemas::POOL;
use crate::proto::SERVICE_NAME;

pub(crate) struct Discovery {
    pub(crate) home: Bytes,
    pub(crate) openapi: Bytes,
}

impl Discovery {
    pub(super) fn new(needs_token: bool) -> Self {
        let service = POOL
            .get_service_by_name(SERVICE_NAME)
            .expect("the schema is built in");
        Self {
            home: home::page(&service, needs_token).into(),
            openapi: format!("{:#}\n", openapi::document(&service, needs_token)).into(),
        }
    }
}
