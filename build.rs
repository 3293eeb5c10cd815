//! Compiles the schema with protox, so that building needs no `protoc`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=proto");
    println!("cargo::rerun-if-changed=src/server/handlers/health.proto");
    #[cfg(feature = "calls")]
    schema::generate()?;
    Ok(())
}

#[cfg(feature = "calls")]
mod schema {
    use std::error::Error;
    use std::path::{Path, PathBuf};
    use std::{env, fs};

    use protox::prost_reflect::{DescriptorPool, MessageDescriptor, MethodDescriptor};

    pub(super) fn generate() -> Result<(), Box<dyn Error>> {
        let out = PathBuf::from(env::var("OUT_DIR")?);
        let compiler = compile(
            "proto",
            "sudoku/v1/sudoku.proto",
            &out.join("descriptors.bin"),
        )?;
        let health = compile(
            "src/server/handlers",
            "health.proto",
            &out.join("health.bin"),
        )?;

        let methods = methods(&compiler.descriptor_pool());
        fs::write(out.join("rpc.rs"), method_table(&methods))?;
        fs::write(out.join("enums.rs"), enum_maps(&compiler.descriptor_pool()))?;
        // Only tests use the generated client.
        tonic_prost_build::configure()
            .build_client(cfg!(feature = "client"))
            .build_transport(false)
            .build_server(false)
            .bytes(".sudoku.v1.SolvePackedRequest")
            .boxed(".sudoku.v1.Constraint.machine")
            .compile_fds(compiler.file_descriptor_set())?;
        let out = out.join("server");
        fs::create_dir_all(&out)?;
        let server = tonic_prost_build::configure()
            .build_client(false)
            .out_dir(out)
            .codec_path("crate::server::handlers::codec::Codec");
        server.clone().compile_fds(health.file_descriptor_set())?;
        with_bulk_types(server, &methods)?.compile_fds(compiler.file_descriptor_set())?;
        Ok(())
    }

    /// Reflection serves the `descriptors`, and `compile_fds` does not write them.
    fn compile(
        folder: &str,
        file: &str,
        descriptors: &Path,
    ) -> Result<protox::Compiler, Box<dyn Error>> {
        let mut compiler = protox::Compiler::new([folder])?;
        compiler.include_source_info(true).open_file(file)?;
        fs::write(descriptors, compiler.encode_file_descriptor_set())?;
        Ok(compiler)
    }

    fn methods(schema: &DescriptorPool) -> Vec<MethodDescriptor> {
        let services = schema.services();
        services
            .flat_map(|it| it.methods().collect::<Vec<_>>())
            .collect()
    }

    /// The enum `Rpc`, and each request's `RpcRequest`.
    fn method_table(methods: &[MethodDescriptor]) -> String {
        let (mut variants, mut all, mut facts, mut requests) =
            <(String, String, String, String)>::default();
        for method in methods {
            let (name, service) = (method.name(), method.parent_service().full_name());
            let kind = match (method.is_client_streaming(), method.is_server_streaming()) {
                (false, false) => "Unary",
                (false, true) => "ServerStream",
                (true, true) => "Bidirectional",
                (true, false) => panic!("{name}: the server has no client-streaming calls"),
            };
            variants += &format!("{name},\n");
            all += &format!("Self::{name},\n");
            facts +=
                &format!("Self::{name} => (\"{name}\", \"/{service}/{name}\", RpcKind::{kind}),\n");
            requests += &format!(
                "impl RpcRequest for v1::{} {{ const RPC: Rpc = Rpc::{name}; type Response = v1::{}; }}\n",
                method.input().name(),
                method.output().name(),
            );
        }
        format!(
            "#[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub(crate) enum Rpc {{ {variants} }}
            impl Rpc {{
                pub(crate) const ALL: &[Self] = &[{all}];
                const fn name_path_and_kind(self) -> (&'static str, &'static str, RpcKind) {{
                    match self {{ {facts} }}
                }}
            }}
            {requests}"
        )
    }

    /// The enums whose library types have a value `Unknown`, for a newer server's replies.
    const OPEN_ENUMS: &[&str] = &["Outcome", "Verdict", "Technique", "LinkKind", "Scale"];

    /// A call of `map_enum!` for each enum, with its values as prost names them.
    fn enum_maps(schema: &DescriptorPool) -> String {
        let mut text = String::new();
        for it in schema.all_enums() {
            // The first value is `PREFIX_UNSPECIFIED`, as buf's lint demands.
            let prefix = it.default_value().name().replace("UNSPECIFIED", "");
            text += &format!("map_enum!({}:", it.name());
            for value in it.values() {
                let name = value.name().trim_start_matches(&prefix);
                if !matches!(name, "UNSPECIFIED" | "MALFORMED") {
                    text += " ";
                    text.extend(
                        name.split('_')
                            .map(|word| word[..1].to_owned() + &word[1..].to_lowercase()),
                    );
                }
            }
            if OPEN_ENUMS.contains(&it.name()) {
                text += "; Unknown";
            }
            text += ");\n";
        }
        text
    }

    /// A bulk request, whose first field is a list of messages, reaches its handler undecoded, and
    /// is answered with bytes.
    fn with_bulk_types(
        server: tonic_prost_build::Builder,
        methods: &[MethodDescriptor],
    ) -> Result<tonic_prost_build::Builder, Box<dyn Error>> {
        let mut server = server.extern_path(".sudoku.v1", "crate::proto::v1");
        for method in methods {
            let is_bulk = starts_with_list(&method.input());
            if !is_bulk && method.name() != "EnumerateSolutions" {
                continue;
            }
            if !starts_with_list(&method.output()) {
                return Err(format!(
                    "{}: field 1 of its response must be its results",
                    method.name()
                )
                .into());
            }
            for message in [method.output()]
                .into_iter()
                .chain(is_bulk.then(|| method.input()))
            {
                server = server.extern_path(
                    format!(".{}", message.full_name()),
                    format!(
                        "crate::proto::Encoded<crate::proto::v1::{}>",
                        message.name()
                    ),
                );
            }
        }
        Ok(server)
    }

    fn starts_with_list(message: &MessageDescriptor) -> bool {
        let first = message.get_field(1);
        first.is_some_and(|it| it.is_list() && it.kind().as_message().is_some())
    }
}
