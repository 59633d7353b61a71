//! The text frames of one write. Tungstenite would copy them into a buffer that each connection
//! keeps, as large as the most that it was ever sent.

use std::collections::VecDeque;

use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use super::session::StateEncoder;
use crate::limits;
use crate::rooms::{OutboxItem, skip_to_newest};

pub struct Frames {
    pub bytes: Vec<u8>,
    pub is_room_broken: bool,
}

impl Frames {
    /// A room's updates and then `last`, which waits for one state at most.
    pub fn of(
        mut updates: VecDeque<OutboxItem>,
        last: Option<String>,
        states: &mut StateEncoder,
    ) -> Self {
        if last.is_some() {
            skip_to_newest(&mut updates);
        }
        let size = if updates.is_empty() { 0 } else { limits::SMALL_STATE_BYTES };
        let mut frames = Self { bytes: Vec::with_capacity(size), is_room_broken: false };
        for item in updates {
            match item {
                OutboxItem::State(state) => frames.add(&states.encode(&state)),
                OutboxItem::Chat(text) | OutboxItem::Left(text) => frames.add(&text),
                OutboxItem::Moved => {}
                OutboxItem::Broken => frames.is_room_broken = true,
            }
        }
        last.iter().for_each(|text| frames.add(text));
        frames
    }

    fn add(&mut self, text: &str) {
        let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
        header.format(text.len() as u64, &mut self.bytes).expect("a vector takes any write");
        self.bytes.extend_from_slice(text.as_bytes());
    }
}
