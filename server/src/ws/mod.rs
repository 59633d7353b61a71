//! One WebSocket connection: reading frames, writing what is due, heartbeats and closing. `session`
//! answers its requests.

mod parse;
mod session;

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::sync::{Arc, LazyLock};
use std::task::Poll;

use futures_util::future::poll_immediate;
use futures_util::{FutureExt, SinkExt, Stream, StreamExt, TryFutureExt};
use tokio::io::AsyncWriteExt;
use tokio::time::{Instant, Sleep, sleep, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message as Frame, Utf8Bytes};

pub use self::parse::parse;
use self::session::Session;
use crate::limits;
use crate::net::Permit;
use crate::ops::Notice;
use crate::rooms::{OutboxItem, Socket};
use crate::runtime::WakeFilter;
use crate::state::AppState;

struct Connection {
    socket: WebSocketStream<Socket>,
    session: Session,
    /// Whether a ping has gone out since the client was last heard.
    is_pinged: bool,
}

enum Event {
    Request(Utf8Bytes),
    /// The room may have updates, or the lobby or a tournament has this message.
    Update(Option<Utf8Bytes>),
    Notice(Notice),
    /// A ping or a pong has come. The WebSocket has queued any answer itself.
    Control,
    Heartbeat,
    End(Close),
}

