//! A server's HTTP API: who it is, what it remembers, and its host's requests.

use std::time::Duration;

use data_encoding::BASE64;
use hyper::Request;
use hyper::body::Bytes;
use hyper::header::{AUTHORIZATION, CONTENT_TYPE, HOST};
use hyper::http::request::Builder;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::de::DeserializeOwned;
use turnhall_protocol::catalogue::{GameInfo, Games, WordList};
use turnhall_protocol::history::{History, Replay, Standings, TOKEN_HEADER};
use turnhall_protocol::tournament::{TournamentState, Tournaments};
use turnhall_protocol::{ErrorCode, ServerInfo, admin, build};

use crate::dial::{STEP_TIMEOUT, open};
use crate::recording::Page;
use crate::retry::Backoff;
use crate::{Address, Error, LinkError, Recording, Roots, http, older};

/// A server replays one match at a time, so an answer may have to wait for others.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(30);
/// A page is requested at most this many times while the server says to slow down.
const MAX_TRIES: usize = 5;
/// This is far above the longest match, which is twenty hands of words for forty people.
const MAX_REPLAY_BYTES: usize = 256 << 20;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

/// A server to ask over HTTP, with a connection for each call. It has no `Debug`, since it holds
/// secrets.
#[derive(Clone)]
#[non_exhaustive]
pub struct Api {
    /// The server.
    pub address: Address,
    /// Whose certificates to trust, if the address is encrypted.
    pub roots: Roots,
    /// The server's password, if it has one.
    pub password: Option<String>,
    /// A player's token, which adds their private matches to their own history.
    pub token: Option<String>,
}

/// Which finished matches to list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Search {
    /// The game whose matches to list, or `None` for every game.
    pub game: Option<String>,
    /// The public id of the player or guest whose matches to list, or `None` for everyone.
    pub player: Option<String>,
    /// The cursor of the page to fetch, which is the `next` of the page before.
    pub after: Option<String>,
}

impl Api {
    /// The server at an address, asked with no secrets.
    pub fn new(address: Address, roots: Roots) -> Self {
        Self { address, roots, password: None, token: None }
    }

    /// Asks the server who it is, and sends no secret. Any server can claim any id.
    pub async fn server_info(&self) -> Result<ServerInfo, Error> {
        Ok(self.send(Request::get("/api/server"), Bytes::new(), STEP_TIMEOUT).await?.0)
    }

    /// The games that the server has. Release 0.1.0 gives `not_found`.
    pub async fn games(&self) -> Result<Vec<GameInfo>, Error> {
        Ok(self.get_newer::<Games>("/api/games", "list of games").await?.games)
    }

    /// Every word that the server's word game takes. Release 0.1.0 gives `not_found`.
    pub async fn word_list(&self) -> Result<Vec<String>, Error> {
        Ok(self.get_newer::<WordList>("/api/words", "word list to fetch").await?.words)
    }

    /// A page of finished matches, newest first.
    pub async fn history(&self, Search { game, player, after }: &Search) -> Result<History, Error> {
        let query = [("game", game), ("player", player), ("after", after)];
        let path = path(&["matches"], &query.map(|(name, value)| (name, value.as_deref())));
        Ok(self.get(&path, self.token.as_deref()).await?.0)
    }

    /// A finished match with all of its states, of which there is at least one. For a long match in
    /// a large room, [`Api::recording`] needs far less memory.
    pub async fn replay(&self, id: &str) -> Result<Replay, Error> {
        let mut recording = self.recording(id).await?;
        let length = recording.length();
        let steps: Option<_> = (0..length).map(|number| recording.step(number)).collect();
        let steps = steps.ok_or(Error::NotUnderstood)?;
        Ok(build!(Replay { past: recording.past, steps, length }))
    }

    /// A finished match whose states are worked out as they are wanted. It has at least one.
    pub async fn recording(&self, id: &str) -> Result<Recording, Error> {
        let (mut recording, mut bytes) = (Recording::default(), 0);
        loop {
            let from = recording.length();
            let query = [("patches", Some("true")), ("from", Some(&*from.to_string()))];
            let (page, size) = self.get::<Page>(&path(&["matches", id], &query), None).await?;
            let next = page.next;
            recording.add(page);
            bytes += size;
            match next {
                _ if bytes > MAX_REPLAY_BYTES => return Err(self.unreachable(LinkError::TooLarge)),
                _ if recording.step(from).is_none() => return Err(Error::NotUnderstood),
                Some(next) if next != recording.length() => return Err(Error::NotUnderstood),
                Some(_) => {}
                None => return Ok(recording),
            }
        }
    }

    /// A page of a game's standings, or of those that one of its modes keeps apart.
    pub async fn standings(
        &self,
        game: &str,
        mode: Option<&str>,
        after: Option<&str>,
    ) -> Result<Standings, Error> {
        self.standings_by(game, mode, None, after).await
    }

