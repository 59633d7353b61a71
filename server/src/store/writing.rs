//! A write that is under way.

use std::pin::Pin;
use std::task::{Context, Poll};

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::sync::oneshot;

use super::{Result, StoreError};

/// Unlike the future of an `async` trait method, a write that is queued at once needs no box. Such a
/// write is made even if this is dropped.
#[must_use]
pub enum Writing<'a, T> {
    Queued(oneshot::Receiver<Result<T>>),
    Boxed(BoxFuture<'a, Result<T>>),
}

impl<T> Future for Writing<'_, T> {
    type Output = Result<T>;

    fn poll(self: Pin<&mut Self>, context: &mut Context) -> Poll<Result<T>> {
        let stopped = |_| Err(StoreError::Failed("the writer has stopped".into()));
        match self.get_mut() {
            Self::Queued(answer) => answer.poll_unpin(context).map(|it| it.unwrap_or_else(stopped)),
            Self::Boxed(write) => write.poll_unpin(context),
        }
    }
}
