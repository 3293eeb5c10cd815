//! The server's own protobuf decoding never panics, and reads what prost reads.

#![no_main]

use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| sudokud::fuzzing::assert_decodes_as_prost_does(bytes));
