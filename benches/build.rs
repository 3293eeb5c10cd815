//! Generates a client, and tells the shared test support where the server's binary is.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=../proto");
    let binary = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/release/sudokud");
    println!("cargo::rustc-env=CARGO_BIN_EXE_sudokud={binary}");
    let schema = protox::compile(["sudoku/v1/sudoku.proto"], ["../proto"])?;
    Ok(tonic_prost_build::configure()
        .build_server(false)
        .compile_fds(schema)?)
}
