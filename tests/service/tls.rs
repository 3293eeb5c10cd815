//! TLS and mutual TLS.

use std::fs::read;

use tonic::Code;
use tonic::transport::{Certificate, ClientTlsConfig, Endpoint, Identity};
use tonic_health::pb::health_check_response::ServingStatus;

use crate::grpc::*;
use crate::support::boards::EASY;
use crate::support::{Pki, Server};

/// It trusts the authority of `trusted`, and shows `shown`'s certificate.
pub fn client(server: &Server, trusted: &Pki, shown: Option<&Pki>) -> Client {
    let mut tls =
        ClientTlsConfig::new().ca_certificate(Certificate::from_pem(read(&trusted.ca).unwrap()));
    if let Some(pki) = shown {
        tls = tls.identity(Identity::from_pem(
            read(&pki.client_cert).unwrap(),
            read(&pki.client_key).unwrap(),
        ));
    }
    let endpoint = Endpoint::from_shared(format!("https://{}", server.address)).unwrap();
    Client::new(endpoint.tls_config(tls).unwrap().connect_lazy())
}

pub async fn is_served(server: &Server, trusted: &Pki, shown: Option<&Pki>) -> bool {
    client(server, trusted, shown)
        .solve(one(EASY))
        .await
        .is_ok()
}

#[tokio::test]
async fn tls_serves_any_client_that_speaks_it() {
    let pki = Pki::new();
    let server = Server::start(&pki.server_flags());
    assert!(is_served(&server, &pki, None).await);
    assert!(!is_served(&server, &Pki::new(), None).await);
    let plaintext = Endpoint::new(format!("http://{}", server.address))
        .unwrap()
        .connect_lazy();
    assert!(Client::new(plaintext).solve(one(EASY)).await.is_err());
}

#[tokio::test]
async fn mutual_tls_refuses_no_certificate_and_one_from_another_authority() {
    let pki = Pki::new();
    let server = Server::start(&[&pki.server_flags()[..], &["--tls-client-ca", &pki.ca]].concat());
    assert!(!is_served(&server, &pki, None).await);
    assert!(!is_served(&server, &pki, Some(&Pki::new())).await);
    assert_eq!(server.metric("grpc_server_started_total", &[]), 0.0);
    assert!(is_served(&server, &pki, Some(&pki)).await);

    // The plaintext port is no way around it.
    let kubelet = channel(&server.health_address).await;
    assert_eq!(health(&kubelet, "").await.unwrap(), ServingStatus::Serving);
    assert_eq!(
        Client::new(kubelet)
            .solve(one(EASY))
            .await
            .unwrap_err()
            .code(),
        Code::Unimplemented
    );
}
