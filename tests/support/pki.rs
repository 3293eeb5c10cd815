//! A certificate authority of its own for each test.

use base64::prelude::{BASE64_STANDARD, Engine};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;

/// Paths of PEM files. The server's certificate is for `localhost` and `127.0.0.1`.
pub struct Pki {
    pub ca: String,
    pub ca_key: String,
    /// The server's, with its version changed to 1.
    pub version_1_cert: String,
    pub server_cert: String,
    pub server_key: String,
    pub client_cert: String,
    pub client_key: String,
    /// A certificate and key with another subject.
    pub other_client: (String, String),
    _folder: tempfile::TempDir,
}

impl Pki {
    pub fn new() -> Self {
        Self::expiring_in(4000)
    }

    /// The authority expires on New Year's Day of `year`, and its certificates a year earlier.
    pub fn expiring_in(year: i32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let save = |name: &str, pem: String| {
            let path = folder.path().join(name);
            std::fs::write(&path, pem).unwrap();
            path.to_str().unwrap().to_owned()
        };
        let mut authority = CertificateParams::default();
        authority.not_after = rcgen::date_time_ymd(year, 1, 1);
        authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        authority
            .distinguished_name
            .push(DnType::CommonName, "test authority");
        let authority =
            CertifiedIssuer::self_signed(authority, KeyPair::generate().unwrap()).unwrap();
        let issue = |role: &str| {
            let key = KeyPair::generate().unwrap();
            let mut names =
                CertificateParams::new(["localhost".into(), "127.0.0.1".into()]).unwrap();
            names.not_after = rcgen::date_time_ymd(year - 1, 1, 1);
            names.distinguished_name.push(DnType::CommonName, role);
            let certificate = names.signed_by(&key, &authority).unwrap();
            (
                save(&format!("{role}.pem"), certificate.pem()),
                save(&format!("{role}.key"), key.serialize_pem()),
            )
        };
        let ((server_cert, server_key), (client_cert, client_key)) =
            (issue("server"), issue("client"));
        Self {
            ca_key: save("ca.key", authority.key().serialize_pem()),
            version_1_cert: save(
                "old.pem",
                as_version_1(&std::fs::read(&server_cert).unwrap()),
            ),
            ca: save("ca.pem", authority.pem()),
            server_cert,
            server_key,
            client_cert,
            client_key,
            other_client: issue("other"),
            _folder: folder,
        }
    }

    /// The flags that make a server speak TLS.
    pub fn server_flags(&self) -> [&str; 4] {
        [
            "--tls-cert",
            &self.server_cert,
            "--tls-key",
            &self.server_key,
        ]
    }
}

fn as_version_1(pem: &[u8]) -> String {
    const VERSION_3: [u8; 5] = [0xa0, 3, 2, 1, 2];
    let mut der = CertificateDer::from_pem_slice(pem).unwrap().to_vec();
    let version = der.windows(5).position(|it| it == VERSION_3).unwrap();
    der[version + 4] = 0;
    let base64 = BASE64_STANDARD.encode(der);
    format!("-----BEGIN CERTIFICATE-----\n{base64}\n-----END CERTIFICATE-----\n")
}
