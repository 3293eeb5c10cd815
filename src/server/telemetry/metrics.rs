//! Prometheus metrics. Every label value is a constant of ours, never a caller's text.

use std::time::Duration;

use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, HistogramVec, IntCounter, IntCounterVec, IntGauge, IntGaugeVec, Opts,
    Registry, TextEncoder,
};
use tonic::Code;

use super::log_queue;
use crate::engine::{Backend, Stats};
use crate::job::SolveJob;
use crate::proto::{RpcKind, v1};
use crate::server::methods::Method;
use crate::service::{Label, OPERATIONS, Observer, Operation, Results};

/// The names of the status codes as the conventional gRPC metrics spell them, by number.
const CODE_NAMES: [&str; 17] = [
    "OK",
    "Canceled",
    "Unknown",
    "InvalidArgument",
    "DeadlineExceeded",
    "NotFound",
    "AlreadyExists",
    "PermissionDenied",
    "ResourceExhausted",
    "FailedPrecondition",
    "Aborted",
    "OutOfRange",
    "Unimplemented",
    "Internal",
    "Unavailable",
    "DataLoss",
    "Unauthenticated",
];

const SECONDS: [f64; 14] = [
    0.0001, 0.00025, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0, 60.0, 600.0,
];

pub(crate) struct Metrics {
    registry: Registry,
    started: IntCounterVec,
    handled: IntCounterVec,
    handling_seconds: HistogramVec,
    results: IntCounterVec,
    boards: IntCounterVec,
    guesses: IntCounter,
    rescue_nodes: IntCounter,
    queue_wait: Histogram,
    busy_workers: IntGauge,
    buffered_bytes: IntGauge,
    work_bytes: IntGauge,
    pub(crate) connections: IntGauge,
    pub(crate) certificates: CertificateMetrics,
    pub(crate) token_reload_failures: IntCounter,
    /// By `files`.
    pub(crate) refused_files: IntGaugeVec,
}

#[derive(Clone)]
pub(crate) struct CertificateMetrics {
    expiry: IntGaugeVec,
    pub(crate) reload_failures: IntCounter,
}

impl CertificateMetrics {
    /// `seconds` are since 1970. With none, the file has no series.
    pub(crate) fn set_expiry(&self, file: &'static str, seconds: Option<u64>) {
        match seconds {
            Some(seconds) => self.expiry.with_label_values(&[file]).set(seconds as i64),
            None => drop(self.expiry.remove_label_values(&[file])),
        }
    }
}

impl Metrics {
    pub(crate) fn new(backend: Backend, workers: usize) -> prometheus::Result<Self> {
        fn add<M: Collector + Clone + 'static>(
            registry: &Registry,
            metric: prometheus::Result<M>,
        ) -> prometheus::Result<M> {
            let metric = metric?;
            registry.register(Box::new(metric.clone())).map(|()| metric)
        }
        let registry = &Registry::new();
        let counters = |name: &str, help: &str, labels: &[&str]| {
            add(registry, IntCounterVec::new(Opts::new(name, help), labels))
        };
        let counter = |name: &str, help: &str| add(registry, IntCounter::new(name, help));
        let gauge = |name: &str, help: &str| add(registry, IntGauge::new(name, help));
        let seconds =
            |name: &str, help: &str| HistogramOpts::new(name, help).buckets(SECONDS.to_vec());

        let info = Opts::new("sudokud_info", "The version, and the backend in use.");
        add(registry, IntGaugeVec::new(info, &["backend", "version"]))?
            .with_label_values(&[backend.name(), env!("CARGO_PKG_VERSION")])
            .set(1);
        gauge("sudokud_workers", "The most workers that run at once.")?.set(workers as i64);

