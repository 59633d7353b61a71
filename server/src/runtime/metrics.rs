//! What the server counts, for Prometheus.

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Registry, Unit};
use turnhall_protocol::ErrorCode;

/// The upper bounds of a latency's buckets in seconds, from a fast disk's sync to an outage.
const BUCKETS: [f64; 13] =
    [0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0];

#[derive(Default)]
pub struct Metrics {
    pub connections: Gauge,
    pub rooms: Gauge,
    pub tasks: Gauge,
    moves: Counter,
    refusals: Family<[(&'static str, String); 1], Counter>,
    move_latency: Latency,
    pub commit_latency: Latency,
}

pub struct Latency(Histogram);

impl Default for Latency {
    fn default() -> Self {
        Self(Histogram::new(BUCKETS))
    }
}

impl Latency {
    pub fn observe(&self, took: std::time::Duration) {
        self.0.observe(took.as_secs_f64());
    }
}

impl Metrics {
    pub fn count_move(&self, took: std::time::Duration) {
        self.moves.inc();
        self.move_latency.observe(took);
    }

    pub fn count_refusal(&self, code: ErrorCode) {
        self.refusals.get_or_create(&[("code", wire_name(code))]).inc();
    }

    /// The present figures, in the OpenMetrics text format.
    pub fn text(&self) -> String {
        let mut all = Registry::with_prefix("turnhall");
        all.register("connections", "Open WebSockets", self.connections.clone());
        all.register("rooms", "Rooms in memory", self.rooms.clone());
        all.register("tasks", "Tasks that are alive", self.tasks.clone());
        all.register("moves", "Play requests that were accepted", self.moves.clone());
        all.register("refusals", "Requests that were refused", self.refusals.clone());
        for (name, help, latency) in [
            ("move_latency", "From reading a move to having its reply", &self.move_latency),
            ("commit_latency", "A room's wait for the store", &self.commit_latency),
        ] {
            all.register_with_unit(name, help, Unit::Seconds, latency.0.clone());
        }
        let mut text = String::new();
        encode(&mut text, &all).expect("a string can be written");
        text
    }
}

/// A code as clients see it.
pub fn wire_name(code: ErrorCode) -> String {
    serde_json::to_value(code).and_then(serde_json::from_value).unwrap_or_default()
}
