//! History for anyone who asks: past matches, their replays, and standings. Ratings are worked out
//! in `store/career.rs`, as each result is stored.

mod steps;

use std::collections::HashMap;
use std::sync::Arc;

use serde::Deserialize;
use tokio::sync::Semaphore;
use turnhall_engine::{Catalogue, Entry, Id, MatchResult, Room};
use turnhall_protocol::history::{Best, History, Places, Replay, Standing, Standings};
use turnhall_protocol::{ErrorCode, Refusal, build};

use crate::store::{FinishedMatch, Leaderboard, Order, RankedPlayer, Search, Store, end_page};
use crate::{limits, text};

/// What a request may narrow its answer by.
#[derive(Default, Deserialize)]
pub struct Query {
    game: Option<String>,
    mode: Option<String>,
    player: Option<String>,
    after: Option<u64>,
    #[serde(default)]
    order: Order,
    #[serde(default)]
    from: usize,
    #[serde(default)]
    patches: bool,
}

pub struct HistoryReader {
    store: Arc<dyn Store>,
    catalogue: Catalogue,
    replaying: Arc<Semaphore>,
}

impl HistoryReader {
    pub fn new(store: Arc<dyn Store>, catalogue: Catalogue) -> Self {
        Self { store, catalogue, replaying: Semaphore::new(limits::REPLAYS_AT_ONCE).into() }
    }

    /// A page of finished matches. An asker's own history has their private matches too.
    pub async fn matches(&self, query: &Query, asker: Option<Id>) -> Result<History, Refusal> {
        let person = query.player.as_deref().map(text::player_id).transpose()?;
        let games = match &query.game {
            Some(game) => vec![self.known(game, person).await?],
            None => self.store.archive().games(person).await?,
        };
        let search = Search {
            games,
            person,
            with_private: person.is_some() && person == asker,
            before: query.after.unwrap_or(u64::MAX),
            most: limits::MATCHES_LISTED + 1,
        };
        let mut found = self.store.archive().matches(search).await?;
        let next = end_page(&mut found, limits::MATCHES_LISTED).map(|it| it.number.to_string());
        let names = self.names(found.iter().map(|finished| &finished.result)).await?;
        let past = |FinishedMatch { id, result, .. }: &FinishedMatch| {
            result.past(*id, |id| name_in(&names, id))
        };
        Ok(build!(History { matches: found.iter().map(past).collect(), next }))
    }

    pub async fn replay(self: &Arc<Self>, id: &str, query: &Query) -> Result<Replay, Refusal> {
        let missing = || ErrorCode::NotFound.because("No finished match has that id.");
        let id = Id::parse(id).ok_or_else(missing)?;
        // The permit is taken first, so that those who wait hold no log in memory.
        let permit = self.replaying.clone().acquire_owned().await;
        let (result, chapter) = self.store.archive().past(id).await?.ok_or_else(missing)?;
        self.check_is_revealed(&chapter).await?;
        let names = self.names([&result]).await?;
        let past = result.past(id, |id| name_in(&names, id));
        let (this, &Query { from, patches, .. }) = (self.clone(), query);
        let stepped = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            // Only a guest who was renamed or taken off the sheet is missing from the result.
            let name_of = |id| names.get(&id).map_or("A guest", String::as_str).to_owned();
            steps::page(&this.catalogue, &chapter, name_of, from, patches)
        });
        let damaged = |cause: String| {
            tracing::error!(r#match = %id, cause, "a match's log will not replay");
            ErrorCode::Unavailable.because("That match's stored log is damaged. Tell the host.")
        };
        let mut page =
            stepped.await.map_err(|panic| damaged(panic.to_string()))?.map_err(|cause| {
                let missing = cause.missing_game().map(|cause| ErrorCode::NotFound.because(cause));
                missing.unwrap_or_else(|| damaged(cause.to_string()))
            })?;
        page.past = past;
        Ok(page)
    }

    pub async fn standings(&self, game: &str, query: &Query) -> Result<Standings, Refusal> {
        let table = Leaderboard {
            game: self.known(game, None).await?,
            mode: query.mode.clone().unwrap_or_default(),
        };
        let (skip, most) =
            (query.after.unwrap_or(0).min(i32::MAX as u64) as usize, limits::STANDINGS_LISTED);
        let (archive, order) = (self.store.archive(), query.order);
        let rows = archive.standings(table.clone(), order, skip, most + 1).await?;
        let next = (rows.len() > most).then(|| (skip + most).to_string());
        // A tie may have begun on an earlier page.
        let (mut rank, mut above) = (1, rows.first().map(|row| order.figure_above(&row.career)));
        if let Some(figure) = above.filter(|_| skip > 0) {
            rank += archive.count_from(table, order, figure).await?.min(skip);
        }
        let tenths = |figure: f64| (figure * 10.0).round() / 10.0;
        let standing = |(row, RankedPlayer { person, name, is_guest, career })| {
            let own = Some(order.figure_above(&career));
            if std::mem::replace(&mut above, own) != own {
                rank = row;
            }
            build!(Standing {
                rank,
                player: person.to_string(),
                name,
                tag: person.tag(),
                guest: is_guest,
                rating: career.rating().map(|rating| rating.round() as i32),
                wins: career.wins,
                draws: career.draws,
                losses: career.losses,
                places: career.places.as_ref().map(|it| {
                    let average = tenths(it.sum as f64 / f64::from(it.matches));
                    build!(Places { matches: it.matches, podium: it.podium, average })
                }),
                games: career.games,
                average: career.average().map(tenths),
                high: career.high,
                best: career.best.map(|(score, text)| build!(Best { text, score })),
            })
        };
        let players = (skip + 1..).zip(rows).take(most).map(standing).collect();
        Ok(build!(Standings { game: game.into(), mode: query.mode.clone(), players, next }))
    }

    /// The replay of a heat would give away the hands that the other heats are still playing.
    async fn check_is_revealed(&self, chapter: &[Entry]) -> Result<(), Refusal> {
        if let Some((tournament, round)) = Room::secret_heat_of(&self.catalogue, chapter)
            && let Some(director) = self.store.tournaments().load(tournament).await?
            && director.hidden_round() == Some(round)
        {
            return Err(
                ErrorCode::NotAllowed.because("That heat can be replayed once its round is over.")
            );
        }
        Ok(())
    }

    /// The results of a game that this server no longer has are still listed.
    async fn known(&self, game: &str, person: Option<Id>) -> Result<String, Refusal> {
        if let Err(cause) = self.catalogue.check(game)
            && !self.store.archive().games(person).await?.iter().any(|stored| stored == game)
        {
            return Err(ErrorCode::NotFound.because(cause));
        }
        Ok(game.into())
    }

    async fn names<'a>(
        &self,
        results: impl IntoIterator<Item = &'a MatchResult>,
    ) -> Result<HashMap<Id, String>, Refusal> {
        let seats = results.into_iter().flat_map(|result| &result.seats);
        let people = seats.filter_map(|seat| seat.person()).collect();
        Ok(self.store.players().names(people).await?)
    }
}

fn name_in(names: &HashMap<Id, String>, id: Id) -> String {
    names.get(&id).cloned().unwrap_or_default()
}
