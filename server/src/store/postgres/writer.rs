//! The one task that appends. All the appends that came during a commit share the next.

use tokio::sync::{mpsc, oneshot};

use super::log;
use super::session::Pool;
use crate::limits;
use crate::store::{Append, Result, StoreError};

type Job = (Append, oneshot::Sender<Result<()>>);

pub struct Writer(mpsc::Sender<Job>);

impl Writer {
    /// It must be called in a Tokio runtime. The task ends when this is dropped.
    pub fn start(pool: Pool) -> Self {
        let (jobs, mut waiting) = mpsc::channel(limits::STORE_JOBS);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, limits::STORE_JOBS).await > 0 {
                write(&pool, std::mem::take(&mut batch)).await;
            }
        });
        Self(jobs)
    }

    pub async fn append(&self, append: Append) -> Result<()> {
        let (reply, answer) = oneshot::channel();
        // A job that cannot be sent is dropped, which answers it below.
        let _ = self.0.send((append, reply)).await;
        answer.await.map_err(|_| StoreError::Failed("the writer has stopped".into()))?
    }
}

/// A batch that meets a damaged row is tried again in halves, until that fails one room alone.
async fn write(pool: &Pool, batch: Vec<Job>) {
    let mut batches = vec![batch];
    while let Some(mut batch) = batches.pop() {
        let appends: Vec<_> = batch.iter().map(|(append, _)| append).collect();
        let held = async { log::append(&mut pool.session().await?, &appends).await }.await;
        if matches!(held, Err(StoreError::Damaged(_))) && batch.len() > 1 {
            batches.extend([batch.split_off(batch.len() / 2), batch]);
            continue;
        }
        let mut answers = vec![Err(held.clone().err().unwrap_or(StoreError::Fenced)); batch.len()];
        held.into_iter().flatten().for_each(|place| answers[place] = Ok(()));
        for ((_, reply), answer) in batch.into_iter().zip(answers) {
            let _ = reply.send(answer);
        }
    }
}
