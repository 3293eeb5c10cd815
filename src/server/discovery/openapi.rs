//! The OpenAPI 3.1 document of the service's plain JSON.

use prost_reflect::{MethodDescriptor, ServiceDescriptor};
use serde_json::{Map, Value, json};

use super::json_schema::{self, Comments, first_sentence, reference};

/// Names that no message of the schema has.
const ERROR: &str = "CallError";
const LAST_LINE: &str = "StreamError";

pub(super) fn document(service: &ServiceDescriptor, needs_token: bool) -> Value {
    let comments = Comments::of(service);
    let paths = Map::from_iter(service.methods().map(|it| {
        let path = format!("/{}/{}", service.full_name(), it.name());
        (path, json!({ "post": operation(&it, &comments) }))
    }));
    let mut schemas = json_schema::all(service, &comments);
    schemas.extend(error_schemas());
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "sudokud",
            "version": env!("CARGO_PKG_VERSION"),
            "description": comments.markdown(service.path()),
            "license": { "name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE") },
        },
        // Relative to the document, so that it holds behind a proxy that adds a prefix.
        "servers": [{ "url": "." }],
        "security": if needs_token { json!([{ "token": [] }]) } else { json!([]) },
        "paths": paths,
        "components": {
            "schemas": schemas,
            "securitySchemes": { "token": { "type": "http", "scheme": "bearer" } },
        },
    })
}

fn operation(method: &MethodDescriptor, comments: &Comments) -> Value {
    let response = reference(method.output().name());
    let success = match method.is_server_streaming() {
        true => json!({
            "description": "One message a line. A failure after the first is a last line with `error`.",
            "content": { "application/x-ndjson": { "schema": { "anyOf": [response, reference(LAST_LINE)] } } },
        }),
        false => json!({
            "description": "A field that is zero or empty is left out.",
            "content": { "application/json": { "schema": response } },
        }),
    };
    json!({
        "operationId": method.name(),
        "summary": first_sentence(&comments.at(method.path())),
        "description": comments.markdown(method.path()),
        "requestBody": {
            "required": true,
            "content": { "application/json": { "schema": reference(method.input().name()) } },
        },
        "responses": {
            "200": success,
            "default": {
                "description": "The whole call failed. Retry only after 503.",
                "content": { "application/json": { "schema": reference(ERROR) } },
            },
        },
    })
}

fn error_schemas() -> [(String, Value); 2] {
    let error = json!({
        "type": "object",
        "description": "Why a whole call failed, as the Connect protocol has it.",
        "required": ["code", "message"],
        "properties": {
            "code": { "type": "string", "description": "Such as `invalid_argument`." },
            "message": { "type": "string", "description": "For people to read." },
            "details": {
                "type": "array",
                "description": "A google.rpc.ErrorInfo, and any google.rpc.BadRequest.",
                "items": {
                    "type": "object",
                    "properties": {
                        "type": { "type": "string" },
                        "value": { "type": "string", "contentEncoding": "base64" },
                        "debug": { "type": "object", "description": "The value as JSON, with its `reason`." },
                    },
                },
            },
        },
    });
    let last_line = json!({
        "type": "object",
        "description": "The last line of a stream that failed.",
        "required": ["error"],
        "properties": { "error": reference(ERROR) },
    });
    [(ERROR.into(), error), (LAST_LINE.into(), last_line)]
}