    /// The same as [`Api::standings`], in the order of `rating`, which is the default, or `average`.
    pub async fn standings_by(
        &self,
        game: &str,
        mode: Option<&str>,
        order: Option<&str>,
        after: Option<&str>,
    ) -> Result<Standings, Error> {
        let query = [("mode", mode), ("order", order), ("after", after)];
        Ok(self.get(&path(&["standings", game], &query), None).await?.0)
    }

    /// A page of the tournaments that are not private, newest first. Release 0.1.0 gives `not_found`.
    pub async fn tournaments(&self, after: Option<&str>) -> Result<Tournaments, Error> {
        self.get_newer(&path(&["tournaments"], &[("after", after)]), "tournaments").await
    }

    /// A tournament, by its code or id, with the pairings of every round.
    pub async fn tournament(&self, name: &str) -> Result<TournamentState, Error> {
        self.get_newer(&path(&["tournaments", name], &[]), "tournaments").await
    }

    /// Makes a request of the server's host, once. It sends no secret but the host token.
    pub async fn admin(
        &self,
        host_token: &str,
        request: &admin::Request,
    ) -> Result<admin::Reply, Error> {
        let head = Request::post(admin::PATH)
            .header(AUTHORIZATION, format!("Bearer {host_token}"))
            .header(CONTENT_TYPE, "application/json");
        // Serialising a request cannot fail.
        let body = serde_json::to_vec(request).unwrap_or_default();
        Ok(self.send(head, body.into(), ANSWER_TIMEOUT).await?.0)
    }

    /// An older server answers a route that it lacks in plain text, as any other program might.
    async fn get_newer<T: DeserializeOwned>(&self, path: &str, feature: &str) -> Result<T, Error> {
        let answer = self.get(path, None).await;
        if matches!(answer, Err(Error::Unreachable { cause: LinkError::NotTurnhall, .. })) {
            older::require(self, feature).await?;
        }
        Ok(answer?.0)
    }

    async fn get<T: DeserializeOwned>(
        &self,
        path: &str,
        token: Option<&str>,
    ) -> Result<(T, usize), Error> {
        let once = async || {
            let basic =
                |password| format!("Basic {}", BASE64.encode(format!(":{password}").as_bytes()));
            let password = self.password.as_ref().map(|it| (AUTHORIZATION.as_str(), basic(it)));
            let headers = password.into_iter().chain(token.map(|it| (TOKEN_HEADER, it.into())));
            let head =
                headers.fold(Request::get(path), |head, (name, value)| head.header(name, value));
            self.send(head, Bytes::new(), ANSWER_TIMEOUT).await
        };
        let mut backoff = Backoff::new();
        for _ in 1..MAX_TRIES {
            match once().await {
                Err(Error::Refused(refusal)) if refusal.code == ErrorCode::RateLimited => {
                    tokio::time::sleep(backoff.pause_after(&refusal).ok_or(refusal)?).await;
                }
                result => return result,
            }
        }
        once().await
    }

    async fn send<T: DeserializeOwned>(
        &self,
        head: Builder,
        body: Bytes,
        time_limit: Duration,
    ) -> Result<(T, usize), Error> {
        let request = head.header(HOST, self.address.authority()).body(body.into());
        let request = request.map_err(|_| Error::Unsendable)?;
        let answer = async {
            let stream = open(&self.address, &self.roots).await?;
            let (status, body) = http::exchange(stream, request, time_limit).await?;
            Ok((http::read(status, &body)?, body.len()))
        };
        let (answer, size) = answer.await.map_err(|cause| self.unreachable(cause))?;
        Ok((answer?, size))
    }

    fn unreachable(&self, cause: LinkError) -> Error {
        Error::Unreachable { address: self.address.clone(), cause }
    }
}

fn path(segments: &[&str], query: &[(&str, Option<&str>)]) -> String {
    let escaped = |text: &str| utf8_percent_encode(text, ESCAPED).to_string();
    let mut path = segments.iter().fold("/api".to_owned(), |path, it| path + "/" + &escaped(it));
    for (name, value) in query.iter().filter_map(|&(name, value)| Some((name, value?))) {
        path += &format!("{}{name}={}", if path.contains('?') { '&' } else { '?' }, escaped(value));
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_can_reach_another_route_or_add_a_parameter() {
        let query = [("mode", None), ("after", Some("1&a=b")), ("game", Some("tic-tac-toe"))];
        assert_eq!(
            path(&["standings", "../admin?"], &query),
            "/api/standings/%2E%2E%2Fadmin%3F?after=1%26a%3Db&game=tic-tac-toe"
        );
    }
}
