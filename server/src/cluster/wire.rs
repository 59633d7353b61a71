//! What passes on a link. Nodes of neighbouring releases share one during an upgrade, so add to
//! these shapes, and change none.

use futures_util::{SinkExt, StreamExt};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, interval, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message as Frame, Utf8Bytes};
use turnhall_engine::{Id, Snapshot};
use turnhall_protocol::{Entered, Refusal, Request};

use crate::limits;
use crate::net::Transport;
use crate::rooms::{AdminCommand, EnterMode, MemberId, OutboxItem};
use crate::store::Player;

/// Names one membership or one admin command, among the many on a link. It has at most one
/// unanswered call.
pub type StreamId = u64;

/// A message to the node that has the room.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    Enter {
        room: Id,
        player: Player,
        #[serde(rename = "entrance")]
        mode: EnterMode,
        replaces: Option<MemberId>,
    },
    Ask(Request),
    Exit,
    Order {
        room: Id,
        order: AdminCommand,
    },
}

/// A message from the node that has the room.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Entered(MemberId, Entered),
    Done,
    Refused(Refusal),
    /// The room is not there, or went before it could answer.
    Gone,
    // These are updates and not replies. The first three have the client's message after them.
    State,
    Chat,
    Left,
    Moved,
    Broken,
}

/// A line of JSON, and then any message for a client as it was encoded.
pub fn frame(stream_id: StreamId, head: &impl Serialize, message: &str) -> Utf8Bytes {
    let head = serde_json::to_string(&(stream_id, head)).expect("it is plain data");
    [&head, "\n", message].concat().into()
}

pub fn update_frame(stream_id: StreamId, item: &OutboxItem) -> Utf8Bytes {
    match item {
        OutboxItem::State(state) => frame(stream_id, &Answer::State, &state.json()),
        OutboxItem::Chat(text) => frame(stream_id, &Answer::Chat, text),
        OutboxItem::Left(text) => frame(stream_id, &Answer::Left, text),
        OutboxItem::Moved => frame(stream_id, &Answer::Moved, ""),
        OutboxItem::Broken => frame(stream_id, &Answer::Broken, ""),
    }
}

impl Answer {
    /// Turns an update into an item for an outbox, and gives a reply back as the error.
    pub fn into_update(self, message: &str) -> Result<OutboxItem, Self> {
        match self {
            Self::State => Ok(OutboxItem::State(Snapshot::from_json(message.into()))),
            Self::Chat => Ok(OutboxItem::Chat(message.into())),
            Self::Left => Ok(OutboxItem::Left(message.into())),
            Self::Moved => Ok(OutboxItem::Moved),
            Self::Broken => Ok(OutboxItem::Broken),
            reply => Err(reply),
        }
    }
}

pub fn config() -> WebSocketConfig {
    let most = limits::WRITE_BUFFER_BYTES;
    WebSocketConfig::default().max_write_buffer_size(most).max_message_size(Some(most))
}

/// Writes what is queued and hands over what is read, until the link fails or falls silent.
/// `receive` gets `None` for what only a later release can read.
pub async fn run<T: DeserializeOwned>(
    socket: WebSocketStream<impl Transport>,
    mut outgoing: mpsc::Receiver<Utf8Bytes>,
    mut receive: impl FnMut(StreamId, Option<T>, &str),
) {
    let (mut sink, mut stream) = socket.split();
    let write = async {
        let (mut batch, mut heartbeat) = (Vec::new(), interval(limits::NODE_HEARTBEAT));
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                1.. = outgoing.recv_many(&mut batch, limits::LINK_FRAMES) => {}
                _ = heartbeat.tick() => sink.feed(Frame::Pong(Default::default())).await?,
            }
            for text in batch.drain(..) {
                sink.feed(Frame::Text(text)).await?;
            }
            sink.flush().await?;
        }
    };
    let read = async {
        while let Ok(Some(Ok(frame))) = timeout(limits::LEASE, stream.next()).await {
            if let Frame::Text(text) = frame
                && let Some((head, message)) = text.split_once('\n')
                && let Ok((stream_id, head)) =
                    serde_json::from_str::<(StreamId, &serde_json::value::RawValue)>(head)
            {
                receive(stream_id, serde_json::from_str(head.get()).ok(), message);
            }
        }
    };
    tokio::select! {
        Err::<(), Error>(_) = write => {}
        () = read => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_and_written<T: DeserializeOwned + Serialize>(text: &str) {
        let (stream_id, head): (StreamId, T) = serde_json::from_str(text).unwrap();
        assert_eq!(frame(stream_id, &head, "{}").as_str(), format!("{text}\n{{}}"));
    }

    #[test]
    fn the_first_releases_frames_are_read_and_written_as_they_were() {
        let id = "01ARZ3NDEKTSV4RRFFQ69G5FAV";
        let calls = r#"[1,{"enter":{"room":"ID","player":{"id":"ID","name":"Ada"},"entrance":"return","replaces":7}}]
            [1,{"ask":{"type":"play","turn":4,"action":{"pins":7}}}] [1,"exit"]
            [2,{"order":{"room":"ID","order":"close"}}] [2,{"order":{"room":"ID","order":{"expel":"ID"}}}]"#;
        calls.replace("ID", id).split_whitespace().for_each(read_and_written::<Call>);
        let answers = r#"[1,{"entered":[7,{"room":"KXQT","room_id":"ID","seated":true}]}] [1,"done"]
            [1,{"refused":{"code":"stale_turn","message":"No."}}] [1,"gone"]
            [1,"state"] [1,"chat"] [1,"left"] [1,"moved"] [1,"broken"]"#;
        answers.split_whitespace().for_each(read_and_written::<Answer>);
    }
}
