//! The permanent id of a player, a room or a match.

use rand::RngExt;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ulid::Ulid;

use crate::{Rng, Time};

/// A time followed by 80 random bits. It cannot be guessed, yet ids made together sort together,
/// which keeps a store's new rows on few pages.
// It is kept in halves, since a 128-bit number would pad every struct and task that holds one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id((u64, u64));

impl Id {
    /// A new id.
    pub fn new(now: Time, rng: &mut Rng) -> Self {
        Self(Ulid::from_parts(now, rng.random()).into())
    }

    /// Reads an id, if the text is one.
    pub fn parse(text: &str) -> Option<Self> {
        Ulid::from_string(text).ok().map(|ulid| Self(ulid.into()))
    }

    /// When it was made.
    pub fn time(self) -> Time {
        self.ulid().timestamp_ms()
    }

    /// Its last few characters, which are enough to tell two people of the same name apart.
    pub fn tag(self) -> String {
        self.to_string().split_off(ulid::ULID_LEN - 4)
    }

    pub(crate) fn is(self, text: &str) -> bool {
        Self::parse(text) == Some(self)
    }

    fn ulid(self) -> Ulid {
        self.0.into()
    }
}

impl std::fmt::Display for Id {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.ulid().array_to_str(&mut [0; ulid::ULID_LEN]))
    }
}

impl std::fmt::Debug for Id {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{self}")
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.ulid().array_to_str(&mut [0; ulid::ULID_LEN]))
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse(&text).ok_or_else(|| serde::de::Error::custom("not an id"))
    }
}