        let boards = counters("sudokud_boards_total", "Boards solved.", &["outcome"])?;
        add(registry, Ok(log_queue::DROPPED_LINES.clone()))?;
        let call = ["grpc_type", "grpc_service", "grpc_method", "grpc_code"];
        let handling = seconds("grpc_server_handling_seconds", "How long calls took.");
        let queue_wait = seconds(
            "sudokud_queue_wait_seconds",
            "How long slices of work waited for a worker.",
        );
        let expiry = Opts::new(
            "sudokud_tls_certificate_expiry_timestamp_seconds",
            "When the first certificate of a file in use expires.",
        );
        let certificates = CertificateMetrics {
            expiry: add(registry, IntGaugeVec::new(expiry, &["file"]))?,
            reload_failures: counter(
                "sudokud_tls_reload_failures_total",
                "New certificate files that were refused.",
            )?,
        };
        let metrics = Self {
            certificates,
            refused_files: add(
                registry,
                IntGaugeVec::new(
                    Opts::new(
                        "sudokud_refused_files",
                        "Whether changed files are being refused.",
                    ),
                    &["files"],
                ),
            )?,
            token_reload_failures: counter(
                "sudokud_token_reload_failures_total",
                "New token files that were refused.",
            )?,
            started: counters("grpc_server_started_total", "Calls begun.", &call[..3])?,
            handled: counters("grpc_server_handled_total", "Calls ended.", &call)?,
            handling_seconds: add(registry, HistogramVec::new(handling, &call[..3]))?,
            results: counters(
                "sudokud_results_total",
                "Boards and attempts answered.",
                &["operation", "outcome"],
            )?,
            boards,
            guesses: counter("sudokud_guesses_total", "Guesses of the fast search.")?,
            rescue_nodes: counter("sudokud_rescue_nodes_total", "Nodes of the slow search.")?,
            queue_wait: add(registry, Histogram::with_opts(queue_wait))?,
            busy_workers: gauge("sudokud_busy_workers", "Workers running now.")?,
            buffered_bytes: gauge(
                "sudokud_buffered_bytes",
                "Memory granted to large messages.",
            )?,
            work_bytes: gauge(
                "sudokud_work_bytes",
                "Memory granted to searches and conversions.",
            )?,
            connections: gauge("sudokud_connections", "Open connections.")?,
            registry: registry.clone(),
        };
        metrics.start_at_zero();
        Ok(metrics)
    }

    /// A series that first appears at 1 shows no increase, and the first error would be missed.
    fn start_at_zero(&self) {
        for method in Method::all() {
            let labels @ [kind, service, name] = labels(&method);
            self.started.with_label_values(&labels);
            self.handling_seconds.with_label_values(&labels);
            for code in CODE_NAMES {
                self.handled.with_label_values(&[kind, service, name, code]);
            }
        }
        let label = |name: &str, prefix| name.trim_start_matches(prefix).to_lowercase();
        let outcomes = (1..).map_while(|number| v1::Outcome::try_from(number).ok());
        let outcomes = Vec::from_iter(outcomes.map(|it| label(it.as_str_name(), "OUTCOME_")));
        let verdicts = (1..).map_while(|number| v1::Verdict::try_from(number).ok());
        let verdicts = Vec::from_iter(verdicts.map(|it| label(it.as_str_name(), "VERDICT_")));
        for outcome in &outcomes {
            self.boards.with_label_values(&[outcome]);
        }
        for &(operation, results) in OPERATIONS {
            let start = |name: &str| _ = self.results.with_label_values(&[operation, name]);
            match results {
                Results::Outcomes => outcomes.iter().for_each(|it| start(it)),
                Results::Verdicts => verdicts.iter().for_each(|it| start(it)),
                Results::Named(names) => names.iter().for_each(|it| start(it)),
            }
        }
    }

    pub(crate) fn call_started(&self, method: &Method) {
        self.started.with_label_values(&labels(method)).inc();
    }

    pub(crate) fn call_ended(&self, method: &Method, code: Code, took: Duration) {
        let labels @ [kind, service, name] = labels(method);
        let with_code = [kind, service, name, CODE_NAMES[code as usize]];
        self.handled.with_label_values(&with_code).inc();
        self.handling_seconds
            .with_label_values(&labels)
            .observe(took.as_secs_f64());
    }

    /// The text format, with the gauges that are read at the time of a scrape.
    pub(crate) fn render(
        &self,
        busy_workers: usize,
        [buffered_bytes, work_bytes]: [usize; 2],
    ) -> prometheus::Result<String> {
        self.busy_workers.set(busy_workers as i64);
        self.buffered_bytes.set(buffered_bytes as i64);
        self.work_bytes.set(work_bytes as i64);
        TextEncoder::new().encode_to_string(&self.registry.gather())
    }
}

impl Observer for Metrics {
    fn waited(&self, time: Duration) {
        self.queue_wait.observe(time.as_secs_f64());
    }

    fn searched(&self, work: Stats) {
        self.guesses.inc_by(work.guesses);
        self.rescue_nodes.inc_by(work.rescue_nodes);
    }

    fn answered(&self, operation: &'static str, label: Label, count: u64) {
        self.results
            .with_label_values(&[operation, label.name])
            .inc_by(count);
        if operation == SolveJob::NAME {
            self.boards.with_label_values(&[label.name]).inc_by(count);
        }
    }
}

/// `grpc_type`, `grpc_service` and `grpc_method`.
fn labels(method: &Method) -> [&'static str; 3] {
    let kind = match method.kind {
        RpcKind::Unary => "unary",
        RpcKind::ServerStream => "server_stream",
        RpcKind::Bidirectional => "bidi_stream",
    };
    [kind, method.service.name(), method.name]
}
