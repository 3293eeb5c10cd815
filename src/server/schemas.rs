//! The descriptors of all that the server speaks, for reflection, JSON and OpenAPI.

use std::sync::LazyLock;

use prost_reflect::DescriptorPool;

/// Each is an encoded `FileDescriptorSet`.
pub(super) const SCHEMAS: [&[u8]; 5] = [
    include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin")),
    include_bytes!(concat!(env!("OUT_DIR"), "/health.bin")),
    tonic_types::pb::FILE_DESCRIPTOR_SET,
    tonic_reflection::pb::v1::FILE_DESCRIPTOR_SET,
    tonic_reflection::pb::v1alpha::FILE_DESCRIPTOR_SET,
];

pub(super) static POOL: LazyLock<DescriptorPool> = LazyLock::new(|| {
    let mut pool = DescriptorPool::new();
    for schema in SCHEMAS {
        pool.decode_file_descriptor_set(schema)
            .expect("the schemas are built in");
    }
    pool
});
