//! A set of pins, and whether it is a split.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Pairs of pins that one ball can take together without crossing a gap.
const NEIGHBOURS: [(u8, u8); 12] = [
    (2, 4),
    (2, 5),
    (3, 5),
    (3, 6),
    (4, 7),
    (4, 8),
    (5, 8),
    (5, 9),
    (6, 9),
    (6, 10),
    (2, 8),
    (3, 9),
];

/// Each pin that has a row behind it, and the two that stand side by side just behind it.
const AHEAD_OF: [(u8, u8, u8); 6] =
    [(1, 2, 3), (2, 4, 5), (3, 5, 6), (4, 7, 8), (5, 8, 9), (6, 9, 10)];

/// Some of the ten pins. On the wire it is a list of their numbers.
///
/// ```
/// use turnhall_protocol::bowling::Pins;
///
/// let leave = Pins::try_from(vec![7, 10])?;
/// assert!(leave.is_split());
/// assert_eq!(leave.to_string(), "7-10");
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
#[schemars(extend("items" = {"type": "integer", "minimum": 1, "maximum": 10}))]
#[schemars(extend("uniqueItems" = true))]
pub struct Pins(u16);

impl Pins {
    /// No pins.
    pub const NONE: Self = Self(0);
    /// A full rack.
    pub const ALL: Self = Self(0x3ff);

    /// The pins whose bits are set, with pin 1 as the lowest. Higher bits are dropped.
    pub fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// One bit for each pin, with pin 1 as the lowest.
    pub fn bits(self) -> u16 {
        self.0
    }

    /// How many pins there are.
    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether the pin of this number is among them.
    pub fn contains(self, pin: u8) -> bool {
        self.0 & bit(pin) != 0
    }

    /// The pins' numbers, in order.
    pub fn numbers(self) -> impl Iterator<Item = u8> {
        (1..=10).filter(move |&pin| self.contains(pin))
    }

    /// These pins, less the others.
    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Whether, as a first ball's leave, these are a split: the head pin is down, and they stand
    /// in two or more groups, or the pin just ahead of two neighbours is down.
    pub fn is_split(self) -> bool {
        let Some(first) = self.numbers().next().filter(|&pin| pin != 1) else { return false };
        let mut group = bit(first);
        for _ in 1..self.count() {
            for pair in NEIGHBOURS.map(|(a, b)| bit(a) | bit(b)) {
                if self.0 & pair == pair && group & pair != 0 {
                    group |= pair;
                }
            }
        }
        let is_gap = |(ahead, a, b)| !self.contains(ahead) && self.contains(a) && self.contains(b);
        group != self.0 || AHEAD_OF.into_iter().any(is_gap)
    }
}

fn bit(pin: u8) -> u16 {
    if (1..=10).contains(&pin) { 1 << (pin - 1) } else { 0 }
}

impl TryFrom<Vec<u8>> for Pins {
    type Error = String;

    fn try_from(numbers: Vec<u8>) -> Result<Self, String> {
        numbers.into_iter().try_fold(Self::NONE, |pins, pin| match bit(pin) {
            0 => Err(format!("there is no pin {pin}; they are numbered 1 to 10")),
            _ if pins.contains(pin) => Err(format!("pin {pin} is named twice")),
            bit => Ok(Self(pins.0 | bit)),
        })
    }
}

impl From<Pins> for Vec<u8> {
    fn from(pins: Pins) -> Self {
        pins.numbers().collect()
    }
}

impl std::fmt::Display for Pins {
    /// As bowlers name a leave: `3-6-10`.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let numbers: Vec<String> = self.numbers().map(|pin| pin.to_string()).collect();
        f.pad(&numbers.join("-"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_the_1023_leaves_459_are_splits() {
        assert_eq!((1..1024).filter(|&bits| Pins::from_bits(bits).is_split()).count(), 459);
    }

    #[test]
    fn well_known_leaves_are_told_apart() {
        let is_split = |pins: &[u8]| Pins::try_from(pins.to_vec()).unwrap().is_split();
        assert!(is_split(&[7, 10]) && is_split(&[3, 10]) && is_split(&[5, 6]));
        assert!(is_split(&[4, 5, 8]) && is_split(&[5, 6, 9]) && is_split(&[2, 3, 5]));
        assert!(!is_split(&[2, 4, 5]) && !is_split(&[3, 5, 6, 9]));
        assert!(!is_split(&[1, 2, 10]) && !is_split(&[2, 8]) && !is_split(&[6, 10]));
    }

    #[test]
    fn a_pin_out_of_range_or_named_twice_is_refused() {
        assert!(Pins::try_from(vec![0]).unwrap_err().contains("no pin 0"));
        assert!(Pins::try_from(vec![11]).unwrap_err().contains("no pin 11"));
        assert!(Pins::try_from(vec![7, 7]).unwrap_err().contains("twice"));
    }
}
