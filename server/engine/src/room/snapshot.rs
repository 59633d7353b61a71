//! A `room` message as it is sent: encoded once for all viewers, and compared with an earlier one
//! once for all who had that.

use std::borrow::Cow;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use turnhall_protocol::Turn;

use super::template::Template;
use super::{Presence, Room};
use crate::games::{ViewPart, Viewer};
use crate::patch::Ops;
use crate::{Id, Time};

/// This stands in the message's text where the parts of a view belong. Only the outcome follows it,
/// so its last occurrence is not in anyone's name.
const NO_VIEW: &str = r#""view":null"#;

/// One viewer's `room` message, as JSON. It is cheap to clone.
#[derive(Clone)]
pub struct Snapshot {
    shared: Arc<Shared>,
    /// Without this, no part of a view is shown.
    own: Option<Arc<Own>>,
}

/// In a game with secrets, what is one viewer's alone.
struct Own {
    view: ViewPart,
    /// An outside game has this. It is an object with the field `scene`.
    scene: Option<ViewPart>,
}

struct Shared {
    /// The message. In a game with secrets it has no view.
    message: String,
    view: Vec<ViewPart>,
    /// The last state that this was compared with, and the difference.
    compared: Mutex<Option<(Weak<Shared>, Ops)>>,
}

impl Room {
    /// The `room` message for all who see no seat's secrets. Most of it is kept for the next call, so
    /// always pass the room's one `Presence`, and say when [names change](Room::note_names_changed).
    pub fn snapshot(
        &self,
        presence: &Presence,
        name_of: impl Fn(Id) -> String,
        now: Time,
    ) -> Snapshot {
        let make = || Arc::new(Template::of(self.state_without_view(presence, name_of, now)));
        // The time left of a pause is in the template, which then cannot be kept.
        let template = match self.resumes_at() {
            Some(_) => make(),
            None => self.template.get_or(presence.changes(), make),
        };
        let mut snapshot = self.snapshot_of(&template, &self.to_move(now), self.viewer(None));
        snapshot.own.take_if(|_| self.is_hidden());
        snapshot
    }

    /// Makes the next [`Room::snapshot`] ask for people's names again.
    pub fn note_names_changed(&mut self) {
        self.template.clear();
    }

    /// Adds a seat's secrets to a [`Room::snapshot`] that was made since the room last changed.
    pub fn with_secrets(&self, snapshot: &Snapshot, secret_seat: usize) -> Snapshot {
        Snapshot {
            shared: snapshot.shared.clone(),
            own: self.own_part(self.viewer(Some(secret_seat))),
        }
    }

    pub(super) fn snapshot_of(
        &self,
        template: &Template,
        to_move: &[Turn],
        viewer: Viewer,
    ) -> Snapshot {
        let own = self.own_part(viewer);
        let (view, parts) = match &self.current {
            Some(current) if own.is_some() => (None, current.game.shared_parts(viewer.over)),
            _ => (self.view(viewer), Vec::new()),
        };
        Snapshot::new(template.fill(self.seq, to_move, view.as_ref()), parts, own)
    }

    fn own_part(&self, viewer: Viewer) -> Option<Arc<Own>> {
        let current = self.current.as_ref().filter(|_| self.rules.secrets)?;
        Some(Arc::new(Own { view: current.game.own_part(viewer), scene: self.scene(viewer) }))
    }
}

impl Snapshot {
    fn new(message: String, view: Vec<ViewPart>, own: Option<Arc<Own>>) -> Self {
        Self { shared: Arc::new(Shared { message, view, compared: Mutex::default() }), own }
    }

    /// A message that was encoded elsewhere.
    pub fn from_json(message: String) -> Self {
        Self::new(message, Vec::new(), None)
    }

    /// About how many bytes the whole message has.
    pub fn size(&self) -> usize {
        self.shared.message.len() + self.parts().chain(self.scene()).map(str::len).sum::<usize>()
    }

    /// The whole message.
    pub fn json(&self) -> Cow<'_, str> {
        let message = &self.shared.message;
        let Some((head, tail)) = self.own.as_ref().and_then(|_| message.rsplit_once(NO_VIEW))
        else {
            return message.into();
        };
        let view = self.parts().filter_map(fields_of).collect::<Vec<_>>().join(",");
        let scene = self.scene().and_then(fields_of).map_or(["", ""], |field| [",", field]);
        [head, r#""view":{"#, &view, "}", scene[0], scene[1], tail].concat().into()
    }

    /// The JSON array of RFC 6902 operations that turns an earlier message into this one, or `None`
    /// if the two cannot be compared. It holds nothing that this message does not.
    pub fn ops_since(&self, earlier: &Self) -> Option<String> {
        let is_hidden = self.own.is_none() && !self.shared.view.is_empty();
        if is_hidden || self.parts().count() != earlier.parts().count() {
            return None;
        }
        let mut ops = self.shared.ops_since(&earlier.shared)?;
        if let Some((old, new)) = earlier.own.as_ref().zip(self.own.as_ref()) {
            ops.compare_fields("/view", &old.view, &new.view)?;
            ops.compare_fields("", earlier.scene().unwrap_or("{}"), self.scene().unwrap_or("{}"))?;
        }
        Some(ops.into_json())
    }

    fn parts(&self) -> impl Iterator<Item = &str> {
        self.shared.view.iter().chain(self.own.iter().map(|own| &own.view)).map(|part| &**part)
    }

    fn scene(&self) -> Option<&str> {
        self.own.as_ref()?.scene.as_deref()
    }
}

/// The text between an object's braces, unless it is empty.
fn fields_of(object: &str) -> Option<&str> {
    object.strip_prefix('{')?.strip_suffix('}').filter(|fields| !fields.is_empty())
}

impl Shared {
    fn ops_since(&self, earlier: &Arc<Self>) -> Option<Ops> {
        let mut compared = self.compared.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((with, ops)) = &*compared
            && with.as_ptr() == Arc::as_ptr(earlier)
        {
            return Some(ops.clone());
        }
        let mut ops = Ops::default();
        ops.compare_fields("", &earlier.message, &self.message)?;
        for (old, new) in earlier.view.iter().zip(&self.view) {
            if !Arc::ptr_eq(old, new) {
                ops.compare_fields("/view", old, new)?;
            }
        }
        *compared = Some((Arc::downgrade(earlier), ops.clone()));
        Some(ops)
    }
}

impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        self.json() == other.json()
    }
}

impl std::fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.json())
    }
}
