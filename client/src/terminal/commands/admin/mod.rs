//! `turnhall admin`: what a server's host can do from a terminal.

mod client;

use std::path::PathBuf;

use clap::{Args, Subcommand};
use turnhall_protocol::admin::{self, Announce, Close, DeskKey, Person, Rename, Reply, Request};
use turnhall_protocol::build;

use self::client::AdminClient;
use crate::terminal::commands::{rooms, tournaments, transfer};
use crate::terminal::connect::Flags;
use crate::terminal::connect::flags::Format;
use crate::terminal::room::people;
use crate::terminal::ui::console::{agrees, can_ask, print, warn};
use crate::terminal::ui::text::fit;
use crate::terminal::ui::{Failure, date};
use crate::{Error, older};

#[derive(Args)]
pub struct Admin {
    /// The server's data directory, which holds the host token
    /// [default: $TURNHALL_HOST_TOKEN itself, or $TURNHALL_DATA, or the server's default]
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(subcommand)]
    command: AdminCommand,
}

#[derive(Subcommand)]
enum AdminCommand {
    /// Print a one-time link to the host's desk, which does all of this in a browser
    Desk,
    /// List the rooms, private ones too
    Rooms(Format),
    /// List the tournaments that have not finished, private ones too
    Tournaments(Format),
    /// List the players and guests, newest first
    Players {
        /// Part of a name, or the end of an id
        search: Option<String>,
        #[command(flatten)]
        format: Format,
    },
    /// Show a line to everyone who is connected
    Announce {
        /// What to say
        #[arg(required = true)]
        text: Vec<String>,
    },
    /// Abandon a room's match, put everyone out and close it; or end a tournament
    Close {
        /// The room's or tournament's code
        code: String,
    },
    /// Put a player out of every room and off the standings, and refuse their tokens
    Ban(Who),
    /// Lift a ban
    Unban(Who),
    /// Give a player or a guest a name that they cannot change
    Rename {
        #[command(flatten)]
        who: Who,
        /// The name to give
        new_name: String,
    },
    /// Print a one-time code for a player who has lost their token
    Code(Who),
    /// Take the names of a player and their guests out of the records, for good
    Erase {
        #[command(flatten)]
        who: Who,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
}

#[derive(Args)]
struct Who {
    /// Their id, tag or whole name
    player: String,
}

impl Admin {
    pub async fn run(&self, flags: &Flags) -> Result<(), Failure> {
        let host = AdminClient::new(flags, self.data.as_deref())?;
        let (request, done) = match &self.command {
            AdminCommand::Desk => {
                older::require(&host.api, "host's desk").await?;
                let Reply::DeskKey(DeskKey { key, .. }) = host.ask(Request::DeskKey).await? else {
                    return Err(Error::NotUnderstood.into());
                };
                return print([host.api.address.link(&format!("host#key={key}"))]);
            }
            AdminCommand::Rooms(format) => {
                return format.print(&host.rooms().await?, |it| rooms::draw(it, &[]));
            }
            AdminCommand::Tournaments(format) => {
                return format.print(&host.tournaments().await?, tournaments::draw);
            }
            AdminCommand::Players { search, format } => {
                return format.print(&host.players(search.as_deref()).await?, draw_players);
            }
            AdminCommand::Announce { text } => {
                (Request::Announce(build!(Announce { text: text.join(" ") })), "Announced.".into())
            }
            AdminCommand::Close { code } => (
                Request::Close(build!(Close { room: code.clone() })),
                format!("Closed room {}.", code.to_uppercase()),
            ),
            AdminCommand::Ban(who) => {
                let person = host.find(&who.player).await?;
                (Request::Ban(about(&person)), format!("Banned {}.", person.label()))
            }
            AdminCommand::Unban(who) => {
                let person = host.find(&who.player).await?;
                (Request::Unban(about(&person)), format!("Unbanned {}.", person.label()))
            }
            AdminCommand::Rename { who, new_name } => {
                let person = host.find(&who.player).await?;
                let done = format!("Renamed {} to {new_name}.", person.label());
                let rename = build!(Rename { player: person.id, name: new_name.clone() });
                (Request::Rename(rename), done)
            }
            AdminCommand::Code(who) => {
                let person = host.find(&who.player).await?;
                let Reply::Code(code) = host.ask(Request::Code(about(&person))).await? else {
                    return Err(Error::NotUnderstood.into());
                };
                return transfer::print_code(&code, &person.label(), &host.api.address);
            }
            AdminCommand::Erase { who, yes } => {
                let person = host.find(&who.player).await?;
                if !yes {
                    confirm_erasing(&person.label())?;
                }
                (Request::Erase(about(&person)), format!("Erased {}.", person.label()))
            }
        };
        host.ask(request).await?;
        print([done])
    }
}

fn about(person: &people::Person) -> admin::Who {
    build!(admin::Who { player: person.id.clone() })
}

fn confirm_erasing(who: &str) -> Result<(), Failure> {
    warn(&format!("{who} and their guests will lose their names and tokens. It cannot be undone."));
    if !can_ask() {
        return Err("Nothing was erased. Add --yes to go ahead.".into());
    }
    if agrees("Erase them")? { Ok(()) } else { Err("Nothing was erased.".into()) }
}

fn draw_players(people: &[Person]) -> Vec<String> {
    if people.is_empty() {
        return vec!["No players are listed.".into()];
    }
    let row = |[tag, name, id, since, note]: [&str; 5]| {
        format!("{tag:4}  {}  {id:26}  {since:16}  {note}", fit(name, 20)).trim_end().to_owned()
    };
    let rows = people.iter().map(|person| {
        let note = match person {
            Person { banned: true, .. } => "banned",
            Person { guest_of: Some(_), .. } => "guest",
            Person { online: true, .. } => "online",
            _ => "",
        };
        row([&person.tag, &person.name, &person.id, &date::to_the_minute(person.since), note])
    });
    [row(["TAG", "NAME", "ID", "SINCE", ""])].into_iter().chain(rows).collect()
}
