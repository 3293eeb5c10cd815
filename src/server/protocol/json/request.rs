//! From a request's JSON to its protobuf. Every error says where it is.

use std::borrow::Cow;
use std::fmt::{self, Display};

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
    parse(message, json, None).await?.encode_raw(output);
    Ok(())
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
    parse(message, others.as_bytes(), Some(&""))
        .await?
        .encode_raw(output);
    let mut unpaused_bytes = 0;
    for (index, json) in parts.items.iter().enumerate() {
        let (json, name) = (json.get().as_bytes(), field.json_name());
        let place = Item { name, index };
        prost::encoding::message::encode(1, &parse(&item, json, Some(&place)).await?, output);
        unpaused_bytes += json.len().max(BYTES_IN_A_STEP / ITEMS_IN_A_STEP);
        if unpaused_bytes >= BYTES_IN_A_STEP {
            unpaused_bytes = 0;
            pause().await;
        }
    }
    Ok(())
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
async fn parse(
    message: &MessageDescriptor,
    json: &[u8],
    part: Option<&(dyn Display + Sync)>,
) -> Result<DynamicMessage, InvalidRequest> {
    let reader = || serde_json::Deserializer::from_slice(json);
    let pause_if_long = async || {
        if json.len() > BYTES_IN_A_STEP {
            pause().await;
        }
    };
    let mut track = serde_path_to_error::Track::new();
    pause_if_long().await;
    let shape = shape::check(&mut reader());
    pause_if_long().await;
    let parsed = shape.map(|()| DynamicMessage::deserialize(message.clone(), &mut reader()));
    let error = match parsed {
        Ok(Ok(parsed)) => return Ok(parsed),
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
            let field = self.message.get_field_by_json_name(&key);
            let Some(field) = field.or_else(|| self.message.get_field_by_name(&key)) else {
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
