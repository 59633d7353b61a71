//! `turnhall tournament`, which makes one, and `turnhall tournaments`, which lists them or shows one.

use clap::Args;
use serde_json::{Map, json};
use turnhall_protocol::tournament::{self as wire, CreateTournament, TournamentListing};
use turnhall_protocol::{Request, build};

use super::records::csv;
use super::rooms::phase_name;
use crate::paging::fetch_all;
use crate::terminal::connect::flags::Format;
use crate::terminal::connect::password::Pasted;
use crate::terminal::games::catalogue::{Catalogue, PAUSE, pause_seconds};
use crate::terminal::tournament::lines;
use crate::terminal::ui::console::{print, print_json, write};
use crate::terminal::ui::text::{fit, normalised};
use crate::terminal::ui::{Failure, date};
use crate::{Address, Api, Invitation};

const MAX_PAGES: usize = 200;

#[derive(Args)]
pub struct NewTournament {
    /// A game's name, such as ttt, bowling or words; `turnhall games` lists them
    game: String,
    /// swiss, round-robin, knockout, or heats for a game with a score
    #[arg(long, default_value = "swiss", value_parser = parse_format)]
    format: wire::Format,
    /// What to call it [default: the game's title]
    #[arg(long)]
    title: Option<String>,
    /// The rounds of a Swiss or of heats [default: enough to find a winner, or 3 of heats]
    #[arg(long, value_name = "N")]
    rounds: Option<usize>,
    /// How many matches each pairing plays [default: 1]
    #[arg(long, value_name = "N")]
    matches: Option<u32>,
    /// The most in one heat [default: 4]
    #[arg(long, value_name = "N")]
    seats: Option<usize>,
    /// The time allowed for each turn [default: a quick match's]
    #[arg(long, value_name = "SECONDS")]
    turn_seconds: Option<u32>,
    /// How long a pairing waits before the absent forfeit [default: 120]
    #[arg(long, value_name = "SECONDS")]
    show_up_seconds: Option<u32>,
    /// The break between rounds [default: 15]
    #[arg(long, value_name = "SECONDS")]
    break_seconds: Option<u32>,
    /// Set one of the game's options, which `turnhall games` lists; repeat it for more
    #[arg(long = "option", value_name = "NAME=VALUE")]
    options: Vec<String>,
    /// Add it to the evening of this tournament of yours, with the same entrants and an overall table
    #[arg(long, value_name = "CODE")]
    after: Option<Invitation>,
    /// Keep it out of lists, and give it a code too long to guess
    #[arg(long)]
    private: bool,
    /// Direct it without playing
    #[arg(long)]
    no_seat: bool,
}

#[derive(Args)]
pub struct Tournaments {
    /// Show this one's table and pairings, in place of the list
    #[arg(value_name = "CODE")]
    pub link: Option<Pasted<Invitation>>,
    #[command(flatten)]
    format: Format,
    /// Print its table as CSV for a spreadsheet
    #[arg(long, conflicts_with = "json", requires = "link")]
    csv: bool,
}

fn parse_format(typed: &str) -> Result<wire::Format, &'static str> {
    let format = serde_json::from_value(normalised(typed).into()).ok();
    format
        .filter(|&it| it != wire::Format::Unknown)
        .ok_or("The formats are swiss, round-robin, knockout and heats.")
}

impl NewTournament {
    pub fn request(&self, games: &Catalogue) -> Result<Request, String> {
        let game = games.resolve(&self.game);
        // Every match of a tournament has a clock, whatever its length.
        let pause = pause_seconds(&game, Some(0)).filter(|_| self.break_seconds != Some(0));
        let typed = self.options.iter().map(|typed| games.read_option(&game, typed));
        let options: Map<_, _> = pause
            .map(|it| Ok((PAUSE.into(), it.into())))
            .into_iter()
            .chain(typed)
            .collect::<Result<_, _>>()?;
        Ok(Request::CreateTournament(Box::new(build!(CreateTournament {
            game,
            format: self.format,
            title: self.title.clone(),
            options: (!options.is_empty()).then(|| options.into()),
            turn_seconds: self.turn_seconds,
            rounds: self.rounds,
            matches: self.matches,
            seats: self.seats,
            show_up_seconds: self.show_up_seconds,
            break_seconds: self.break_seconds,
            private: self.private,
            entered: Some(!self.no_seat),
            after: self.after.clone().map(|it| it.code),
        }))))
    }
}

impl Tournaments {
    pub async fn run(&self, api: &Api) -> Result<(), Failure> {
        let Some(link) = &self.link else {
            let fetch = |after: Option<String>| async move {
                api.tournaments(after.as_deref()).await.map(|page| (page.tournaments, page.next))
            };
            return self.format.print(&fetch_all(MAX_PAGES, fetch).await?, draw);
        };
        let state = api.tournament(&link.value.code).await?;
        if self.csv {
            return write(&csv::tournament(&state).map_err(Failure::Output)?);
        }
        if self.format.json {
            return print_json([json!(state)]);
        }
        print(
            [
                vec![lines::headline(&state)],
                lines::tables(&state, usize::MAX),
                rounds(&state, &api.address),
            ]
            .concat(),
        )
    }
}

fn rounds(state: &wire::TournamentState, address: &Address) -> Vec<String> {
    let mut text = Vec::new();
    for round in state.pairings.chunk_by(|a, b| a.round == b.round) {
        text.push(format!("Round {}:", round[0].round));
        for pairing in round {
            text.push(lines::pairing(state, pairing));
            text.extend(
                pairing
                    .matches
                    .iter()
                    .map(|id| format!("      {}", address.link(&format!("m/{id}")))),
            );
        }
    }
    text
}

pub fn draw(rows: &[TournamentListing]) -> Vec<String> {
    let line = |[code, made, game, format, phase, entrants, title]: [&str; 7]| {
        format!(
            "{code:5} {made:16}  {}  {format:11}  {phase:8}  {entrants:>4}  {}",
            fit(game, 11),
            fit(title, 14).trim_end()
        )
    };
    let row = |it: &TournamentListing| {
        let (made, entrants) = (date::to_the_minute(it.created_at), it.entrants.to_string());
        line([
            &it.code,
            &made,
            &it.game,
            lines::format_name(it.format),
            phase_name(it.phase),
            &entrants,
            &it.title,
        ])
    };
    match rows {
        [] => vec!["No tournaments are listed.".into()],
        _ => [line(["CODE", "MADE", "GAME", "FORMAT", "PHASE", "IN", "TITLE"])]
            .into_iter()
            .chain(rows.iter().map(row))
            .collect(),
    }
}
