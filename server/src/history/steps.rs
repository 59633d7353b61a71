//! One page of a replay: whole states, or one whole state and then patches.

use turnhall_engine::{Catalogue, Damaged, Entry, Id, Room, Snapshot};
use turnhall_protocol::build;
use turnhall_protocol::history::{Replay, Step, StepPatch};

use crate::limits;
use crate::runtime::TimeSlice;

/// Plays a match through, and gives the page that begins at step `from`, less the match's details.
pub fn page(
    catalogue: &Catalogue,
    chapter: &[Entry],
    name_of: impl Fn(Id) -> String,
    from: usize,
    as_patches: bool,
) -> Result<Replay, Damaged> {
    let most_bytes = if as_patches { limits::REPLAY_PATCH_BYTES } else { limits::REPLAY_BYTES };
    let (mut page, mut bytes, mut slice) = (Replay::default(), 0, TimeSlice::begin());
    let mut last: Option<Snapshot> = None;
    Room::replay(catalogue, chapter, |room, at| {
        if page.length >= from && page.next.is_none() {
            let state = room.past_snapshot(&name_of);
            let ops = last.as_ref().and_then(|last| state.ops_since(last));
            match ops.and_then(|ops| Some((serde_json::from_str(&ops).ok()?, ops.len()))) {
                _ if bytes >= most_bytes => page.next = Some(page.length),
                Some((ops, size)) => {
                    page.patches.push(build!(StepPatch { at, ops }));
                    bytes += size;
                }
                // No whole state may follow a patch, so it begins the next page.
                None if !page.patches.is_empty() => page.next = Some(page.length),
                None => {
                    page.steps.push(build!(Step { at, room: room.past_state(&name_of) }));
                    bytes += state.size();
                }
            }
            last = as_patches.then_some(state);
        }
        page.length += 1;
        slice.yield_if_over();
    })?;
    Ok(page)
}
