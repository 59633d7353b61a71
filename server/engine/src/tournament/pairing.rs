//! Some entrants meeting in one room, and how that came out.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Format;

/// A drawn knockout pairing plays this many more matches at most.
const DECIDERS: u32 = 2;

/// Some entrants meeting in one room, or one entrant with nobody to meet. It is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pairing {
    /// Its round, from 1.
    pub round: usize,
    /// Its place in the round. In a knockout, slots 0 and 1 lead to the next round's slot 0.
    pub slot: usize,
    /// The entrants, in the order of their seats.
    pub entrants: Vec<usize>,
    /// Whether these two have met before, since no Swiss round without a repeat was left.
    pub is_repeat: bool,
    /// How it came out, once it has.
    pub verdict: Option<Verdict>,
}

/// How a pairing came out. Each list is in the order of the seats. It is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// A round robin's odd one out, who gets no point.
    Rest,
    /// Nobody was there to be met, which is worth a win.
    Bye,
    /// The places of two who met. Level places in a knockout send the higher seed through.
    Places([usize; 2]),
    /// Which of two came, when at least one did not.
    Walkover([bool; 2]),
    /// The scores of a heat. Whoever was absent has none.
    Scores(Vec<Option<u32>>),
}

impl Format {
    /// The verdict on two who are to play so many `matches`, once their wins in those `played` decide it.
    pub fn verdict(self, matches: u32, played: u32, wins: [u32; 2]) -> Option<Verdict> {
        let places = match wins[0].cmp(&wins[1]) {
            _ if played < matches => return None,
            Ordering::Equal if self == Self::Knockout && played < matches + DECIDERS => {
                return None;
            }
            Ordering::Equal => [1, 1],
            Ordering::Greater => [1, 2],
            Ordering::Less => [2, 1],
        };
        Some(Verdict::Places(places))
    }
}

impl Pairing {
    pub(super) fn new(
        round: usize,
        slot: usize,
        entrants: Vec<usize>,
        verdict: Option<Verdict>,
    ) -> Self {
        Self { round, slot, entrants, is_repeat: false, verdict }
    }

    pub(super) fn is_unplayed(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Rest | Verdict::Bye))
    }

    pub(crate) fn was_missed_by(&self, entrant: usize) -> bool {
        match (&self.verdict, self.seat_of(entrant)) {
            (Some(Verdict::Walkover(came)), Some(seat)) => !came[seat],
            (Some(Verdict::Scores(scores)), Some(seat)) => scores[seat].is_none(),
            _ => false,
        }
    }

    /// An entrant's points from it, or in a heat their score.
    pub(super) fn points_of(&self, entrant: usize) -> f64 {
        let Some(seat) = self.seat_of(entrant) else { return 0.0 };
        match &self.verdict {
            None | Some(Verdict::Rest) => 0.0,
            Some(Verdict::Bye) => 1.0,
            Some(Verdict::Places(places)) => {
                f64::from(places[1 - seat].cmp(&places[seat]) as i8 + 1) / 2.0
            }
            Some(Verdict::Walkover(came)) => came[seat].into(),
            Some(Verdict::Scores(scores)) => scores[seat].unwrap_or(0).into(),
        }
    }

    pub(super) fn opponent_of(&self, entrant: usize) -> Option<usize> {
        self.entrants.iter().copied().find(|&other| other != entrant)
    }

    /// Refuses a verdict that does not fit, in a sentence.
    pub(super) fn check(&self, verdict: &Verdict, format: Format) -> Result<(), String> {
        let seats = self.entrants.len();
        match (format, verdict) {
            _ if self.is_unplayed() => {
                Err("That pairing has nothing to play, and so no result.".into())
            }
            (Format::Heats { .. }, Verdict::Scores(scores)) if scores.len() == seats => Ok(()),
            (Format::Heats { .. }, _) => Err(format!("That heat needs {seats} scores.")),
            (_, Verdict::Places([1, 1] | [1, 2] | [2, 1])) => Ok(()),
            (_, Verdict::Walkover(came)) if came.contains(&false) => Ok(()),
            _ => Err("The places of a pairing are 1 and 2, 2 and 1, 1 and 1, or 2 and 2 if neither came.".into()),
        }
    }

    fn seat_of(&self, entrant: usize) -> Option<usize> {
        self.entrants.iter().position(|&it| it == entrant)
    }
}
