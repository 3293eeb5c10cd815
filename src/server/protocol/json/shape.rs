//! The limits on JSON that is about to become one dynamic message: a request, or one of its items.
//!
//! It also refuses a key that is repeated, of which prost-reflect would keep the last in silence.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::de::SliceRead;

const MAX_DEPTH: usize = 32;
/// Enough for a variant with the most constraints, cells, digits and other numbers.
const MAX_VALUES: usize = 160_000;

pub(super) fn check(
    reader: &mut serde_json::Deserializer<SliceRead<'_>>,
) -> serde_json::Result<()> {
    let values = &mut 0;
    Shape { depth: 0, values }.deserialize(&mut *reader)?;
    reader.end()
}

pub(super) fn repeated<E: de::Error>(key: &str) -> E {
    E::custom(format!("the field '{key}' is given twice"))
}

struct Shape<'a> {
    depth: usize,
    values: &'a mut usize,
}

impl Shape<'_> {
    fn inner(&mut self) -> Shape<'_> {
        Shape {
            depth: self.depth + 1,
            values: self.values,
        }
    }
}

impl<'de> DeserializeSeed<'de> for Shape<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<(), D::Error> {
        *self.values += 1;
        if self.depth >= MAX_DEPTH {
            return Err(de::Error::custom(format!(
                "it is nested more than {MAX_DEPTH} deep"
            )));
        }
        if *self.values > MAX_VALUES {
            return Err(de::Error::custom(format!(
                "it has more than {MAX_VALUES} values"
            )));
        }
        reader.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Shape<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        let mut seen = HashSet::new();
        while let Some(key) = map.next_key::<Cow<'_, str>>()? {
            // `workLimit` and `work_limit` are one field.
            if !seen.insert(key.replace('_', "").to_ascii_lowercase()) {
                return Err(repeated(&key));
            }
            map.next_value_seed(self.inner())?;
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(self.inner())?.is_some() {}
        Ok(())
    }

    fn visit_str<E>(self, _: &str) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }
}
