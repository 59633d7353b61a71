//! Work that many rooms ask for at once. All the jobs that came during one batch share the next.

use tokio::sync::{mpsc, oneshot};

use crate::limits;
use crate::store::{Result, StoreError};

/// What came of a batch as a whole, and then of each of its jobs, in order.
pub type Answers<A> = Result<Vec<Result<A>>>;

pub struct Batches<Job, A>(mpsc::Sender<(Job, oneshot::Sender<Result<A>>)>);

impl<Job: Send + 'static, A: Send + 'static> Batches<Job, A> {
    /// It must be called in a Tokio runtime. The task ends when this is dropped.
    pub fn start<C, F>(context: C, work: fn(C, Vec<Job>) -> F) -> Self
    where
        C: Clone + Send + 'static,
        F: Future<Output = Answers<A>> + Send + 'static,
    {
        let (sender, mut waiting) = mpsc::channel(limits::STORE_JOBS);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, limits::STORE_JOBS).await > 0 {
                let (jobs, replies): (_, Vec<oneshot::Sender<_>>) = batch.drain(..).unzip();
                let answers = work(context.clone(), jobs).await;
                let answers = answers
                    .unwrap_or_else(|error| replies.iter().map(|_| Err(error.clone())).collect());
                for (reply, answer) in replies.into_iter().zip(answers) {
                    let _ = reply.send(answer);
                }
            }
        });
        Self(sender)
    }

    pub async fn ask(&self, job: Job) -> Result<A> {
        let (reply, answer) = oneshot::channel();
        // A job that cannot be sent is dropped, which answers it below.
        let _ = self.0.send((job, reply)).await;
        answer.await.map_err(|_| StoreError::Failed("the store has stopped".into()))?
    }
}
