//! From a request's JSON to its protobuf. Every error says where it is.
//!
//! A dynamic message takes up to a hundred times its JSON, and is slow to make. So the messages
//! within a long one are converted one by one.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::{self, Display};

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use prost::Message;
use prost_reflect::{DynamicMessage, FieldDescriptor, MessageDescriptor};
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::shape;
use crate::proto::{InvalidRequest, one_line};
use sudokud_core::pause::pause;

const ITEMS_IN_A_STEP: usize = 32;
const BYTES_IN_A_STEP: usize = 8 * 1024;

pub(super) async fn read_whole(
    message: &MessageDescriptor,
    json: &[u8],
    output: &mut Vec<u8>,
) -> Result<(), InvalidRequest> {
    convert(message, json, None, output).await
}

pub(super) async fn read_bulk(
    message: &MessageDescriptor,
    (field, item): (FieldDescriptor, MessageDescriptor),
    json: &[u8],
    max_items: usize,
    output: &mut Vec<u8>,
) -> Result<(), InvalidRequest> {
    let mut parts = Parts {
        message,
        max_items,
        items: Vec::new(),
        others: Vec::new(),
    };
    let mut reader = serde_json::Deserializer::from_slice(json);
    let split = reader
        .deserialize_map(&mut parts)
        .and_then(|()| reader.end());
    if parts.items.len() > max_items {
        return Err(InvalidRequest::too_many(field.name(), max_items));
    }
    split.map_err(|error| invalid("", error))?;

    let others = format!("{{{}}}", parts.others.join(","));
    convert(message, others.as_bytes(), Some(&""), output).await?;
    let (mut unpaused, mut protobuf) = (Unpaused::default(), Vec::new());
    for (index, json) in parts.items.iter().enumerate() {
        let (json, name) = (json.get().as_bytes(), field.json_name());
        let place = Item { name, index };
        protobuf.clear();
        convert(&item, json, Some(&place), &mut protobuf).await?;
        prost::encoding::bytes::encode(1, &protobuf, output);
        unpaused.add(json).await;
    }
    Ok(())
}

/// The bytes of JSON that were converted since the last pause.
#[derive(Default)]
struct Unpaused(usize);

impl Unpaused {
    async fn add(&mut self, json: &[u8]) {
        self.0 += json.len().max(BYTES_IN_A_STEP / ITEMS_IN_A_STEP);
        if self.0 >= BYTES_IN_A_STEP {
            self.0 = 0;
            pause().await;
        }
    }
}

/// Appends the protobuf for valid `json`. `None` for any other, after appending anything.
fn convert_in_parts<'a>(
    message: &'a MessageDescriptor,
    json: &'a [u8],
    output: &'a mut Vec<u8>,
) -> BoxFuture<'a, Option<()>> {
    let whole = |json: &[u8], output: &mut Vec<u8>| {
        let mut reader = serde_json::Deserializer::from_slice(json);
        let parsed = DynamicMessage::deserialize(message.clone(), &mut reader);
        parsed.ok().map(|it| it.encode_raw(output))
    };
    async move {
        if json.len() <= BYTES_IN_A_STEP {
            return whole(json, output);
        }
        pause().await;
        let fields: BTreeMap<String, &RawValue> = serde_json::from_slice(json).ok()?;
        for (key, value) in fields {
            let (field, value) = (field_named(message, &key)?, value.get());
            pause().await;
            let Some(part) = field
                .kind()
                .as_message()
                .cloned()
                .filter(|_| value != "null")
            else {
                whole(format!("{{\"{key}\":{value}}}").as_bytes(), output)?;
                continue;
            };
            let values: Vec<&RawValue> = match field.is_list() {
                true => serde_json::from_str(value).ok()?,
                false => vec![serde_json::from_str(value).ok()?],
            };
            let mut unpaused = Unpaused::default();
            for json in values.into_iter().map(|it| it.get().as_bytes()) {
                let mut protobuf = Vec::new();
                convert_in_parts(&part, json, &mut protobuf).await?;
                prost::encoding::bytes::encode(field.number(), &protobuf, output);
                unpaused.add(json).await;
            }
        }
        Some(())
    }
    .boxed()
}

