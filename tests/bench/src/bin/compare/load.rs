//! Tasks that keep a server busy, and what the server spends while they do.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use tokio::task::JoinSet;
use turnhall_bench::Result;

use crate::servers::RunningServer;

/// A set of tasks that make moves. They end when this is dropped.
#[derive(Default)]
pub struct Load {
    tasks: JoinSet<Result<()>>,
    moves: Counter,
}

#[derive(Clone, Default)]
pub struct Counter(Arc<AtomicU64>);

impl Counter {
    /// Adds one, and gives the new count.
    pub fn add(&self) -> u64 {
        self.0.fetch_add(1, Ordering::Relaxed) + 1
    }

    pub fn get(&self) -> f64 {
        self.0.load(Ordering::Relaxed) as f64
    }
}

/// A stretch of time under load.
pub struct Window {
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub moves: f64,
}

impl Window {
    pub fn cpu_us_a_move(&self) -> f64 {
        1e6 * self.cpu_seconds / self.moves
    }

    pub fn cpu_percent(&self) -> f64 {
        100.0 * self.cpu_seconds / self.seconds
    }
}

impl Load {
    /// Starts a task, which is given the counter of moves.
    pub fn spawn<F: Future<Output = Result<()>> + Send + 'static>(
        &mut self,
        task: impl FnOnce(Counter) -> F,
    ) {
        self.tasks.spawn(task(self.moves.clone()));
    }

    pub fn moves(&self) -> f64 {
        self.moves.get()
    }

    /// Lets the tasks run, and fails as soon as one does.
    pub async fn run(&mut self, duration: Duration) -> Result<()> {
        let watch = async {
            while let Some(ended) = self.tasks.join_next().await {
                ended??;
            }
            std::future::pending().await
        };
        tokio::time::timeout(duration, watch).await.unwrap_or(Ok(()))
    }

    pub async fn measure(&mut self, server: &RunningServer, duration: Duration) -> Result<Window> {
        let (began, cpu, moves) = (Instant::now(), server.cpu_seconds()?, self.moves());
        self.run(duration).await?;
        let (seconds, cpu_seconds) = (began.elapsed().as_secs_f64(), server.cpu_seconds()? - cpu);
        Ok(Window { seconds, cpu_seconds, moves: self.moves() - moves })
    }
}
