//! The word game on the wire.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::catalogue::{GameInfo, GameOption};
use crate::{is_false, null_as_false};

/// The game's name.
pub const NAME: &str = "words";

/// The game as a lobby offers it.
pub fn info() -> GameInfo {
    let rounds = GameOption::number("rounds", "Rounds", 1..=20, 3);
    GameInfo {
        name: NAME.into(),
        title: "Words".into(),
        about: "The same letters for everyone. Up to 40 play.".into(),
        seats: [1, 40],
        bots: true,
        secrets: true,
        heats: true,
        options: vec![
            GameOption { default_alone: Some(1.into()), ..rounds },
            GameOption::number("hand_size", "Letters", 3..=12, 7),
            GameOption::number("pause_seconds", "Seconds between rounds", 0..=120, 0),
        ],
    }
}

/// A words room's options.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WordsOptions")]
#[non_exhaustive]
pub struct Options {
    /// 1 to 20. If absent, 3, or 1 for someone playing alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<usize>,
    /// 3 to 12 letters; 7 if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand_size: Option<usize>,
    /// 0 to 120: how long the next hand waits after each round. If absent, it is dealt at once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pause_seconds: Option<u32>,
}

/// A word, or the end of the hand. Exactly one field is set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WordsAction")]
#[schemars(transform = crate::forms::one_of("word | done"))]
#[non_exhaustive]
pub struct Action {
    /// A word to spell from the letters left, in any letter case. Accents are ignored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
    /// Ends the hand.
    #[serde(default, deserialize_with = "null_as_false", skip_serializing_if = "is_false")]
    pub done: bool,
}

/// The match as one viewer may see it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WordsView")]
#[non_exhaustive]
pub struct View {
    /// The round being played, or the last one, from 1.
    pub round: usize,
    /// How many rounds the match has.
    pub rounds: usize,
    /// The letters that everyone was dealt this round.
    pub hand: String,
    /// What each letter of `hand` is worth. A word scores their sum times its length.
    pub values: Vec<u32>,
    /// What a word that uses the whole hand earns on top.
    pub bonus: u32,
    /// The viewer's unused letters; absent for spectators.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub letters: Option<String>,
    /// The viewer's words this round; absent for spectators.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub words: Option<Vec<Word>>,
    /// The viewer's total, this round included; absent for spectators.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub running_total: Option<u32>,
    /// Only in a replay, while a round is open: each seat's words so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spelled: Option<Vec<Vec<Word>>>,
    /// How far each seat has got this round.
    pub progress: Vec<Progress>,
    /// Each seat's total over the finished rounds.
    pub totals: Vec<u32>,
    /// Each seat's place by those totals, with ties as 1, 1, 3, and those who are out last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<usize>,
    /// The finished rounds, with everyone's words.
    pub finished: Vec<Round>,
}

/// A word that was accepted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Word {
    /// The word, in lower case.
    pub word: String,
    /// Its score, with any bonus.
    pub score: u32,
}

/// All that others learn of a seat until the round ends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WordsProgress")]
#[non_exhaustive]
pub struct Progress {
    /// How many words it has played.
    pub words: usize,
    /// Whether it has finished the hand.
    pub done: bool,
}

/// A finished round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WordsRound")]
#[non_exhaustive]
pub struct Round {
    /// The letters dealt.
    pub hand: String,
    /// What each seat played.
    pub plays: Vec<Sequence>,
    /// The best that could be played.
    pub best: Sequence,
}

/// The words played from one hand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "WordsSequence")]
#[non_exhaustive]
pub struct Sequence {
    /// The words, in order.
    pub words: Vec<Word>,
    /// Their scores added up.
    pub score: u32,
    /// Whether the clock ended the hand.
    #[serde(default, skip_serializing_if = "is_false")]
    pub timed_out: bool,
}