fn field_named(message: &MessageDescriptor, key: &str) -> Option<FieldDescriptor> {
    (message.get_field_by_json_name(key)).or_else(|| message.get_field_by_name(key))
}

struct Item<'a> {
    name: &'a str,
    index: usize,
}

impl Display for Item<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]", self.name, self.index)
    }
}

/// With a `part`, the JSON is that part of the request, and its lines and columns mean nothing.
async fn convert(
    message: &MessageDescriptor,
    json: &[u8],
    part: Option<&(dyn Display + Sync)>,
    output: &mut Vec<u8>,
) -> Result<(), InvalidRequest> {
    let reader = || serde_json::Deserializer::from_slice(json);
    let pause_if_long = async || {
        if json.len() > BYTES_IN_A_STEP {
            pause().await;
        }
    };
    let mut track = serde_path_to_error::Track::new();
    pause_if_long().await;
    let shape = shape::check(&mut reader());
    if shape.is_ok() && json.len() > BYTES_IN_A_STEP {
        let start = output.len();
        match convert_in_parts(message, json, output).await {
            Some(()) => return Ok(()),
            // The error is found again below, with its place.
            None => output.truncate(start),
        }
    }
    pause_if_long().await;
    let parsed = shape.map(|()| DynamicMessage::deserialize(message.clone(), &mut reader()));
    let error = match parsed {
        Ok(Ok(parsed)) => {
            parsed.encode_raw(output);
            return Ok(());
        }
        Err(error) => error,
        Ok(Err(error)) => {
            // Tracking the path is slow, so it is done only for an error.
            pause_if_long().await;
            let mut reader = reader();
            let tracked = serde_path_to_error::Deserializer::new(&mut reader, &mut track);
            let _ = DynamicMessage::deserialize(message.clone(), tracked);
            error
        }
    };
    let path = track.path().to_string();
    let place = format!("{}.{path}", part.unwrap_or(&""));
    let mut cause = error.to_string();
    if part.is_some() {
        cause.truncate(cause.rfind(" at line ").unwrap_or(cause.len()));
    }
    Err(invalid(place.trim_matches('.'), cause))
}

/// The place and the cause can both quote the caller, at any length.
fn invalid(place: &str, cause: impl Display) -> InvalidRequest {
    let (place, cause) = (one_line(place), one_line(&cause.to_string()));
    InvalidRequest::undecodable(match place.as_str() {
        "" => format!("in its JSON: {cause}"),
        _ => format!("in its JSON, at {place}: {cause}"),
    })
}

/// A bulk request, cut up and not yet parsed.
struct Parts<'a> {
    message: &'a MessageDescriptor,
    max_items: usize,
    /// At most one more than the maximum.
    items: Vec<&'a RawValue>,
    /// Each other field, as `"name":value`.
    others: Vec<String>,
}

impl<'a> Visitor<'a> for &mut Parts<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<(), A::Error> {
        let mut seen = Vec::new();
        while let Some(key) = map.next_key::<Cow<'_, str>>()? {
            let Some(field) = field_named(self.message, &key) else {
                return Err(de::Error::custom(format!(
                    "unrecognized field name '{key}'"
                )));
            };
            if seen.contains(&field.number()) {
                return Err(shape::repeated(&key));
            }
            seen.push(field.number());
            match field.number() {
                1 => map.next_value_seed(Items(self))?,
                _ => self
                    .others
                    .push(format!("\"{key}\":{}", map.next_value::<&RawValue>()?)),
            }
        }
        Ok(())
    }
}

/// The list in field 1.
struct Items<'p, 'a>(&'p mut Parts<'a>);

impl<'a> DeserializeSeed<'a> for Items<'_, 'a> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, reader: D) -> Result<(), D::Error> {
        reader.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Items<'_, 'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of objects")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<(), A::Error> {
        while self.0.items.len() <= self.0.max_items
            && let Some(item) = list.next_element()?
        {
            self.0.items.push(item);
        }
        Ok(())
    }
}
