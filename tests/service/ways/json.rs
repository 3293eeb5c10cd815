//! Between protobuf and JSON.

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use prost::Message;
use prost_reflect::prost_types::Any;
use prost_reflect::{DescriptorPool, DynamicMessage, MethodDescriptor};
use serde_json::Value;
use tonic::{Code, Status};

static POOL: LazyLock<DescriptorPool> = LazyLock::new(|| {
    let schema = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));
    let health = include_bytes!(concat!(env!("OUT_DIR"), "/health.bin"));
    DescriptorPool::decode(&*[&schema[..], health].concat()).unwrap()
});

pub fn method(name: &str) -> MethodDescriptor {
    let mut methods = POOL
        .services()
        .flat_map(|it| it.methods().collect::<Vec<_>>());
    methods.find(|it| it.name() == name).unwrap()
}

pub fn request(method: &MethodDescriptor, protobuf: &[u8]) -> Vec<u8> {
    serde_json::to_vec(&DynamicMessage::decode(method.input(), protobuf).unwrap()).unwrap()
}

pub fn response(method: &MethodDescriptor, json: &[u8]) -> Vec<u8> {
    let mut reader = serde_json::Deserializer::from_slice(json);
    let message = DynamicMessage::deserialize(method.output(), &mut reader).unwrap();
    reader.end().unwrap();
    message.encode_to_vec()
}

/// Connect's error, or null for success.
pub fn status(error: &Value) -> Status {
    let Some(name) = error["code"].as_str() else {
        assert!(error.is_null());
        return Status::ok("");
    };
    let is_named = |code: &Code| format!("{code:?}").to_lowercase() == name.replace('_', "");
    let code = (1..17).map(Code::from).find(is_named).unwrap();
    let detail = |it: &Value| Any {
        type_url: format!("type.googleapis.com/{}", it["type"].as_str().unwrap()),
        value: STANDARD_NO_PAD
            .decode(it["value"].as_str().unwrap())
            .unwrap(),
    };
    let details = tonic_types::pb::Status {
        details: error["details"]
            .as_array()
            .unwrap()
            .iter()
            .map(detail)
            .collect(),
        ..Default::default()
    };
    Status::with_details(
        code,
        error["message"].as_str().unwrap(),
        details.encode_to_vec().into(),
    )
}
