//! A client's socket, which its connection reads, and which its room may write to as well.

use std::cell::RefCell;
use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use super::states::StateEncoder;
use super::updates::{OutboxItem, Updates, skip_to_newest};
use crate::net::Transport;

thread_local! {
    /// The frames of one write. Tungstenite would keep such a buffer for each connection.
    static FRAMES: RefCell<Vec<u8>> = RefCell::default();
}

/// A write is taken whole or not at all, so the frames of two writers never mix.
#[derive(Clone)]
pub struct Socket(Arc<Mutex<Shared<dyn Transport>>>);

struct Shared<S: ?Sized> {
    states: StateEncoder,
    /// What the stream has not taken. It is `Some` until the stream is flushed as well.
    unsent: Option<Vec<u8>>,
    /// A write that failed is not tried again, since TLS may have taken its bytes.
    has_failed: bool,
    stream: S,
}

impl Socket {
    pub fn new(stream: impl Transport) -> Self {
        let (states, unsent, has_failed) = Default::default();
        Self(Arc::new(Mutex::new(Shared { states, unsent, has_failed, stream })))
    }

    /// Writes a room's updates and then `last`, which waits for one state at most. If the socket is
    /// [behind](Self::is_behind) afterwards, the caller must have it flushed.
    pub fn send(&self, mut updates: Updates, last: Option<&str>) {
        if last.is_some() {
            skip_to_newest(&mut updates);
        }
        let mut shared = self.lock();
        FRAMES.with_borrow_mut(|frames| {
            frames.clear();
            for item in &updates {
                match item {
                    OutboxItem::State(state) => add_frame(frames, &shared.states.encode(state)),
                    OutboxItem::Chat(text) | OutboxItem::Left(text) => add_frame(frames, text),
                    OutboxItem::Moved | OutboxItem::Broken => {}
                }
            }
            last.iter().for_each(|text| add_frame(frames, text));
            if !frames.is_empty() {
                shared.write(frames);
            }
        });
    }

    /// Whether a write could not be finished at once, or has failed.
    pub fn is_behind(&self) -> bool {
        self.lock().unsent.is_some()
    }

    pub fn states<T>(&self, act: impl FnOnce(&mut StateEncoder) -> T) -> T {
        act(&mut self.lock().states)
    }

    fn lock(&self) -> MutexGuard<'_, Shared<dyn Transport>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn add_frame(frames: &mut Vec<u8>, text: &str) {
    let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
    header.format(text.len() as u64, frames).expect("a vector takes any write");
    frames.extend_from_slice(text.as_bytes());
}

impl Shared<dyn Transport> {
    /// It never waits. A failure is reported by the next flush.
    fn write(&mut self, bytes: &[u8]) {
        if let Some(unsent) = &mut self.unsent {
            return unsent.extend_from_slice(bytes);
        }
        let (mut stream, context) =
            (Pin::new(&mut self.stream), &mut Context::from_waker(Waker::noop()));
        let written = stream.as_mut().poll_write(context, bytes);
        self.has_failed = matches!(written, Poll::Ready(Err(_)));
        let rest = match written {
            Poll::Ready(Ok(written)) => &bytes[written..],
            _ => bytes,
        };
        let is_done = rest.is_empty() && matches!(stream.poll_flush(context), Poll::Ready(Ok(())));
        self.unsent = (!is_done).then(|| rest.to_vec());
    }

    fn poll_flush(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        let Some(unsent) = &mut self.unsent else { return Poll::Ready(Ok(())) };
        if self.has_failed {
            return Poll::Ready(Err(io::ErrorKind::BrokenPipe.into()));
        }
        while !unsent.is_empty() {
            match ready!(Pin::new(&mut self.stream).poll_write(context, unsent))? {
                0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                written => drop(unsent.drain(..written)),
            }
        }
        Pin::new(&mut self.stream).poll_flush(context).map_ok(|()| self.unsent = None)
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.lock().stream).poll_read(context, buffer)
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let mut shared = self.lock();
        ready!(shared.poll_flush(context))?;
        shared.write(bytes);
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        self.lock().poll_flush(context)
    }

    fn poll_shutdown(self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        let mut shared = self.lock();
        ready!(shared.poll_flush(context))?;
        Pin::new(&mut shared.stream).poll_shutdown(context)
    }
}
