//! How a program's matches went.

use std::collections::BTreeSet;

use serde_json::json;
use turnhall_protocol::{Outcome, build};

use crate::terminal::ui::Failure;
use crate::terminal::ui::console::{print, print_json};
use crate::terminal::ui::text::counted;
use crate::{Api, Search};

/// A match that is played alone is no win, draw or loss.
#[derive(Default)]
pub struct Tally {
    ids: BTreeSet<String>,
    wins: usize,
    draws: usize,
    losses: usize,
}

impl Tally {
    pub fn add(&mut self, id: String, Outcome { places, .. }: &Outcome, seat: usize) {
        match places.get(seat) {
            _ if !self.ids.insert(id) || places.len() < 2 => {}
            _ if places.iter().all(|&place| place == 1) => self.draws += 1,
            Some(1) => self.wins += 1,
            _ => self.losses += 1,
        }
    }

    pub fn matches(&self) -> u32 {
        self.ids.len() as u32
    }

    pub fn results(&self) -> Option<String> {
        let Self { wins, draws, losses, .. } = *self;
        let lost = if losses == 1 { "loss" } else { "losses" };
        (wins + draws + losses > 0).then(|| {
            format!("{}, {}, {losses} {lost}", counted(wins, "win"), counted(draws, "draw"))
        })
    }

    pub async fn print(&self, api: &Api, player: &str, as_json: bool) -> Result<(), Failure> {
        let (Self { wins, draws, losses, .. }, matches) = (self, self.matches());
        let average = self.average(api, player).await.map(|it| (it * 10.0).round() / 10.0);
        if as_json {
            return print_json([
                json!({"matches": matches, "wins": wins, "draws": draws, "losses": losses, "average": average}),
            ]);
        }
        let facts =
            self.results().into_iter().chain(average.map(|it| format!("average score {it:.1}")));
        let facts = facts.reduce(|a, b| format!("{a}; {b}")).unwrap_or("played".into());
        print([format!("{matches} {}: {facts}.", if matches == 1 { "match" } else { "matches" })])
    }

    /// A room's state has no score that is the same in every game, but history has.
    async fn average(&self, api: &Api, player: &str) -> Option<f64> {
        let (mut search, mut scores) = (build!(Search { player: Some(player.into()) }), Vec::new());
        while scores.len() < self.ids.len() {
            let page = api.history(&search).await.ok()?;
            for past in page.matches.iter().filter(|past| self.ids.contains(&past.id)) {
                scores.push(f64::from(
                    past.seats.iter().find(|it| it.player.as_deref() == Some(player))?.score?,
                ));
            }
            search.after = page.next;
            if search.after.is_none() || page.matches.last().map(|past| &past.id) < self.ids.first()
            {
                break;
            }
        }
        (!scores.is_empty()).then(|| scores.iter().sum::<f64>() / scores.len() as f64)
    }
}
