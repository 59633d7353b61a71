//! The flags that describe a new room, which `new` and `bot` share.

use clap::Args;
use serde_json::{Map, Value};
use turnhall_protocol::{Create, build};

use crate::terminal::games::catalogue::{Catalogue, PAUSE, pause_seconds};

#[derive(Args)]
pub struct RoomFlags {
    /// How many play; the match starts when all are seated [default: 2, or you, guests and bots]
    #[arg(long, value_name = "N")]
    seats: Option<usize>,
    /// The time allowed for each turn, or in words each hand [default: no clock]
    #[arg(long, value_name = "SECONDS")]
    turn_seconds: Option<u32>,
    /// Set one of the game's options, which `turnhall games` lists; repeat it for more
    #[arg(long = "option", value_name = "NAME=VALUE")]
    options: Vec<String>,
    /// For bowling: lane, which is simulated, or scorekeeper, for a real alley [default: lane]
    #[arg(long)]
    mode: Option<String>,
    /// For words: how many hands are dealt, 1 to 20 [default: 3, or 1 alone]
    #[arg(long, value_name = "N")]
    rounds: Option<usize>,
    /// For words: the letters in a hand, 3 to 12 [default: 7]
    #[arg(long, value_name = "N")]
    hand_size: Option<usize>,
    /// For words: the pause between rounds, 0 to 120 [default: 10 with a clock, or else none]
    #[arg(long, value_name = "SECONDS")]
    pause_seconds: Option<u32>,
}

impl RoomFlags {
    pub fn has_seats(&self) -> bool {
        self.seats.is_some()
    }

    /// `here` is how many will be seated at once, if that should decide the number of seats.
    pub fn create(
        &self,
        games: &Catalogue,
        game: &str,
        here: Option<usize>,
    ) -> Result<Create, String> {
        let game = games.resolve(game);
        let least = games.find(&game).map_or(1, |game| game.seats[0]);
        let seats = self.seats.or(here.map(|here| here.max(least)));
        if let Some((seats, here)) = seats.zip(here).filter(|(seats, here)| seats < here) {
            return Err(format!("That makes {here} players, but --seats is {seats}."));
        }
        let pause = pause_seconds(&game, self.turn_seconds);
        let flags = [
            ("mode", self.mode.as_ref().map(|mode| mode.to_lowercase().into())),
            ("rounds", self.rounds.map(Value::from)),
            ("hand_size", self.hand_size.map(Value::from)),
            (PAUSE, pause.map(Value::from)),
        ];
        let flags = flags.into_iter().filter_map(|(name, value)| Some(Ok((name.into(), value?))));
        // Read as an option, it is refused for a server that would ignore it.
        let chosen_pause = self.pause_seconds.map(|seconds| format!("{PAUSE}={seconds}"));
        let typed = chosen_pause.iter().chain(&self.options).map(|it| games.read_option(&game, it));
        let options: Map<_, _> = flags.chain(typed).collect::<Result<_, _>>()?;
        let options = (!options.is_empty()).then(|| options.into());
        Ok(build!(Create { game, seats, options, turn_seconds: self.turn_seconds }))
    }
}
