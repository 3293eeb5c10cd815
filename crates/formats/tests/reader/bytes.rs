//! Compression and encodings.

use std::io::{Read, Write};

use flate2::write::GzEncoder;

use super::{PUZZLE, read, read_from};

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn gzip_is_read_to_its_last_member_or_its_fault() {
    let mut packed = gzip(&format!("{PUZZLE}\n")).repeat(2);
    assert_eq!(read_from(packed[..1].chain(&packed[1..])), [PUZZLE; 2]);
    let checksum = packed.len() - 6;
    assert_eq!(
        read(&packed[..checksum]).last().unwrap(),
        "error: the gzip data is cut short"
    );
    packed[checksum] ^= 1;
    assert!(
        read(&packed)
            .last()
            .unwrap()
            .starts_with("error: the gzip data is corrupt")
    );
}
