//! `turnhall history`: finished matches, as a table, JSON or CSV.

use std::num::NonZeroUsize;

use clap::Args;
use turnhall_protocol::history::{self as wire, PastMatch, PastSeat};
use turnhall_protocol::{Reason, bowling, build};

use super::{csv, lookup};
use crate::terminal::connect::{Flags, login};
use crate::terminal::games::{self, Catalogue};
use crate::terminal::ui::console::{print, print_json, warn, write};
use crate::terminal::ui::text::{COLUMNS, bracketed, fit, listed, shortened, wrapped};
use crate::terminal::ui::{Failure, date};
use crate::{Api, Search};

/// Each match takes two lines, so this leaves the newest in sight on a small terminal.
const DEFAULT_LIMIT: usize = 10;
/// This keeps a row within 80 columns.
const RESULT_WIDTH: usize = 48;
const NAME_WIDTH: usize = 20;

#[derive(Args)]
pub struct History {
    /// Only this game
    #[arg(long)]
    game: Option<String>,
    /// Someone else's matches
    #[arg(long, value_name = "NAME|TAG|ID")]
    player: Option<String>,
    /// Everyone's matches
    #[arg(long, conflicts_with = "player")]
    all: bool,
    /// Only those that ended from then on: today, yesterday, 2026-12-31 or "2026-12-31 18:00"
    #[arg(long, value_name = "WHEN", value_parser = date::read)]
    since: Option<u64>,
    /// How many to list, newest first, or "none" for no limit [default: 10, or none with --since,
    /// --json or --csv]
    #[arg(long, value_name = "N", value_parser = limit)]
    limit: Option<usize>,
    /// Print a JSON object on each line
    #[arg(long)]
    json: bool,
    /// Print CSV for a spreadsheet, with a row for each seat
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

fn limit(typed: &str) -> Result<usize, &'static str> {
    match typed {
        "none" | "all" => Ok(usize::MAX),
        _ => typed.parse().map(NonZeroUsize::get).map_err(|_| "expected a number from 1, or none"),
    }
}

impl History {
    pub async fn run(&self, flags: &Flags) -> Result<(), Failure> {
        if self.all {
            return self.list(&login::public_api(flags).await?, None).await;
        }
        let login::SignedIn { client, api, .. } = login::sign_in(flags, None).await?;
        let player = match &self.player {
            Some(typed) => lookup::id_of(&api, typed).await?,
            None => client.welcome().player.clone(),
        };
        self.list(&api, Some(player)).await
    }

    /// Prints each page as it comes, so that a long history is never held whole.
    async fn list(&self, api: &Api, player: Option<String>) -> Result<(), Failure> {
        let is_table = !self.json && !self.csv;
        let is_brief = is_table && self.since.is_none();
        let mut left = self.limit.unwrap_or(if is_brief { DEFAULT_LIMIT } else { usize::MAX });
        let mut search = build!(Search { player });
        if let Some(typed) = &self.game {
            search.game = Some(Catalogue::fetch(api).await.resolve(typed));
        }
        let mut page = self.page(api, &search).await?;
        if self.csv {
            write(csv::HEAD.as_bytes())?;
        } else if is_table && page.matches.is_empty() {
            let advice =
                if self.all || self.player.is_some() { "" } else { " --all lists everyone's." };
            let fit = if self.game.is_some() || self.since.is_some() { " fit that" } else { "" };
            return print([format!("No finished matches{fit}.{advice}")]);
        }
        loop {
            let (shown, rest) = page.matches.split_at(left.min(page.matches.len()));
            self.show(shown)?;
            left -= shown.len();
            if left == 0 && (!rest.is_empty() || page.next.is_some()) {
                warn("There are older matches: --limit N lists more, and --limit none all.");
            }
            if left == 0 || shown.is_empty() || page.next.is_none() {
                return Ok(());
            }
            search.after = page.next;
            page = self.page(api, &search).await?;
        }
    }

    async fn page(&self, api: &Api, search: &Search) -> Result<wire::History, Failure> {
        let mut page = api.history(search).await?;
        page.matches.retain(|past| self.since.is_none_or(|since| past.ended_at >= since));
        // One match under a wrong date does not end the list, but a whole page does.
        page.next.take_if(|_| page.matches.is_empty());
        Ok(page)
    }

    fn show(&self, matches: &[PastMatch]) -> Result<(), Failure> {
        if self.csv {
            write(&csv::rows(matches).map_err(Failure::Output)?)
        } else if self.json {
            print_json(matches)
        } else {
            let how = |past: &PastMatch| format!("{:18}turnhall replay {}", "", past.id);
            let lines = |past| {
                [row(past, RESULT_WIDTH)].into_iter().chain(bowlers(past)).chain([how(past)])
            };
            print(matches.iter().flat_map(lines))
        }
    }
}

/// Lists everyone on a sheet, which has more bowlers than its row has room for.
fn bowlers(past: &PastMatch) -> Vec<String> {
    let mut seats = Vec::from_iter(past.seats.iter().filter(|_| past.game == bowling::NAME));
    seats.sort_by_key(|seat| seat.place);
    let score = |seat: &&PastSeat| {
        format!("{} {}", shortened(&seat.name, NAME_WIDTH), seat.score.unwrap_or_default())
    };
    if seats.len() > 2 {
        wrapped(&" ".repeat(18), seats.iter().map(score), COLUMNS)
    } else {
        Vec::new()
    }
}

pub fn row(past: &PastMatch, result_width: usize) -> String {
    format!("{:16}  {}", date::to_the_minute(past.ended_at), undated_row(past, result_width))
}

pub fn undated_row(past: &PastMatch, result_width: usize) -> String {
    let game = fit(past.mode.as_ref().unwrap_or(&past.game), 11);
    let last_out = past.seats.iter().filter(|it| it.forfeit.is_some()).min_by_key(|it| it.place);
    let reason = match past.reason {
        Reason::Resigned => Some(games::forfeit_note(last_out.and_then(|seat| seat.forfeit))),
        Reason::Timeout => Some("on time"),
        Reason::Unfinished => Some("unfinished"),
        _ => None,
    };
    let notes = bracketed([reason, past.private.then_some("private")], ", ");
    let result = shortened(&result(past), result_width.saturating_sub(notes.len()));
    format!("{game}  {result}{notes}")
}

/// Writes `Ada 180 beat Bob 150`, or `Ada and Bob drew`.
fn result(past: &PastMatch) -> String {
    let mut seats: Vec<_> = past.seats.iter().collect();
    seats.sort_by_key(|seat| seat.place);
    let (first, rest) = seats.split_at(seats.partition_point(|seat| seat.place == 1));
    let names = |seats: &[&PastSeat]| {
        listed(seats.iter().map(|seat| {
            let shares_name = past.seats.iter().filter(|it| it.name == seat.name).count() > 1;
            let tag = seat.tag.as_ref().filter(|_| shares_name).map(|tag| format!(" ({tag})"));
            let score = seat.score.map(|score| format!(" {score}"));
            [Some(shortened(&seat.name, NAME_WIDTH)), tag, score]
                .into_iter()
                .flatten()
                .collect::<String>()
        }))
    };
    match (first.len(), rest.len()) {
        _ if past.reason == Reason::Abandoned => format!("Abandoned: {}", names(&seats)),
        (0, _) | (1, 0) => names(&seats),
        (_, 0) => format!("{} drew", names(first)),
        _ => format!("{} beat {}", names(first), names(rest)),
    }
}
