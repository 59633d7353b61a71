//! The client of the admin API: where the host token comes from, and where it may be sent.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use turnhall_protocol::admin::{self, ListPlayers, ListRooms, Reply, Request, TOKEN_FILE};
use turnhall_protocol::tournament::TournamentListing;
use turnhall_protocol::{Listing, build};

use crate::paging::fetch_all;
use crate::terminal::connect::Flags;
use crate::terminal::connect::flags::variable;
use crate::terminal::room::people::{self, Person};
use crate::terminal::ui::Failure;
use crate::terminal::ui::text::listed_briefly;
use crate::{Address, Api, Error};

const MAX_PAGES: usize = 5000;

pub struct AdminClient {
    pub api: Api,
    token: String,
}

impl AdminClient {
    /// Any server can be found or remembered, so the token goes only to one that the host named.
    pub fn new(flags: &Flags, data: Option<&Path>) -> Result<Self, Failure> {
        let address = flags.address()?.unwrap_or_else(Address::localhost);
        let token = match variable("TURNHALL_HOST_TOKEN").filter(|_| data.is_none()) {
            Some(token) => token,
            None => read_token(data)?,
        };
        Ok(Self { api: Api::new(address, flags.roots()?), token: token.trim().into() })
    }

    pub async fn ask(&self, request: Request) -> Result<Reply, Error> {
        self.api.admin(&self.token, &request).await
    }

    pub async fn rooms(&self) -> Result<Vec<Listing>, Error> {
        let fetch = |after| async move {
            match self.ask(Request::Rooms(build!(ListRooms { after }))).await? {
                Reply::Rooms(page) => Ok((page.rooms, page.next)),
                _ => Err(Error::NotUnderstood),
            }
        };
        fetch_all(MAX_PAGES, fetch).await
    }

    /// Those that have not finished.
    pub async fn tournaments(&self) -> Result<Vec<TournamentListing>, Error> {
        match self.ask(Request::Rooms(ListRooms::default())).await? {
            Reply::Rooms(page) => Ok(page.tournaments),
            _ => Err(Error::NotUnderstood),
        }
    }

    pub async fn players(&self, search: Option<&str>) -> Result<Vec<admin::Person>, Error> {
        let fetch = |after| async move {
            let list = build!(ListPlayers { search: search.map(Into::into), after });
            match self.ask(Request::Players(list)).await? {
                Reply::Players(page) => Ok((page.players, page.next)),
                _ => Err(Error::NotUnderstood),
            }
        };
        fetch_all(MAX_PAGES, fetch).await
    }

    pub async fn find(&self, typed: &str) -> Result<Person, Failure> {
        let similar = self.players(Some(typed.trim())).await?;
        let similar: Vec<_> = similar.iter().map(|it| Person::new(&it.id, &it.name)).collect();
        let labels: Vec<_> = similar.iter().map(Person::label).collect();
        let nobody = || match listed_briefly(labels.iter().map(String::as_str).collect()).as_str() {
            "" => format!("Nobody has the id, tag or name {typed}."),
            similar => {
                format!("Nobody has just the id, tag or name {typed}. Close to it: {similar}.")
            }
        };
        Ok(people::find(typed, similar)?.ok_or_else(nobody)?)
    }
}

fn read_token(data: Option<&Path>) -> Result<String, String> {
    let platform_default = || {
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(platform.data_dir().join("turnhall-server"))
    };
    let given = data.map(PathBuf::from).or_else(|| variable("TURNHALL_DATA").map(PathBuf::from));
    let advice = "Give the server's directory with --data, or set TURNHALL_HOST_TOKEN.";
    let directory = given.or_else(platform_default).ok_or(advice)?;
    let path = directory.join(TOKEN_FILE);
    std::fs::read_to_string(&path).map_err(|error| {
        format!("Cannot read the host token {}: {error}. {advice}", path.display())
    })
}