/// Why a connection ends: with a code and a reason for the client, or because it has gone.
struct Close(Option<(CloseCode, &'static str)>);

const RESTARTING: Close =
    Close(Some((CloseCode::Restart, "The server is stopping. Come back soon.")));

const INTERRUPTED: Close = Close(Some((CloseCode::Error, "The room was interrupted. Come back.")));

/// Serves a socket that has just been upgraded. `read` is what came after the HTTP request.
pub async fn serve(socket: Socket, read: Vec<u8>, app: Arc<AppState>, permit: Arc<Permit>) {
    let shutdown = app.services.shutdown.clone();
    let notices = pin!(app.broadcaster.notices().take_until(shutdown.cancelled()));
    // Whatever a move does not need is boxed, since this task is most of what a connection costs.
    let mut connection = Box::pin(Connection::open(socket, read, app, permit)).await;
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

impl Connection {
    async fn open(socket: Socket, read: Vec<u8>, app: Arc<AppState>, permit: Arc<Permit>) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(limits::READ_BUFFER_BYTES)
            .max_write_buffer_size(limits::WRITE_BUFFER_BYTES)
            .max_message_size(Some(limits::MESSAGE_BYTES))
            .max_frame_size(Some(limits::MESSAGE_BYTES));
        let session = Session::new(app, permit, socket.clone());
        let socket = WebSocketStream::from_partially_read(socket, read, Role::Server, Some(config));
        Self { socket: socket.await, session, is_pinged: false }
    }

    /// The notices end when the server stops.
    async fn run(
        &mut self,
        mut notices: impl Stream<Item = Notice> + Unpin,
    ) -> Result<std::convert::Infallible, Close> {
        let mut heard = Instant::now();
        // The timer is moved only when it fires, since moving it for every frame would cost more.
        let mut timer = pin!(sleep_until(on_tick(heard + *limits::HANDSHAKE)));
        let interruptions = WakeFilter::new().await;
        loop {
            if self.session.should_rejoin() {
                Box::pin(self.session.rejoin()).await.map_err(|_| INTERRUPTED)?;
            }
            let interruption = next_interruption(&mut notices, timer.as_mut());
            self.session.lend_socket();
            // A request goes before updates, so that its reply does not wait behind old states.
            let event = tokio::select! {
                biased;
                interruption = interruptions.wait(interruption) => interruption,
                frame = self.socket.next() => {
                    (heard, self.is_pinged) = (Instant::now(), false);
                    self.read(frame, heard).unwrap_or_else(Event::End)
                }
                lobby = self.session.next_wakeup() => Event::Update(lobby),
            };
            // Whatever has come, the last reply goes first. An update's own write flushes it below.
            match self.session.reclaim_socket().await {
                Some(reply) => self.write(Some(reply)).await?,
                None if matches!(event, Event::Update(_)) => {}
                None => unless_stalled(self.socket.get_mut().flush()).await?,
            }
            let last = match event {
                Event::Request(text) => {
                    let answer = self.session.answer(&text, heard.into());
                    drop(text);
                    answer.await
                }
                Event::Update(lobby) => lobby.map(|text| text.to_string()),
                Event::Notice(notice) => Box::pin(self.handle_notice(notice)).await?,
                Event::Control => unless_stalled(self.socket.flush()).await.map(|()| None)?,
                Event::Heartbeat => {
                    timer.as_mut().reset(on_tick(self.check_heartbeat(heard)?));
                    if self.is_pinged {
                        let ping = Box::pin(self.socket.send(Frame::Ping(Default::default())));
                        unless_stalled(ping).await?;
                    }
                    None
                }
                Event::End(close) => return Err(close),
            };
            self.write(last).await?;
            if std::mem::take(&mut self.session.is_flooding) {
                Box::pin(sleep(limits::FLOOD_PAUSE)).await;
            }
        }
    }

    fn read(&mut self, frame: Option<Result<Frame, Error>>, now: Instant) -> Result<Event, Close> {
        match frame.ok_or(Close(None))?? {
            Frame::Text(text) => Ok(Event::Request(text)),
            Frame::Binary(_) => Err(Close(Some((CloseCode::Unsupported, "Send JSON as text.")))),
            Frame::Close(_) => Err(Close(None)),
            Frame::Ping(_) | Frame::Pong(_) | Frame::Frame(_) => {
                // It has no reply to refuse it with, but a flood of them is slowed all the same.
                let _ = self.session.spend(None, now.into());
                Ok(Event::Control)
            }
        }
    }

    async fn handle_notice(&mut self, notice: Notice) -> Result<Option<String>, Close> {
        match (notice, self.session.player()) {
            (Notice::ForAll(text), Some(_)) => Ok(Some(text.to_string())),
            (Notice::Renamed(player), Some(own)) if player == own => {
                Ok(self.session.take_new_name(player).await)
            }
            (Notice::Dismiss(player), Some(own)) if player == own => {
                Err(Close(Some((CloseCode::Policy, "The host has removed you."))))
            }
            _ => Ok(None),
        }
    }

    /// Closes a silent connection, or else notes whether a ping is due and gives when to check again.
    fn check_heartbeat(&mut self, heard: Instant) -> Result<Instant, Close> {
        match heard.elapsed() {
            _ if !self.session.has_said_hello() => {
                Err(Close(Some((CloseCode::Policy, "No hello came."))))
            }
            _ if self.is_pinged => Err(Close(Some((CloseCode::Away, "No answer.")))),
            quiet if quiet >= *limits::PING_AFTER => {
                self.is_pinged = true;
                Ok(Instant::now() + *limits::PONG_WITHIN)
            }
            _ => Ok(heard + *limits::PING_AFTER),
        }
    }

    /// Writes the room's updates and then `last`, at once. It goes past the WebSocket's own buffer.
    fn write(&mut self, last: Option<String>) -> impl Future<Output = Result<(), Close>> {
        let updates = self.session.take_updates();
        let outcome = if updates.contains(&OutboxItem::Broken) { Err(INTERRUPTED) } else { Ok(()) };
        self.socket.get_ref().send(updates, last.as_deref());
        unless_stalled(self.socket.get_mut().flush()).map(|flushed| flushed.and(outcome))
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

/// Puts a time off to the next tick that all connections share, so that one wake-up serves many.
fn on_tick(at: Instant) -> Instant {
    static FIRST: LazyLock<Instant> = LazyLock::new(Instant::now);
    let ticks = at.duration_since(*FIRST).div_duration_f64(limits::HEARTBEAT_TICK);
    *FIRST + limits::HEARTBEAT_TICK.mul_f64(ticks.ceil())
}

/// What a connection hears of only now and then.
fn next_interruption(
    notices: &mut (impl Stream<Item = Notice> + Unpin),
    mut timer: Pin<&mut Sleep>,
) -> impl Future<Output = Event> + Unpin {
    poll_fn(move |context| match notices.poll_next_unpin(context) {
        Poll::Ready(notice) => Poll::Ready(notice.map_or(Event::End(RESTARTING), Event::Notice)),
        Poll::Pending => timer.as_mut().poll(context).map(|()| Event::Heartbeat),
    })
}

async fn unless_stalled<E>(write: impl Future<Output = Result<(), E>>) -> Result<(), Close> {
    let mut write = pin!(write.map_err(|_| Close(None)));
    // Nearly every write is over at once, and needs no timer.
    if let Some(written) = poll_immediate(&mut write).await {
        return written;
    }
    Box::pin(timeout(*limits::STALLED_AFTER, write)).await.unwrap_or(Err(Close(None)))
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
