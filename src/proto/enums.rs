//! The schema's enums as the library's, both ways.
//!
//! `build.rs` pairs each enum of the schema with the type of that name here, and their values by
//! name too. So a value that only one side has does not compile. `UNSPECIFIED` and `MALFORMED`
//! belong to the schema alone, and `Unknown` to the library.

use super::v1;
use crate::analysis::{Level, LinkKind, Scale, Technique, Verdict};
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

/// An enum of replies. A newer server may have more values, and they must cost no answer.
pub(super) trait OpenEnum: SchemaEnum {
    /// `Unknown` for a number that the schema lacks. `None` if it belongs to the schema alone.
    fn from_reply(number: i32) -> Option<Self>;
}

macro_rules! map_enum {
    ($name:ident: $($value:ident)* $(; $unknown:ident)?) => {
        $(impl OpenEnum for $name {
            #[inline]
            fn from_reply(number: i32) -> Option<Self> {
                let is_new = || v1::$name::try_from(number).is_err();
                Self::from_number(number).or_else(|| is_new().then_some(Self::$unknown))
            }
        })?

        impl SchemaEnum for $name {
            #[inline]
            fn number(self) -> i32 {
                match self {
                    $(Self::$value => v1::$name::$value as i32,)*
                    $(Self::$unknown => v1::$name::Unspecified as i32,)?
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
