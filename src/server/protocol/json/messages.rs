//! Finding a method's messages in the schemas.

use prost_reflect::{DynamicMessage, FieldDescriptor, MessageDescriptor};

use super::{request, response};
use crate::proto::InvalidRequest;
use crate::server::error::CallError;
use crate::server::methods::Method;
use crate::server::schemas::POOL;

/// The request and the response of one method.
#[derive(Clone)]
pub(crate) struct JsonMessages {
    request: MessageDescriptor,
    response: MessageDescriptor,
}

impl JsonMessages {
    pub(crate) fn of(method: Method) -> Option<Self> {
        let service = POOL.get_service_by_name(method.service.name())?;
        let method = service.methods().find(|it| it.name() == method.name)?;
        Some(Self {
            request: method.input(),
            response: method.output(),
        })
    }

    /// Appends the protobuf for a request of up to `max_items`.
    pub(crate) async fn read_request(
        &self,
        json: &[u8],
        max_items: usize,
        output: &mut Vec<u8>,
    ) -> Result<(), InvalidRequest> {
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        match items(&self.request) {
            Some(items) => request::read_bulk(&self.request, items, json, max_items, output).await,
            None => request::read_whole(&self.request, json, output).await,
        }
    }

    /// Appends the JSON for a response, on one line.
    pub(crate) async fn write_response(
        &self,
        protobuf: &[u8],
        output: &mut Vec<u8>,
    ) -> Result<(), CallError> {
        let written = response::write(&self.response, protobuf, output);
        written.await.ok_or(CallError::Bug)
    }
}

/// Field 1 and its type, if it is a list of messages.
fn items(message: &MessageDescriptor) -> Option<(FieldDescriptor, MessageDescriptor)> {
    let field = message.get_field(1).filter(FieldDescriptor::is_list)?;
    let item = field.kind().as_message()?.clone();
    Some((field, item))
}

/// A small message of the type called `name`.
pub(crate) fn readable(name: &str, protobuf: &[u8]) -> Option<DynamicMessage> {
    DynamicMessage::decode(POOL.get_message_by_name(name)?, protobuf).ok()
}
