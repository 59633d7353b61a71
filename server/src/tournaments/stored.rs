//! A tournament that agrees with the store: reading what is new, and committing what that and any
//! requests lead to.

use std::collections::{BTreeSet, HashMap};
use std::sync::atomic::Ordering;

use futures_util::TryFutureExt;
use turnhall_engine::director::{Director, Evening};
use turnhall_engine::tournament::Pairing;
use turnhall_engine::{Id, Rng, Time, room_code};
use turnhall_protocol::tournament::{Direct, Order, TournamentState};
use turnhall_protocol::{ErrorCode, Refusal};

use super::{Tournaments, no_such_tournament};
use crate::limits;
use crate::rooms::AffectedPlayers;
use crate::runtime::fresh_rng;
use crate::store::{
    Career, EntrantRow, Leaderboard, NewRoom, StoredReport, TournamentAppend, TournamentEntry,
    TournamentFilter, TournamentRow,
};

/// How often a commit is tried again at once, after another node's has come first.
const TRIES: usize = 8;

/// What a visitor asks of a tournament.
#[derive(Clone)]
pub enum Action {
    Look,
    Enter(Id),
    Withdraw(Id),
    Direct(Id, Direct),
    End,
    /// This room of its is no longer there.
    NoteLost(Id),
}

pub struct StoredTournament {
    pub director: Director,
    /// The tournaments before it in its evening, oldest first.
    earlier: Vec<Director>,
    next: Option<TournamentRow>,
    /// Between rounds, the pairings that the next would have, and the `seq` that they were made at.
    upcoming: (Vec<Pairing>, u64),
    people: HashMap<Id, EntrantRow>,
    /// The count of changes to people, when they were last read.
    people_changes: u64,
    /// Whether it has changed since followers were last sent its state.
    pub has_news: bool,
    /// The rooms that it has made, and whose clocks have yet to be set going.
    pub new_rooms: Vec<Id>,
}

impl StoredTournament {
    pub async fn load(id: Id, all: &Tournaments) -> Result<Self, Refusal> {
        let mut earlier = all.store().load_evening(Some(id)).await?;
        let director = earlier.pop().ok_or_else(no_such_tournament)?;
        let (next, upcoming, people, people_changes, new_rooms) = Default::default();
        Ok(Self {
            director,
            earlier,
            next,
            upcoming,
            people,
            people_changes,
            has_news: true,
            new_rooms,
        })
    }

    /// Carries out these actions and all that is due, in one commit, and gives each action's outcome.
    /// After an error it must be loaded again.
    pub async fn step(
        &mut self,
        actions: &[Action],
        all: &Tournaments,
    ) -> Result<Vec<Result<(), Refusal>>, Refusal> {
        for _ in 0..TRIES {
            if let Some(outcomes) = self.try_step(actions, all).await? {
                self.look_ahead().await?;
                return Ok(outcomes);
            }
        }
        Err(ErrorCode::Unavailable.because("The tournament is busy. Try again shortly."))
    }

    /// The tournament that its followers belong to by now, if that is another.
    pub fn moved_to(&self, now: Time) -> Option<Id> {
        let next = self.next.as_ref().map(|next| next.id);
        next.filter(|&next| {
            self.director.hands_over_to(next, now) && self.earlier.iter().all(Director::is_finished)
        })
    }

    pub fn state(&self, all: &Tournaments, has_every_round: bool) -> TournamentState {
        let clock = all.services().clock.read();
        let name_of =
            &|id| self.people.get(&id).map(|it| it.player.name.clone()).unwrap_or_default();
        let (earlier, next) = (&self.earlier, self.next.as_ref().map(|next| &*next.code));
        let evening = Evening {
            earlier,
            next,
            upcoming: &self.upcoming.0,
            name_of,
            since: clock.since,
            now: clock.now,
        };
        self.director.state(&evening, has_every_round)
    }

    async fn try_step(
        &mut self,
        actions: &[Action],
        all: &Tournaments,
    ) -> Result<Option<Vec<Result<(), Refusal>>>, Refusal> {
        let reports = self.read_news(all).await?;
        let clock = all.services().clock.read();
        let (now, mut rng) = (clock.now, fresh_rng());
        let is_round_due =
            |it: &Director| it.next_round_at(clock.since).is_some_and(|at| at <= now);
        let mut director = self.director.clone();
        let heard = Vec::from_iter(reports.iter().map(|it| (it.room, it.seq)));
        for StoredReport { room, report, .. } in reports {
            director.hear(room, report, now);
        }
        // Seeding needs the ratings of this moment, and pairing the bans.
        let may_pair = |it: &Action| matches!(it, Action::Direct(_, it) if !matches!(it.order, Order::AddBot { .. }));
        self.read_people(actions, is_round_due(&director) || actions.iter().any(may_pair), all)
            .await?;
        if director.can_take_over(&self.earlier) {
            director.take_over(&self.earlier, now);
        }
        let is_barred = |id: &Id| self.people.get(id).is_some_and(|it| it.is_barred);
        // They are withdrawn and not removed, so that they can come back if a ban is lifted.
        for player in Vec::from_iter(director.players_still_in().filter(is_barred)) {
            director.withdraw(player, now);
        }
        let outcomes =
            actions.iter().map(|it| self.act(&mut director, it, now, &mut rng)).collect();
        if director.has_expired(now) {
            director.end(now);
        }
        if is_round_due(&director) {
            director.begin_round(pair(&director).await?, now);
        }
        let rooms = open_rooms(&mut director, now, &mut rng, all).await?;

        let Some(entry) = TournamentEntry::take(&mut director, now) else {
            return Ok(Some(outcomes));
        };
        let (ids, listing) =
            (Vec::from_iter(rooms.iter().map(|it| it.settings.id)), entry.listing.clone());
        let paired = AffectedPlayers::of(rooms.iter().flat_map(|it| it.status.summary.members()));
        if !all.store().append_to_tournament(TournamentAppend { entry, heard, rooms }).await? {
            return Ok(None);
        }
        if listing != self.director.listing() || !ids.is_empty() {
            all.lobby.room_list.refresh(paired);
        }
        (self.director, self.has_news) = (director, true);
        self.new_rooms.extend(ids);
        Ok(Some(outcomes))
    }

