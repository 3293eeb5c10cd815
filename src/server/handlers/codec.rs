//! How tonic reads and writes the solver's messages.

use std::marker::PhantomData;

use bytes::{Buf, BufMut};
use tonic::Status;
use tonic::codec::{DecodeBuf, Decoder, EncodeBuf, Encoder};

use crate::proto::{Encoded, InvalidRequest, decode_whole};

/// A generated message, or an [`Encoded`] one.
pub(crate) trait Message: Sized + Send + 'static {
    fn read(buffer: &mut DecodeBuf<'_>) -> Result<Self, InvalidRequest>;
    fn write(self, buffer: &mut EncodeBuf<'_>);
}

impl<M: 'static> Message for Encoded<M> {
    fn read(buffer: &mut DecodeBuf<'_>) -> Result<Self, InvalidRequest> {
        Ok(Self::new(buffer.copy_to_bytes(buffer.remaining())))
    }

    fn write(self, buffer: &mut EncodeBuf<'_>) {
        buffer.put_slice(&self.0);
    }
}

impl<M: prost::Message + Default + 'static> Message for M {
    fn read(buffer: &mut DecodeBuf<'_>) -> Result<Self, InvalidRequest> {
        decode_whole(buffer.copy_to_bytes(buffer.remaining()))
    }

    fn write(self, buffer: &mut EncodeBuf<'_>) {
        buffer.reserve(self.encoded_len());
        self.encode_raw(buffer);
    }
}

/// tonic's own codec reports an undecodable request as `INTERNAL`; this one blames the caller.
pub(crate) struct Codec<Out, In>(PhantomData<fn(Out) -> In>);

impl<Out, In> Default for Codec<Out, In> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<Out: Message, In: Message> tonic::codec::Codec for Codec<Out, In> {
    type Encode = Out;
    type Decode = In;
    type Encoder = Self;
    type Decoder = Self;

    fn encoder(&mut self) -> Self {
        Self::default()
    }

    fn decoder(&mut self) -> Self {
        Self::default()
    }
}

impl<Out: Message, In> Encoder for Codec<Out, In> {
    type Item = Out;
    type Error = Status;

    fn encode(&mut self, message: Out, buffer: &mut EncodeBuf<'_>) -> Result<(), Status> {
        message.write(buffer);
        Ok(())
    }
}

impl<Out, In: Message> Decoder for Codec<Out, In> {
    type Item = In;
    type Error = Status;

    fn decode(&mut self, buffer: &mut DecodeBuf<'_>) -> Result<Option<In>, Status> {
        Ok(Some(In::read(buffer)?))
    }
}
