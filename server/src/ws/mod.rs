//! One WebSocket connection: reading frames, writing what is due, heartbeats and closing. `session`
//! answers its requests.

mod parse;
mod session;

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::Poll;

use futures_util::future::poll_immediate;
use futures_util::{SinkExt, Stream, StreamExt};
use tokio::io::AsyncWriteExt;
use tokio::time::{Instant, Sleep, sleep, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message as Frame};

pub use self::parse::parse;
use self::session::Session;
use crate::limits;
use crate::net::{Permit, Transport};
use crate::ops::Notice;
use crate::rooms::{OutboxItem, skip_to_newest};
use crate::runtime::WakeFilter;
use crate::state::AppState;

struct Connection<S> {
    socket: WebSocketStream<S>,
    session: Session,
    /// Whether a ping has gone out since the client was last heard.
    is_pinged: bool,
}

/// What a connection hears of only now and then.
enum Interruption {
    Notice(Notice),
    Heartbeat,
    Stop,
}

/// Why a connection ends: with a code and a reason for the client, or because it has gone.
struct Close(Option<(CloseCode, &'static str)>);

const RESTARTING: Close =
    Close(Some((CloseCode::Restart, "The server is stopping. Come back soon.")));

const INTERRUPTED: Close = Close(Some((CloseCode::Error, "The room was interrupted. Come back.")));

/// Serves a socket that has just been upgraded. `read` is what came after the HTTP request.
pub async fn serve(stream: impl Transport, read: Vec<u8>, app: Arc<AppState>, permit: Arc<Permit>) {
    let shutdown = app.services.shutdown.clone();
    let notices = pin!(app.broadcaster.notices().take_until(shutdown.cancelled()));
    // Whatever a move does not need is boxed, since this task is most of what a connection costs.
    let mut connection = Box::pin(Connection::open(stream, read, app, permit)).await;
    let Err(end) = connection.run(notices).await;
    // At shutdown the room is not left. A room on another node then sees the link drop, treats that
    // as an outage and restarts its clocks.
    let end = if shutdown.is_cancelled() {
        RESTARTING
    } else {
        Box::pin(connection.session.end_membership()).await;
        end
    };
    let _ = Box::pin(timeout(limits::CLOSE_HANDSHAKE, connection.close(end))).await;
}

impl<S: Transport> Connection<S> {
    async fn open(stream: S, read: Vec<u8>, app: Arc<AppState>, permit: Arc<Permit>) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(limits::READ_BUFFER_BYTES)
            .max_write_buffer_size(limits::WRITE_BUFFER_BYTES)
            .max_message_size(Some(limits::MESSAGE_BYTES))
            .max_frame_size(Some(limits::MESSAGE_BYTES));
        let socket = WebSocketStream::from_partially_read(stream, read, Role::Server, Some(config));
        Self { socket: socket.await, session: Session::new(app, permit), is_pinged: false }
    }

    /// The notices end when the server stops.
    async fn run(
        &mut self,
        mut notices: impl Stream<Item = Notice> + Unpin,
    ) -> Result<std::convert::Infallible, Close> {
        let mut heard = Instant::now();
        // The timer is moved only when it fires, since moving it for every frame would cost more.
        let mut timer = pin!(sleep_until(heard + *limits::HANDSHAKE));
        let (frames, interruptions) = (WakeFilter::new().await, WakeFilter::new().await);
        loop {
            if self.session.should_rejoin() {
                Box::pin(self.session.rejoin()).await.map_err(|_| INTERRUPTED)?;
            }
            let interruption = next_interruption(&mut notices, timer.as_mut());
            // A request goes before updates, so that its reply does not wait behind old states.
            let last = tokio::select! {
                biased;
                interruption = interruptions.wait(interruption) => match interruption {
                    Interruption::Notice(notice) => self.handle_notice(notice)?,
                    Interruption::Heartbeat => {
                        let (ping, next_check) = self.check_heartbeat(heard)?;
                        timer.as_mut().reset(next_check);
                        ping
                    }
                    Interruption::Stop => return Err(RESTARTING),
                },
                frame = frames.wait(self.socket.next()) => {
                    (heard, self.is_pinged) = (Instant::now(), false);
                    self.answer(frame.ok_or(Close(None))??, heard.into()).await?
                }
                lobby = self.session.next_wakeup() => lobby.map(Frame::Text),
            };
            self.write(last).await?;
            if std::mem::take(&mut self.session.is_flooding) {
                Box::pin(sleep(limits::FLOOD_PAUSE)).await;
            }
        }
    }

    async fn answer(
        &mut self,
        frame: Frame,
        now: std::time::Instant,
    ) -> Result<Option<Frame>, Close> {
        match frame {
            Frame::Text(text) => Ok(Some(Frame::Text(self.session.answer(&text, now).await))),
            Frame::Binary(_) => Err(Close(Some((CloseCode::Unsupported, "Send JSON as text.")))),
            Frame::Close(_) => Err(Close(None)),
            Frame::Ping(_) | Frame::Pong(_) | Frame::Frame(_) => {
                // It has no reply to refuse it with, but a flood of them is slowed all the same.
                let _ = self.session.spend(None, now);
                Ok(None)
            }
        }
    }

    fn handle_notice(&self, notice: Notice) -> Result<Option<Frame>, Close> {
        match (notice, self.session.player()) {
            (Notice::ForAll(text), Some(_)) => Ok(Some(Frame::Text(text))),
            (Notice::Dismiss(player), Some(own)) if player == own => {
                Err(Close(Some((CloseCode::Policy, "The host has removed you."))))
            }
            _ => Ok(None),
        }
    }

    /// Closes a silent connection, or else gives any ping that is due and when to check again.
    fn check_heartbeat(&mut self, heard: Instant) -> Result<(Option<Frame>, Instant), Close> {
        match heard.elapsed() {
            _ if !self.session.has_said_hello() => {
                Err(Close(Some((CloseCode::Policy, "No hello came."))))
            }
            _ if self.is_pinged => Err(Close(Some((CloseCode::Away, "No answer.")))),
            quiet if quiet >= *limits::PING_AFTER => {
                self.is_pinged = true;
                Ok((Some(Frame::Ping(Default::default())), Instant::now() + *limits::PONG_WITHIN))
            }
            _ => Ok((None, heard + *limits::PING_AFTER)),
        }
    }

    /// Writes the room's updates and then `last`, with one flush. `last` waits for one state at most.
    async fn write(&mut self, last: Option<Frame>) -> Result<(), Close> {
        let mut updates = self.session.take_updates();
        if last.is_some() {
            skip_to_newest(&mut updates);
        }
        let mut write = pin!(async {
            let mut is_broken = false;
            for item in updates {
                match item {
                    OutboxItem::State(state) => {
                        self.socket.feed(self.session.states.encode(state).into()).await?
                    }
                    OutboxItem::Chat(text) | OutboxItem::Left(text) => {
                        self.socket.feed(Frame::Text(text)).await?
                    }
                    OutboxItem::Moved => {}
                    OutboxItem::Broken => is_broken = true,
                }
            }
            if let Some(frame) = last {
                self.socket.feed(frame).await?;
            }
            self.socket.flush().await?;
            if is_broken { Err(INTERRUPTED) } else { Ok(()) }
        });
        // Nearly every write is over at once, and needs no timer.
        if let Some(written) = poll_immediate(&mut write).await {
            return written;
        }
        Box::pin(timeout(*limits::STALLED_AFTER, write)).await.unwrap_or(Err(Close(None)))
    }

    async fn close(&mut self, Close(close_frame): Close) -> Result<(), Error> {
        match close_frame {
            Some((code, reason)) => {
                self.socket.close(Some(CloseFrame { code, reason: reason.into() })).await?;
            }
            None => self.socket.flush().await?,
        }
        // Closing with input unread would reset the connection, and the close frame could be lost.
        let stream = self.socket.get_mut();
        stream.shutdown().await?;
        tokio::io::copy(stream, &mut tokio::io::sink()).await?;
        Ok(())
    }
}

fn next_interruption(
    notices: &mut (impl Stream<Item = Notice> + Unpin),
    mut timer: Pin<&mut Sleep>,
) -> impl Future<Output = Interruption> + Unpin {
    poll_fn(move |context| match notices.poll_next_unpin(context) {
        Poll::Ready(notice) => Poll::Ready(notice.map_or(Interruption::Stop, Interruption::Notice)),
        Poll::Pending => timer.as_mut().poll(context).map(|()| Interruption::Heartbeat),
    })
}

impl From<Error> for Close {
    fn from(error: Error) -> Self {
        Self(match error {
            Error::Capacity(_) => Some((CloseCode::Size, "That message is too long.")),
            Error::Utf8(_) => Some((CloseCode::Invalid, "That text is not UTF-8.")),
            Error::Protocol(_) => Some((CloseCode::Protocol, "That is not valid WebSocket.")),
            _ => None,
        })
    }
}
