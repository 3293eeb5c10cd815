# From the root of the repository: docker build -f deploy/Dockerfile -t sudokud:0.1.0 .

# Both stages use one Debian release, so the binary runs on the C library that it was linked with.
ARG BUILD_IMAGE=rust:1.95-slim-bookworm
ARG RUNTIME_IMAGE=debian:bookworm-slim

FROM $BUILD_IMAGE AS build
WORKDIR /source
COPY . .
# No target-cpu flag: the engine chooses its instruction set when it starts.
RUN cargo build --release --locked --bin sudokud

FROM $RUNTIME_IMAGE
COPY --from=build /source/target/release/sudokud /usr/local/bin/
# The slim image has no roots, and the client commands need them for --tls.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
# Numeric, so that the kubelet can tell that it is not root.
USER 65532:65532
ENV SUDOKUD_LISTEN=0.0.0.0:50051
EXPOSE 50051
ENTRYPOINT ["sudokud"]
CMD ["serve"]
