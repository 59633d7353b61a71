//! One connection: numbered requests out, messages in, and the heartbeat that shows it is alive.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::Value;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use turnhall_protocol::{Envelope, Message, Request};

use crate::dial::Stream;
use crate::{LinkError, patch};

/// After this much quiet the server is pinged, and after as much again the connection is dead.
const HEARTBEAT: Duration = Duration::from_secs(10);
/// This is well below the size at which a server closes the connection.
const MAX_REQUEST_BYTES: usize = 4096;

pub(crate) struct Connection<S = Stream> {
    socket: WebSocketStream<S>,
    last_id: i64,
    opened_at: Instant,
    heartbeat_at: Instant,
    pinged: bool,
    /// The last `room` and `tournament` messages, with any later patches applied.
    room: Value,
    tournament: Value,
}

pub(crate) fn fits(request: &Request) -> bool {
    encode(i64::MAX, request).len() <= MAX_REQUEST_BYTES
}

impl<S: AsyncRead + AsyncWrite + Unpin> Connection<S> {
    pub fn new(socket: WebSocketStream<S>) -> Self {
        let now = Instant::now();
        Self {
            socket,
            last_id: 0,
            opened_at: now,
            heartbeat_at: now + HEARTBEAT,
            pinged: false,
            room: Value::Null,
            tournament: Value::Null,
        }
    }

    pub fn age(&self) -> Duration {
        self.opened_at.elapsed()
    }

    /// Sends a request, and returns the number that its reply will carry.
    pub async fn send(&mut self, request: &Request) -> Result<i64, LinkError> {
        self.last_id += 1;
        self.write(Frame::text(encode(self.last_id, request))).await?;
        Ok(self.last_id)
    }

    /// Waits for the next message, and gives a patch as the whole state. It is safe to cancel.
    pub async fn receive(&mut self) -> Result<Envelope<Message>, LinkError> {
        loop {
            let received = timeout_at(self.heartbeat_at, self.socket.next()).await;
            if received.is_err() && self.pinged {
                return Err(LinkError::Silent);
            }
            self.heartbeat_at = Instant::now() + HEARTBEAT;
            self.pinged = received.is_err();
            match received {
                Err(_) => self.write(Frame::Ping(Default::default())).await?,
                Ok(Some(Ok(Frame::Text(text)))) => return self.read(&text),
                Ok(Some(Ok(Frame::Close(Some(close))))) if close.code == CloseCode::Restart => {
                    return Err(LinkError::Restarting);
                }
                Ok(Some(Ok(Frame::Close(_)) | Err(_)) | None) => return Err(LinkError::Closed),
                Ok(Some(Ok(_))) => {}
            }
        }
    }

    /// A patch that does not fit breaks the connection, since the next one brings a whole state.
    fn read(&mut self, text: &str) -> Result<Envelope<Message>, LinkError> {
        let json: Value = text.parse().unwrap_or_default();
        let (state, is_patch) = match json["type"].as_str() {
            Some(kind @ ("room" | "patch")) => (&mut self.room, kind == "patch"),
            Some("tournament") => (&mut self.tournament, false),
            Some("tournament_patch") => (&mut self.tournament, true),
            _ => return Ok(decode(&json)),
        };
        if is_patch {
            let ops = Vec::deserialize(&json["ops"]).ok();
            ops.and_then(|ops| patch::apply(state, &ops)).ok_or(LinkError::Closed)?;
        } else {
            *state = json;
        }
        Ok(decode(state))
    }

    async fn write(&mut self, frame: Frame) -> Result<(), LinkError> {
        let sent = timeout(HEARTBEAT, self.socket.send(frame)).await;
        sent.map_err(|_| LinkError::Silent)?.map_err(|_| LinkError::Closed)
    }
}

fn encode(id: i64, body: &Request) -> String {
    // Serialising a request cannot fail.
    serde_json::to_string(&Envelope { id: Some(id), body }).unwrap_or_default()
}

/// What cannot be read is `Unknown`, but keeps its number so that no request waits for it in vain.
fn decode(json: &Value) -> Envelope<Message> {
    let unknown = Envelope { id: json["id"].as_i64(), body: Message::Unknown };
    Envelope::deserialize(json).unwrap_or(unknown)
}

#[cfg(test)]
mod tests {
    use tokio::io::{DuplexStream, duplex};
    use tokio_tungstenite::tungstenite::protocol::Role;

    use super::*;

    async fn pair() -> (Connection<DuplexStream>, WebSocketStream<DuplexStream>) {
        let (near, far) = duplex(4096);
        let near = WebSocketStream::from_raw_socket(near, Role::Client, None).await;
        (Connection::new(near), WebSocketStream::from_raw_socket(far, Role::Server, None).await)
    }

    #[tokio::test(start_paused = true)]
    async fn a_silent_link_is_dead_after_two_heartbeats() {
        let ((mut connection, _server), began) = (pair().await, Instant::now());
        assert_eq!(connection.receive().await, Err(LinkError::Silent));
        assert_eq!(began.elapsed(), 2 * HEARTBEAT);
    }

    #[tokio::test(start_paused = true)]
    async fn a_quiet_link_that_answers_pings_stays_up() {
        let (mut connection, mut server) = pair().await;
        tokio::spawn(async move {
            for _ in 0..5 {
                assert!(server.next().await.unwrap().unwrap().is_ping());
            }
            server.send(Frame::text(r#"{"type":"ok"}"#)).await.unwrap();
        });
        assert_eq!(connection.receive().await, Ok(Envelope { id: None, body: Message::Ok }));
    }

    #[tokio::test]
    async fn a_patch_may_touch_an_unknown_field_but_one_that_does_not_fit_breaks_the_link() {
        let (mut connection, _server) = pair().await;
        let mut room = serde_json::json!(Message::Room(Box::default()));
        room["later"] = 1.into();
        connection.read(&room.to_string()).unwrap();
        let patch = r#"{"type":"patch","ops":[{"op":"remove","path":"/later"},
            {"op":"replace","path":"/seq","value":7}]}"#;
        assert!(matches!(connection.read(patch).unwrap().body, Message::Room(it) if it.seq == 7));
        assert_eq!(connection.read(patch), Err(LinkError::Closed));
    }

    #[tokio::test]
    async fn an_unreadable_message_is_unknown_and_keeps_its_number() {
        let (mut connection, _server) = pair().await;
        let mut decode = |text| connection.read(text).unwrap();
        let unknown = |id| Envelope { id, body: Message::Unknown };
        assert_eq!(decode(r#"{"type":"welcome","id":3}"#), unknown(Some(3)));
        assert_eq!(decode(r#"{"type":"fireworks"}"#), unknown(None));
        assert_eq!(decode("[1,"), unknown(None));
    }
}
