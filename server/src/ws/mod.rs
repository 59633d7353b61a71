//! One WebSocket: reading frames, writing what is due, heartbeats and closing.

mod parse;
mod session;

use std::pin::pin;
use std::sync::Arc;

use futures_util::{SinkExt, Stream, StreamExt};
use tokio::io::AsyncWriteExt;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message as Frame};

use self::session::Session;
use crate::limits;
use crate::net::{Ticket, Transport};
use crate::rooms::Item;
use crate::state::{Hall, Notice};

struct Connection<S> {
    socket: WebSocketStream<S>,
    session: Session,
    /// Whether a ping has gone out since the client was last heard.
    is_pinged: bool,
}

/// Why a connection ends: with a code and a reason for the client, or because it has gone.
struct End(Option<(CloseCode, &'static str)>);

const RESTARTING: End = End(Some((CloseCode::Restart, "The server is stopping. Come back soon.")));

const INTERRUPTED: End = End(Some((CloseCode::Error, "The room was interrupted. Come back.")));

/// Serves a socket that has just been upgraded. `read` is what came after the HTTP request.
pub async fn serve(stream: impl Transport, read: Vec<u8>, hall: Arc<Hall>, ticket: Arc<Ticket>) {
    let shutdown = hall.services.shutdown.clone();
    let notices = pin!(hall.notices());
    // Whatever a move does not need is boxed, since this task is most of what a connection costs.
    let mut connection = Box::pin(Connection::open(stream, read, hall, ticket)).await;
    let Err(end) = connection.converse(notices, pin!(shutdown.cancelled())).await;
    // A room on another node takes a stay that is cut off for an outage, and restarts its clocks.
    let end = if shutdown.is_cancelled() {
        RESTARTING
    } else {
        Box::pin(connection.session.end_stay()).await;
        end
    };
    let _ = Box::pin(timeout(limits::GOODBYE, connection.close(end))).await;
}

impl<S: Transport> Connection<S> {
    async fn open(stream: S, read: Vec<u8>, hall: Arc<Hall>, ticket: Arc<Ticket>) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(limits::READ_BUFFER_BYTES)
            .max_write_buffer_size(limits::WRITE_BUFFER_BYTES)
            .max_message_size(Some(limits::MESSAGE_BYTES))
            .max_frame_size(Some(limits::MESSAGE_BYTES));
        let socket = WebSocketStream::from_partially_read(stream, read, Role::Server, Some(config));
        Self { socket: socket.await, session: Session::new(hall, ticket), is_pinged: false }
    }

    async fn converse(
        &mut self,
        mut notices: impl Stream<Item = Notice> + Unpin,
        mut shutdown: impl Future<Output = ()> + Unpin,
    ) -> Result<std::convert::Infallible, End> {
        let mut heard = Instant::now();
        // Moved only when it rings, since moving it for every frame would cost more.
        let mut alarm = pin!(sleep_until(heard + limits::HANDSHAKE));
        loop {
            if self.session.is_due_back() {
                Box::pin(self.session.come_back()).await.map_err(|_| INTERRUPTED)?;
            }
            tokio::select! {
                frame = self.socket.next() => {
                    let reply = self.answer(frame.ok_or(End(None))??).await?;
                    (heard, self.is_pinged) = (Instant::now(), false);
                    self.write(reply).await?;
                    if self.session.is_flooding {
                        Box::pin(sleep(limits::FLOOD_PAUSE)).await;
                    }
                }
                news = self.session.news() => self.write(news.map(Frame::Text)).await?,
                Some(notice) = notices.next() => Box::pin(self.heed(notice)).await?,
                () = &mut alarm => alarm.as_mut().reset(Box::pin(self.check_pulse(heard)).await?),
                () = &mut shutdown => return Err(RESTARTING),
            }
        }
    }

    async fn answer(&mut self, frame: Frame) -> Result<Option<Frame>, End> {
        match frame {
            Frame::Text(text) => Ok(Some(Frame::Text(self.session.answer(&text).await))),
            Frame::Binary(_) => Err(End(Some((CloseCode::Unsupported, "Send JSON as text.")))),
            Frame::Close(_) => Err(End(None)),
            Frame::Ping(_) | Frame::Pong(_) | Frame::Frame(_) => {
                // It has no reply to refuse it with, but a flood of them is slowed all the same.
                let _ = self.session.spend(None, std::time::Instant::now());
                Ok(None)
            }
        }
    }

    async fn heed(&mut self, notice: Notice) -> Result<(), End> {
        match (notice, self.session.player()) {
            (Notice::ForAll(text), Some(_)) => self.write(Some(Frame::Text(text))).await,
            (Notice::Dismiss(player), Some(own)) if player == own => {
                Err(End(Some((CloseCode::Policy, "The host has removed you."))))
            }
            _ => Ok(()),
        }
    }

    /// Pings a quiet client or gives up on it, and says when to look again.
    async fn check_pulse(&mut self, heard: Instant) -> Result<Instant, End> {
        match heard.elapsed() {
            _ if !self.session.has_greeted() => {
                Err(End(Some((CloseCode::Policy, "No hello came."))))
            }
            _ if self.is_pinged => Err(End(Some((CloseCode::Away, "No answer.")))),
            quiet if quiet >= limits::PING_AFTER => {
                self.write(Some(Frame::Ping(Default::default()))).await?;
                self.is_pinged = true;
                Ok(Instant::now() + limits::PONG_WITHIN)
            }
            _ => Ok(heard + limits::PING_AFTER),
        }
    }

    /// Writes the room's news and then `last`, all in one go.
    async fn write(&mut self, last: Option<Frame>) -> Result<(), End> {
        let write = async {
            let mut is_broken = false;
            // No more than is there now, or a busy room could keep a slow reader here for ever.
            for _ in 0..self.session.news_waiting() {
                let Some(item) = self.session.next_news() else { break };
                match item {
                    Item::State(text) | Item::Chat(text) | Item::Left(text) => {
                        self.socket.feed(Frame::Text(text)).await?
                    }
                    Item::Moved => {}
                    Item::Broken => is_broken = true,
                }
            }
            if let Some(frame) = last {
                self.socket.feed(frame).await?;
            }
            self.socket.flush().await?;
            if is_broken { Err(INTERRUPTED) } else { Ok(()) }
        };
        timeout(limits::STALLED_AFTER, write).await.unwrap_or(Err(End(None)))
    }

    async fn close(&mut self, End(farewell): End) -> Result<(), Error> {
        match farewell {
            Some((code, reason)) => {
                self.socket.close(Some(CloseFrame { code, reason: reason.into() })).await?;
            }
            None => self.socket.flush().await?,
        }
        // Closing with input unread would reset the connection, and the farewell could be lost.
        let stream = self.socket.get_mut();
        stream.shutdown().await?;
        tokio::io::copy(stream, &mut tokio::io::sink()).await?;
        Ok(())
    }
}

impl From<Error> for End {
    fn from(error: Error) -> Self {
        Self(match error {
            Error::Capacity(_) => Some((CloseCode::Size, "That message is too long.")),
            Error::Utf8(_) => Some((CloseCode::Invalid, "That text is not UTF-8.")),
            Error::Protocol(_) => Some((CloseCode::Protocol, "That is not valid WebSocket.")),
            _ => None,
        })
    }
}
