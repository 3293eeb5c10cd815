//! gzip, in steps.

use std::io::{self, BufRead, Read, Write};

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;

use crate::server::error::CallError;
use sudokud_core::pause::pause;

const STEP_BYTES: usize = 16 * 1024;
/// Far less, since a dozen bytes can ask for a new table of codes.
const INPUT_STEP_BYTES: usize = 512;
/// The fastest that halves a reply: level 1 has fixed codes, which spend a byte on each digit.
const LEVEL: u32 = 2;

/// The inflated size by the data's own word. That is too low if it has several members, or lies.
pub(crate) fn stated_size(gzip: &[u8]) -> usize {
    gzip.last_chunk()
        .map_or(0, |&size| u32::from_le_bytes(size) as usize)
}

/// Appends the inflated data to `output`. It stops as soon as there is more than `limit`, and then
/// returns false.
pub(crate) async fn inflate(
    mut gzip: &[u8],
    limit: usize,
    output: &mut Vec<u8>,
) -> Result<bool, CallError> {
    let (end, mut piece) = (output.len() + limit, vec![0; STEP_BYTES]);
    output.reserve_exact(stated_size(gzip).min(limit));
    loop {
        let mut member = GzDecoder::new(StepLimitedInput {
            gzip,
            ration: INPUT_STEP_BYTES,
        });
        loop {
            match member.read(&mut piece) {
                Ok(0) => break,
                Ok(count) if count > end - output.len() => return Ok(false),
                Ok(count) => {
                    output.extend_from_slice(&piece[..count]);
                    if count < STEP_BYTES {
                        continue;
                    }
                }
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                Err(error) => {
                    return Err(CallError::undecodable(format!(
                        "its gzip is damaged: {error}"
                    )));
                }
            }
            pause().await;
            member.get_mut().ration = INPUT_STEP_BYTES;
        }
        gzip = member.into_inner().gzip;
        if gzip.is_empty() {
            return Ok(true);
        }
        pause().await;
    }
}

/// Input that runs dry after a step's worth, since megabytes of it may inflate to nothing.
struct StepLimitedInput<'a> {
    gzip: &'a [u8],
    ration: usize,
}

impl BufRead for StepLimitedInput<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        match self.ration {
            0 => Err(io::ErrorKind::WouldBlock.into()),
            ration => Ok(&self.gzip[..ration.min(self.gzip.len())]),
        }
    }

    fn consume(&mut self, count: usize) {
        (self.gzip, self.ration) = (&self.gzip[count..], self.ration - count);
    }
}

impl Read for StepLimitedInput<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

/// Appends `plain` to `output`.
pub(super) async fn deflate(plain: &[u8], output: &mut Vec<u8>) -> io::Result<()> {
    let mut encoder = GzEncoder::new(output, Compression::new(LEVEL));
    for piece in plain.chunks(STEP_BYTES) {
        pause().await;
        encoder.write_all(piece)?;
    }
    encoder.try_finish()
}