    async fn look_ahead(&mut self) -> Result<(), Refusal> {
        let (director, seq) = (&self.director, self.director.seq());
        if self.upcoming.1 != seq {
            self.upcoming = (
                if director.is_between_rounds() { pair(director).await? } else { Vec::new() },
                seq,
            );
        }
        Ok(())
    }

    fn act(
        &self,
        director: &mut Director,
        action: &Action,
        now: Time,
        rng: &mut Rng,
    ) -> Result<(), Refusal> {
        let rating_of =
            |id| self.people.get(&id).map_or(Career::default().seeding(), |it| it.career.seeding());
        match action {
            Action::Look => {}
            // The visitor is sent on to the next of the evening.
            Action::Enter(_) | Action::Withdraw(_) if self.moved_to(now).is_some() => {}
            Action::Enter(player) => director.enter(*player, now)?,
            Action::Withdraw(player) => director.withdraw(*player, now),
            Action::Direct(player, direct) => {
                director.direct(*player, direct, rating_of, now, rng)?
            }
            Action::End => director.end(now),
            Action::NoteLost(room) => director.note_lost(*room, now),
        }
        Ok(())
    }

    /// The log is read before the reports. Otherwise one that another node had just taken in could be
    /// heard twice.
    async fn read_news(&mut self, all: &Tournaments) -> Result<Vec<StoredReport>, Refusal> {
        let (store, id) = (all.store(), self.director.plan().settings.id);
        for director in self.earlier.iter_mut().chain([&mut self.director]) {
            self.has_news |= store.catch_up(director).await?;
        }
        if self.next.is_none() {
            self.next = store.find(TournamentFilter::After(id)).await?;
            self.has_news |= self.next.is_some();
        }
        Ok(store.reports(id).await?)
    }

    /// Reads those who are new to it, or everyone if any may have changed.
    async fn read_people(
        &mut self,
        actions: &[Action],
        wants_all: bool,
        all: &Tournaments,
    ) -> Result<(), Refusal> {
        let changes = all.people_changes.load(Ordering::SeqCst);
        let wants_all =
            std::mem::replace(&mut self.people_changes, changes) != changes || wants_all;
        let entering = actions
            .iter()
            .filter_map(|it| if let Action::Enter(id) = it { Some(*id) } else { None });
        let players = self.earlier.iter().chain([&self.director]).flat_map(Director::players);
        let unread = players.filter(|id| wants_all || !self.people.contains_key(id));
        let wanted = BTreeSet::from_iter(unread.chain(entering));
        if wanted.is_empty() {
            return Ok(());
        }
        let plan = self.director.plan();
        let table = Leaderboard {
            game: plan.settings.game.clone(),
            mode: plan.mode.clone().unwrap_or_default(),
        };
        for row in all.store().entrants(Vec::from_iter(wanted), table).await? {
            self.has_news |=
                self.people.get(&row.player.id).is_some_and(|was| was.player != row.player);
            self.people.insert(row.player.id, row);
        }
        Ok(())
    }
}

/// Works out the next round on a thread of its own, where it holds up no move.
fn pair(director: &Director) -> impl Future<Output = Result<Vec<Pairing>, Refusal>> + use<> {
    let failed = |_| ErrorCode::Unavailable.because("The round could not be paired.");
    tokio::task::spawn_blocking(director.pairer()).map_err(failed)
}

/// Gives a room, under a code that is free, to each pairing that needs one.
async fn open_rooms(
    director: &mut Director,
    now: Time,
    rng: &mut Rng,
    all: &Tournaments,
) -> Result<Vec<NewRoom>, Refusal> {
    let (pairings, plan) = (director.pairings_without_room(), director.plan());
    let (private, creator) = (plan.settings.private, plan.owner);
    let mut codes = BTreeSet::new();
    for taken in 0..limits::CODE_TRIES {
        let drawn =
            Vec::from_iter((codes.len()..pairings.len()).map(|_| room_code(private, taken, rng)));
        if !drawn.is_empty() {
            let used = all.store().codes_in_use(drawn.clone()).await?;
            codes.extend(drawn.into_iter().filter(|code| !used.contains(code)));
        }
    }
    let open = |(pairing, code)| {
        let opened = director.assign(&all.services().catalogue, pairing, code, now, rng);
        let (room, entry) =
            opened.map_err(|cause| ErrorCode::NotFound.because(cause.to_string()))?;
        Ok(NewRoom::new(&room, vec![entry], creator, None, now))
    };
    pairings.into_iter().zip(codes).map(open).collect()
}
