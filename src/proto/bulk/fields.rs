//! Protobuf's wire format: a message as a run of fields.

use prost::encoding::{DecodeContext, WireType, skip_field};

use crate::proto::error::InvalidRequest;

/// The wire format is broken.
#[derive(Debug)]
pub(crate) struct Broken;

impl From<Broken> for InvalidRequest {
    fn from(_: Broken) -> Self {
        Self::undecodable("its protobuf is truncated, or a field has the wrong type")
    }
}

pub(super) enum Value<'a> {
    Bytes(&'a [u8]),
    Number(u64),
    Other,
}

/// The unread fields of a message.
#[derive(Clone)]
pub(super) struct Fields<'a>(pub(super) &'a [u8]);

impl<'a> Fields<'a> {
    #[inline(always)]
    pub(super) fn next(&mut self) -> Result<Option<(u64, Value<'a>)>, Broken> {
        if self.0.is_empty() {
            return Ok(None);
        }
        let key = self.varint()?;
        let value = match key & 7 {
            _ if key < 8 || key > u32::MAX.into() => return Err(Broken),
            0 => Value::Number(self.varint()?),
            1 => self.take(8).map(|_| Value::Other)?,
            2 => Value::Bytes(self.varint().and_then(|length| self.take(length))?),
            5 => self.take(4).map(|_| Value::Other)?,
            3 => {
                self.0 = after_group((key >> 3) as u32, self.0)?;
                Value::Other
            }
            _ => return Err(Broken),
        };
        Ok(Some((key >> 3, value)))
    }

    #[inline(always)]
    fn varint(&mut self) -> Result<u64, Broken> {
        let mut value = 0;
        for shift in (0..64).step_by(7) {
            let byte = *self.0.split_off_first().ok_or(Broken)?;
            value |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return (shift < 63 || byte < 2).then_some(value).ok_or(Broken);
            }
        }
        Err(Broken)
    }

    #[inline(always)]
    fn take(&mut self, length: u64) -> Result<&'a [u8], Broken> {
        let length = usize::try_from(length).map_err(|_| Broken)?;
        self.0.split_off(..length).ok_or(Broken)
    }
}

/// proto3 cannot declare a group, but must skip one as it does any unknown field.
#[cold]
fn after_group(number: u32, mut bytes: &[u8]) -> Result<&[u8], Broken> {
    let skipped = skip_field(
        WireType::StartGroup,
        number,
        &mut bytes,
        DecodeContext::default(),
    );
    skipped.map(|()| bytes).map_err(|_| Broken)
}
