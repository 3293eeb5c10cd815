// Builds dist/ from the schema, the engine and src/. It needs Rust with the target wasm32-unknown-unknown.

import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";

import { build } from "esbuild";

const TARGET = "wasm32-unknown-unknown";
const BINDINGS = resolve("../../bindings");
const BANNER = `/*! sudokud, MIT OR Apache-2.0. It includes @bufbuild/protobuf (Apache-2.0 AND BSD-3-Clause; Buf
Technologies and Google) and @connectrpc/connect and connect-web (Apache-2.0; the Connect Authors). */`;

/**
 * Its output goes to standard error, since `npm pack` prints the tarball's name.
 * @param {string} program
 * @param {string[]} args
 */
function run(program, ...args) {
  execFileSync(program, args, { stdio: ["ignore", 2, 2] });
}

function buildEngine() {
  const folder = process.env.CARGO_TARGET_DIR ?? `${BINDINGS}/target`;
  const common = ["--locked", "--manifest-path", `${BINDINGS}/Cargo.toml`, "--target-dir", folder];
  const simd = `target.${TARGET}.rustflags=["-Ctarget-feature=+simd128"]`;
  run("cargo", "build", ...common, "--package", "sudokud-wasm", "--target", TARGET, "--profile", "wasm", "--config", simd);
  run("cargo", "run", ...common, "--package", "wasm-glue", "--example", "glue", `${folder}/${TARGET}/wasm/sudokud_wasm.wasm`, "src/generated");
}

/** @param {import("esbuild").BuildOptions} options */
function bundle(options) {
  return build({ bundle: true, minify: true, target: "es2022", logLevel: "warning", ...options });
}

for (const folder of ["dist", "src/generated"]) rmSync(folder, { recursive: true, force: true });
const plugin = { local: "protoc-gen-es", out: "src/generated", opt: "target=ts" };
run("buf", "generate", "../../proto", "--template", JSON.stringify({ version: "v2", plugins: [plugin] }));
buildEngine();

const worker = await bundle({ entryPoints: ["src/worker.ts"], write: false });
const shared = { banner: { js: BANNER }, define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) } };
await bundle({ ...shared, entryPoints: ["src/node.ts"], outfile: "dist/node.js", format: "esm", platform: "node", minify: false });
await bundle({ ...shared, entryPoints: ["src/browser.ts"], outfile: "dist/browser.js", format: "esm" });
await bundle({ ...shared, entryPoints: ["src/script.ts"], outfile: "dist/sudokud.js", globalName: "sudokud" });
run("tsc", "--emitDeclarationOnly");
copyFileSync("src/generated/sudokud_wasm_bg.wasm", "dist/sudokud.wasm");
for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(`../../${name}`, `dist/${name}`);
