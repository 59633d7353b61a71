//! What the server counts, for Prometheus.

mod latency;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::{Registry, Unit};
use turnhall_protocol::ErrorCode;

use self::latency::Latency;

#[derive(Default)]
pub struct Metrics {
    pub connections: Gauge,
    pub rooms: Gauge,
    pub tasks: Gauge,
    pub moves: Counter,
    refusals: Family<[(&'static str, String); 1], Counter>,
    pub move_latency: Latency,
    pub commit_latency: Latency,
}

impl Metrics {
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
            all.register_with_unit(name, help, Unit::Seconds, latency.clone());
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
