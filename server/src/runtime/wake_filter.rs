//! Polling something only when it is what woke the task. A `select!` would poll all its branches at
//! every wake-up, and those that all tasks share take a lock each time.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker};

/// It serves one source of events, in the task that made it.
pub struct WakeFilter {
    signal: Arc<Signal>,
    waker: Waker,
}

struct Signal {
    is_woken: AtomicBool,
    task: Waker,
}

impl Wake for Signal {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        self.is_woken.store(true, Ordering::Release);
        self.task.wake_by_ref();
    }
}

impl WakeFilter {
    pub async fn new() -> Self {
        let task = poll_fn(|context| Poll::Ready(context.waker().clone())).await;
        let signal = Arc::new(Signal { is_woken: true.into(), task });
        Self { waker: signal.clone().into(), signal }
    }

    /// Waits for the source's next event. The future may be dropped and made afresh, so long as the
    /// source itself keeps the waker, as a socket or a pinned timer does.
    pub fn wait<F: Future + Unpin>(&self, mut next: F) -> impl Future<Output = F::Output> {
        poll_fn(move |_| {
            let is_woken = &self.signal.is_woken;
            if !(is_woken.load(Ordering::Relaxed) && is_woken.swap(false, Ordering::Acquire)) {
                return Poll::Pending;
            }
            let polled = pin!(&mut next).poll(&mut Context::from_waker(&self.waker));
            // A source that was ready has not taken the waker, and may have more.
            if polled.is_ready() {
                is_woken.store(true, Ordering::Relaxed);
            }
            polled
        })
    }
}

#[tokio::test]
async fn a_source_is_polled_again_only_after_it_was_ready_or_has_woken_the_task() {
    use futures_util::FutureExt;

    let (filter, (sender, mut receiver)) = (WakeFilter::new().await, tokio::sync::mpsc::channel(2));
    let mut polls = 0;
    let mut poll = || {
        let next = poll_fn(|context| {
            polls += 1;
            receiver.poll_recv(context)
        });
        filter.wait(next).now_or_never().flatten()
    };
    assert_eq!([poll(), poll()], [None, None]);
    [1, 2].into_iter().for_each(|number| sender.try_send(number).unwrap());
    assert_eq!([poll(), poll(), poll(), poll()], [Some(1), Some(2), None, None]);
    assert_eq!(polls, 4);
}
