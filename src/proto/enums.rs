//! The schema's enums as the library's, both ways.
//!
//! `build.rs` pairs each enum of the schema with the type of that name here, and their values by
//! name too. So a value that only one side has does not compile. `UNSPECIFIED` and `MALFORMED`
//! belong to the schema alone.

use super::v1;
use crate::analysis::{Level, LinkKind, Technique, Verdict};
use crate::engine::{Mode, Outcome};
use crate::generate::{Layout, Symmetry};
use crate::puzzle::ConstraintKind;

/// An enum of the library that the schema has too.
pub(super) trait SchemaEnum: Sized {
    /// What a message holds for this value.
    fn number(self) -> i32;

    /// `None` for a number that is unknown, or that belongs to the schema alone.
    fn from_number(number: i32) -> Option<Self>;
}

macro_rules! map_enum {
    ($name:ident: $($value:ident)*) => {
        impl SchemaEnum for $name {
            #[inline]
            fn number(self) -> i32 {
                match self {
                    $(Self::$value => v1::$name::$value as i32,)*
                }
            }

            #[inline]
            fn from_number(number: i32) -> Option<Self> {
                match v1::$name::try_from(number) {
                    $(Ok(v1::$name::$value) => Some(Self::$value),)*
                    _ => None,
                }
            }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/enums.rs"));
