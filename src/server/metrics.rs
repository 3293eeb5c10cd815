//! Prometheus metrics. Every label value is a constant of ours, never a caller's text.

use std::time::Duration;

use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, HistogramVec, IntCounter, IntCounterVec, IntGauge, IntGaugeVec, Opts,
    Registry, TextEncoder,
};
use tonic::Code;

use super::methods::Method;
use crate::engine::{Backend, Stats};
use crate::proto::v1;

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
    /// By the number of the outcome, less one.
    boards: Vec<IntCounter>,
    guesses: IntCounter,
    rescue_nodes: IntCounter,
    queue_wait: Histogram,
    busy_workers: IntGauge,
    buffered_bytes: IntGauge,
    pub(crate) connections: IntGauge,
}

/// Boards answered, by outcome. Counted here first, to spare an atomic addition for each.
#[derive(Default)]
pub(crate) struct Tally([u64; 7]);

impl Tally {
    pub(crate) fn count(&mut self, outcome: v1::Outcome) {
        self.0[outcome as usize - 1] += 1;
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
        let outcomes = (1..).map_while(|number| v1::Outcome::try_from(number).ok());
        let label = |outcome: v1::Outcome| {
            outcome
                .as_str_name()
                .trim_start_matches("OUTCOME_")
                .to_lowercase()
        };
        let call = ["grpc_type", "grpc_service", "grpc_method", "grpc_code"];
        let handling = seconds("grpc_server_handling_seconds", "How long calls took.");
        let queue_wait = seconds(
            "sudokud_queue_wait_seconds",
            "How long slices of work waited for a worker.",
        );
        Ok(Self {
            started: counters("grpc_server_started_total", "Calls begun.", &call[..3])?,
            handled: counters("grpc_server_handled_total", "Calls ended.", &call)?,
            handling_seconds: add(registry, HistogramVec::new(handling, &call[..3]))?,
            boards: outcomes
                .map(|outcome| boards.with_label_values(&[label(outcome)]))
                .collect(),
            guesses: counter("sudokud_guesses_total", "Guesses of the fast search.")?,
            rescue_nodes: counter("sudokud_rescue_nodes_total", "Nodes of the slow search.")?,
            queue_wait: add(registry, Histogram::with_opts(queue_wait))?,
            busy_workers: gauge("sudokud_busy_workers", "Workers running now.")?,
            buffered_bytes: gauge(
                "sudokud_buffered_bytes",
                "Memory granted to large messages.",
            )?,
            connections: gauge("sudokud_connections", "Open gRPC connections.")?,
            registry: registry.clone(),
        })
    }

    pub(crate) fn call_started(&self, method: &Method) {
        self.started.with_label_values(&method.labels()).inc();
    }

    pub(crate) fn call_ended(&self, method: &Method, code: Code, took: Duration) {
        let labels @ [kind, service, name] = method.labels();
        (self
            .handled
            .with_label_values(&[kind, service, name, CODE_NAMES[code as usize]]))
        .inc();
        (self.handling_seconds.with_label_values(&labels)).observe(took.as_secs_f64());
    }

    pub(crate) fn answered(&self, tally: &Tally) {
        for (counter, &boards) in self
            .boards
            .iter()
            .zip(&tally.0)
            .filter(|(_, boards)| **boards > 0)
        {
            counter.inc_by(boards);
        }
    }

    /// Counts the work that a search did between two readings of its statistics.
    pub(crate) fn searched(&self, before: Stats, after: Stats) {
        self.guesses.inc_by(after.guesses - before.guesses);
        self.rescue_nodes
            .inc_by(after.rescue_nodes - before.rescue_nodes);
    }

    pub(crate) fn waited_for_worker(&self, wait: Duration) {
        self.queue_wait.observe(wait.as_secs_f64());
    }

    /// The text format, with the gauges that are read at the time of a scrape.
    pub(crate) fn render(
        &self,
        busy_workers: usize,
        buffered_bytes: usize,
    ) -> prometheus::Result<String> {
        self.busy_workers.set(busy_workers as i64);
        self.buffered_bytes.set(buffered_bytes as i64);
        TextEncoder::new().encode_to_string(&self.registry.gather())
    }
}
