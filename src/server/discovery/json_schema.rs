//! JSON Schemas of protobuf's JSON mapping, with the schema's comments.

use std::collections::HashMap;

use prost_reflect::{EnumDescriptor, FieldDescriptor, Kind, MessageDescriptor, ServiceDescriptor};
use serde_json::{Map, Value, json};

/// The comment above each part of a file, by that part's path.
pub(super) struct Comments(HashMap<Vec<i32>, String>);

impl Comments {
    pub(super) fn of(service: &ServiceDescriptor) -> Self {
        let file = service.parent_file();
        let info = file.file_descriptor_proto().source_code_info.iter();
        let places = info.flat_map(|it| &it.location);
        Self(
            places
                .filter_map(|it| Some((it.path.clone(), it.leading_comments.clone()?)))
                .collect(),
        )
    }

    /// With each paragraph on one line.
    pub(super) fn at(&self, path: &[i32]) -> String {
        let paragraphs = self.0.get(path).into_iter().flat_map(|it| it.split("\n\n"));
        let joined = paragraphs.map(|it| Vec::from_iter(it.split_whitespace()).join(" "));
        Vec::from_iter(joined).join("\n\n")
    }

    /// As [`Comments::at`], for CommonMark, which would take `<think>` for a tag and `*` for emphasis.
    pub(super) fn markdown(&self, path: &[i32]) -> String {
        self.at(path)
            .replace('\\', r"\\")
            .replace('<', r"\<")
            .replace('*', r"\*")
    }
}

pub(super) fn first_sentence(text: &str) -> &str {
    text.split_inclusive('.').next().unwrap_or_default()
}

pub(super) fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/components/schemas/{name}") })
}

/// One for each message and enum of the service's file, by name.
pub(super) fn all(service: &ServiceDescriptor, comments: &Comments) -> Map<String, Value> {
    let file = service.parent_file();
    let messages = file
        .messages()
        .map(|it| (it.name().into(), of_message(&it, comments)));
    let enums = file
        .enums()
        .map(|it| (it.name().into(), of_enum(&it, comments)));
    messages.chain(enums).collect()
}

/// It leaves other properties open, so that a generated client takes a newer server's replies.
fn of_message(message: &MessageDescriptor, comments: &Comments) -> Value {
    let properties = Map::from_iter(message.fields().map(|field| {
        let mut schema = of_value(&field);
        if field.is_list() {
            schema = json!({ "type": "array", "items": schema });
        }
        schema["description"] = comments.markdown(field.path()).into();
        (field.json_name().into(), schema)
    }));
    json!({
        "type": "object",
        "description": comments.markdown(message.path()),
        "properties": properties,
    })
}

fn of_enum(values: &EnumDescriptor, comments: &Comments) -> Value {
    let meanings = String::from_iter(
        values
            .values()
            .map(|it| format!("\n- `{}`: {}", it.name(), comments.markdown(it.path()))),
    );
    json!({
        "type": "string",
        "description": format!("{}\n{meanings}", comments.markdown(values.path())),
        "enum": Vec::from_iter(values.values().map(|it| it.name().to_owned())),
    })
}

fn of_value(field: &FieldDescriptor) -> Value {
    match field.kind() {
        Kind::Message(it) => reference(it.name()),
        Kind::Enum(it) => reference(it.name()),
        Kind::Bool => json!({ "type": "boolean" }),
        Kind::String => json!({ "type": "string" }),
        Kind::Bytes => json!({ "type": "string", "contentEncoding": "base64" }),
        Kind::Double | Kind::Float => json!({ "type": "number" }),
        Kind::Int32 | Kind::Sint32 | Kind::Sfixed32 => {
            json!({ "type": "integer", "format": "int32" })
        }
        Kind::Uint32 | Kind::Fixed32 => {
            json!({ "type": "integer", "minimum": 0, "maximum": u32::MAX })
        }
        // A reply has these as strings.
        Kind::Uint64 | Kind::Fixed64 => {
            json!({ "type": ["string", "integer"], "pattern": "^[0-9]+$", "minimum": 0 })
        }
        Kind::Int64 | Kind::Sint64 | Kind::Sfixed64 => {
            json!({ "type": ["string", "integer"], "pattern": "^-?[0-9]+$" })
        }
    }
}
