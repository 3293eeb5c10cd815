//! Compiles the schema with protox, so that building needs no `protoc`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=proto");
    #[cfg(feature = "client")]
    generate()?;
    Ok(())
}

#[cfg(feature = "client")]
fn generate() -> Result<(), Box<dyn std::error::Error>> {
    let out = std::path::PathBuf::from(std::env::var("OUT_DIR")?);
    let mut compiler = protox::Compiler::new(["proto"])?;
    compiler
        .include_source_info(true)
        .open_file("sudoku/v1/sudoku.proto")?;
    std::fs::write(
        out.join("descriptors.bin"),
        compiler.encode_file_descriptor_set(),
    )?;

    tonic_prost_build::configure()
        .build_server(false)
        .compile_fds(compiler.file_descriptor_set())?;

    // The server reads and writes the messages that carry boards in bulk by hand.
    let server_out = out.join("server");
    std::fs::create_dir_all(&server_out)?;
    let mut server = tonic_prost_build::configure()
        .build_client(false)
        .out_dir(server_out)
        .codec_path("crate::server::wire::Codec")
        .extern_path(".sudoku.v1", "crate::proto::v1");
    for rpc in ["SolveBatch", "SolveStream", "CheckAttempts"] {
        for message in ["Request", "Response"] {
            let name = format!(".sudoku.v1.{rpc}{message}");
            server = server.extern_path(name, "crate::server::wire::Encoded");
        }
    }
    server.compile_fds(compiler.file_descriptor_set())?;
    Ok(())
}
