//! Generates a client, and sets the variable without which the shared test support does not compile.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=../proto");
    let binary = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/release/sudokud");
    println!("cargo::rustc-env=CARGO_BIN_EXE_sudokud={binary}");
    let schema = protox::compile(["sudoku/v1/sudoku.proto"], ["../proto"])?;
    Ok(tonic_prost_build::configure()
        .build_server(false)
        .boxed(".sudoku.v1.Constraint.machine")
        .compile_fds(schema)?)
}
