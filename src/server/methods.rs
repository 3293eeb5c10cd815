//! The methods that the server knows, and its policy for each. The solver's come from the schema.
//! Metrics and logs use only the names here, never a caller's path.

use std::time::Duration;

use crate::proto::{Rpc, RpcKind, SERVICE_NAME};

/// The largest request to the health and reflection services.
const SIDE_REQUEST_BYTES: usize = 4 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GrpcService {
    Sudoku,
    Health,
    Reflection,
    ReflectionAlpha,
    Unknown,
}

impl GrpcService {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Sudoku => SERVICE_NAME,
            Self::Health => "grpc.health.v1.Health",
            Self::Reflection => "grpc.reflection.v1.ServerReflection",
            Self::ReflectionAlpha => "grpc.reflection.v1alpha.ServerReflection",
            Self::Unknown => "unknown",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Method {
    pub(crate) service: GrpcService,
    pub(crate) name: &'static str,
    pub(crate) kind: RpcKind,
    /// In place of `--max-message-bytes`.
    pub(crate) max_request_bytes: Option<usize>,
    /// The longest that a call may hold its place, whatever its deadline.
    pub(crate) max_time: Option<Duration>,
    /// Whether a shutdown waits for it. A stream that never ends by itself is not waited for.
    pub(crate) gets_grace: bool,
    /// Whether it is served on a connection past `--max-connections`.
    pub(crate) is_probe: bool,
}

const UNKNOWN: Method = Method::side(GrpcService::Unknown, "unknown", RpcKind::Unary);
const REFLECT: &str = "ServerReflectionInfo";

const HEALTH_CHECK: Method = Method {
    max_time: Some(Duration::from_secs(5)),
    gets_grace: true,
    is_probe: true,
    ..Method::side(GrpcService::Health, "Check", RpcKind::Unary)
};

const SIDE_METHODS: [Method; 5] = [
    HEALTH_CHECK,
    Method {
        name: "List",
        ..HEALTH_CHECK
    },
    Method {
        is_probe: true,
        ..Method::side(GrpcService::Health, "Watch", RpcKind::ServerStream)
    },
    Method::side(GrpcService::Reflection, REFLECT, RpcKind::Bidirectional),
    Method::side(
        GrpcService::ReflectionAlpha,
        REFLECT,
        RpcKind::Bidirectional,
    ),
];

impl Method {
    const fn side(service: GrpcService, name: &'static str, kind: RpcKind) -> Self {
        Self {
            service,
            name,
            kind,
            max_request_bytes: Some(SIDE_REQUEST_BYTES),
            max_time: None,
            gets_grace: false,
            is_probe: false,
        }
    }

    const fn solver(rpc: Rpc) -> Self {
        Self {
            service: GrpcService::Sudoku,
            name: rpc.name(),
            kind: rpc.kind(),
            max_request_bytes: None,
            max_time: None,
            gets_grace: true,
            is_probe: false,
        }
    }

    /// Whether it is served with no token. An unknown one is refused anyway, and says more so.
    pub(crate) fn is_open(self) -> bool {
        matches!(self.service, GrpcService::Health | GrpcService::Unknown)
    }

    /// Every method, and last the one that stands for unknown paths.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let solver = Rpc::ALL.iter().copied().map(Self::solver);
        solver.chain(SIDE_METHODS).chain([UNKNOWN])
    }

    /// The method at a path such as `/sudoku.v1.SudokuService/Solve`.
    pub(crate) fn at(path: &str) -> Self {
        let parts = path.strip_prefix('/').and_then(|path| path.split_once('/'));
        Self::all()
            .find(|method| parts == Some((method.service.name(), method.name)))
            .unwrap_or(UNKNOWN)
    }
}
