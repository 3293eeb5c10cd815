//! The methods that the server knows. Metrics, logs and admission use only what is listed here.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Service {
    Sudoku,
    Health,
    Reflection,
    ReflectionAlpha,
    Unknown,
}

impl Service {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Sudoku => "sudoku.v1.SudokuService",
            Self::Health => "grpc.health.v1.Health",
            Self::Reflection => "grpc.reflection.v1.ServerReflection",
            Self::ReflectionAlpha => "grpc.reflection.v1alpha.ServerReflection",
            Self::Unknown => "unknown",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Unary,
    ServerStream,
    Bidirectional,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Method {
    pub(crate) service: Service,
    pub(crate) name: &'static str,
    pub(crate) kind: Kind,
}

const METHODS: [Method; 10] = [
    Method::new(Service::Sudoku, "Solve", Kind::Unary),
    Method::new(Service::Sudoku, "SolveBatch", Kind::ServerStream),
    Method::new(Service::Sudoku, "SolveStream", Kind::Bidirectional),
    Method::new(Service::Sudoku, "Explain", Kind::Unary),
    Method::new(Service::Sudoku, "EnumerateSolutions", Kind::ServerStream),
    Method::new(Service::Sudoku, "CheckAttempts", Kind::Unary),
    Method::new(Service::Health, "Check", Kind::Unary),
    Method::new(Service::Health, "Watch", Kind::ServerStream),
    Method::new(
        Service::Reflection,
        "ServerReflectionInfo",
        Kind::Bidirectional,
    ),
    Method::new(
        Service::ReflectionAlpha,
        "ServerReflectionInfo",
        Kind::Bidirectional,
    ),
];

impl Method {
    const fn new(service: Service, name: &'static str, kind: Kind) -> Self {
        Self {
            service,
            name,
            kind,
        }
    }

    /// The method at a path such as `/sudoku.v1.SudokuService/Solve`.
    pub(crate) fn at(path: &str) -> Self {
        let parts = path.strip_prefix('/').and_then(|path| path.split_once('/'));
        (METHODS.into_iter())
            .find(|method| parts == Some((method.service.name(), method.name)))
            .unwrap_or(Self::new(Service::Unknown, "unknown", Kind::Unary))
    }

    /// `grpc_type`, `grpc_service` and `grpc_method`.
    pub(crate) fn labels(&self) -> [&'static str; 3] {
        let kind = match self.kind {
            Kind::Unary => "unary",
            Kind::ServerStream => "server_stream",
            Kind::Bidirectional => "bidi_stream",
        };
        [kind, self.service.name(), self.name]
    }
}
