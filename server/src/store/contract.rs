//! What every store must do.

mod archive;
#[cfg(unix)]
mod nodes;
mod roster;

use std::sync::Arc;

use tempfile::TempDir;
use turnhall_engine::{Catalogue, Command, Context, Presence, Role, Room};
use turnhall_protocol::{Create, build};

use self::archive::*;
use self::roster::*;
use super::sqlite::Sqlite;
use super::*;
use crate::services::fresh_rng;

const EXPIRY: Time = 500;

/// Runs each named check against each back end.
macro_rules! contract {
    ($($check:ident),* $(,)?) => {
        mod sqlite {$(
            #[tokio::test]
            async fn $check() {
                let directory = super::TempDir::new().unwrap();
                let store = super::Sqlite::open(directory.path(), super::id(0)).unwrap();
                super::$check(super::Arc::new(store)).await;
            }
        )*}

        #[cfg(unix)]
        mod postgres {$(
            #[tokio::test]
            async fn $check() {
                let Some(database) = turnhall_tests::Postgres::start().await else { return };
                super::$check(super::Arc::new(super::nodes::open(&database).await)).await;
            }
        )*}
    };
}

contract!(
    players_are_found_by_token_and_guests_by_name,
    a_transfer_code_buys_one_token_until_it_expires,
    a_transfer_code_replaces_only_its_own_players,
    a_transfer_code_is_kept_if_its_token_cannot_be_added,
    codes_are_unique_and_a_key_finds_its_room,
    any_text_is_kept_or_sought_as_it_is,
    a_claim_gives_the_last_chapter,
    of_appends_that_race_for_one_place_one_is_stored,
    a_later_claim_shuts_out_the_earlier_writer,
    an_append_out_of_sequence_is_refused_whole,
    rooms_are_found_by_their_standing,
    a_closed_room_frees_its_code,
    matches_are_found_newest_first_by_game_person_and_privacy,
    a_past_match_has_its_whole_chapter_after_its_room_has_gone,
    a_correction_replaces_a_result_and_a_reopening_withdraws_it,
    standings_are_in_order_of_merit_without_the_banned,
    pruning_spares_the_recent_what_rooms_show_and_careers,
    accounts_are_searched_by_name_or_tag_and_paged,
    a_ban_covers_guests_until_it_is_lifted,
    a_fixed_name_outlasts_its_bearers_wishes,
    erasing_takes_names_tokens_and_codes_and_nobody_elses,
);

fn id(time: Time) -> Id {
    Id::new(time, &mut fresh_rng())
}

fn context<T>(now: Time, act: impl FnOnce(&mut Context) -> T) -> T {
    act(&mut Context { now, presence: &Presence::new(now), rng: &mut fresh_rng() })
}

fn standing(room: &Room) -> Standing {
    Standing { summary: room.summary(), expires_at: EXPIRY }
}

/// Offers the store a new room of the catalogue's first game.
async fn offer(
    store: &dyn Store,
    creator: Id,
    code: &str,
    key: Option<&str>,
) -> (Room, Option<Id>) {
    let games = Catalogue::default();
    let create = build!(Create { game: games.names().next().unwrap().into() });
    let open = |at: &mut Context| Room::open(&games, creator, &create, true, code.into(), at);
    let (room, change) = context(code.len() as Time, open).unwrap();
    let (settings, key) = (room.settings().clone(), key.map(String::from));
    let new =
        NewRoom { settings, creator, key, standing: standing(&room), entries: change.entries };
    let stored = store.add_room(new).await.unwrap();
    (room, stored)
}

async fn claimed(store: &dyn Store, code: &str) -> (Room, Fence) {
    let (room, stored) = offer(store, id(1), code, None).await;
    (room, store.claim(stored.unwrap()).await.unwrap().unwrap().fence)
}

/// Seats a second player, which starts a match.
fn fill(room: &mut Room, fence: Fence, player: Id) -> Append {
    let mut presence = Presence::new(9);
    presence.arrive(room.summary().owner.unwrap(), Role::Joined);
    let context = &mut Context { now: 9, presence: &presence, rng: &mut fresh_rng() };
    let change = room.handle(player, &Command::Join, context).unwrap();
    Append { fence, change, fate: Fate::Changed(standing(room)) }
}

async fn codes(store: &dyn Store, filter: Filter) -> Vec<String> {
    store.find_rooms(filter).await.unwrap().into_iter().map(|row| row.code).collect()
}

async fn players_are_found_by_token_and_guests_by_name(store: Arc<dyn Store>) {
    let person = |name: &str| Player { id: id(1), name: name.into() };
    let mut ada = person("Ada");
    store.add_player(ada.clone(), [1; 32]).await.unwrap();
    ada.name = "Ada'); --".into();
    store.rename_player(ada.clone()).await.unwrap();
    assert_eq!(store.player_by_token([1; 32]).await.unwrap(), Some(ada.clone()));
    assert_eq!(store.player_by_token([2; 32]).await.unwrap(), None);

    let gran = store.guest(ada.id, person("Gran")).await.unwrap();
    assert_eq!(store.guest(ada.id, person("Gran")).await.unwrap(), gran);
    assert_ne!(store.guest(id(1), person("Gran")).await.unwrap(), gran);
    let names = store.names(vec![gran, id(1)]).await.unwrap();
    assert_eq!(names, HashMap::from([(gran, "Gran".to_owned())]));
}

/// A new player whose token and transfer code both hash to this byte, repeated.
async fn moving(store: &dyn Store, byte: u8) -> Player {
    let player = Player { id: id(1), name: byte.to_string() };
    store.add_player(player.clone(), [byte; 32]).await.unwrap();
    store.offer_transfer(player.id, [byte; 32], EXPIRY).await.unwrap();
    player
}

async fn a_transfer_code_buys_one_token_until_it_expires(store: Arc<dyn Store>) {
    let ada = Some(moving(&*store, 1).await);
    let spend = async |now, token| store.spend_transfer([1; 32], now, [token; 32]).await.unwrap();
    assert_eq!(spend(EXPIRY, 2).await, None);
    assert_eq!(spend(EXPIRY - 1, 3).await, ada);
    assert_eq!(spend(EXPIRY - 1, 4).await, None);
    for (token, player) in [(1, &ada), (2, &None), (3, &ada), (4, &None)] {
        assert_eq!(&store.player_by_token([token; 32]).await.unwrap(), player);
    }
}

async fn a_transfer_code_replaces_only_its_own_players(store: Arc<dyn Store>) {
    let (ada, bob) = (moving(&*store, 1).await, moving(&*store, 2).await);
    store.offer_transfer(ada.id, [3; 32], EXPIRY).await.unwrap();
    for (code, player) in [(1, None), (2, Some(bob)), (3, Some(ada))] {
        assert_eq!(store.spend_transfer([code; 32], 0, [code + 9; 32]).await.unwrap(), player);
    }
}

async fn a_transfer_code_is_kept_if_its_token_cannot_be_added(store: Arc<dyn Store>) {
    let ada = moving(&*store, 1).await;
    store.spend_transfer([1; 32], 0, [1; 32]).await.unwrap_err();
    assert_eq!(store.spend_transfer([1; 32], 0, [2; 32]).await.unwrap(), Some(ada));
}

async fn codes_are_unique_and_a_key_finds_its_room(store: Arc<dyn Store>) {
    let ada = id(1);
    let (room, first) = offer(&*store, ada, "B", Some("k")).await;
    assert_eq!(first, Some(room.settings().id));
    assert_eq!(offer(&*store, ada, "B", None).await.1, None);
    assert_eq!(offer(&*store, ada, "C", Some("k")).await.1, first);
    let (others, stored) = offer(&*store, id(1), "C", Some("k")).await;
    assert_eq!(stored, Some(others.settings().id));
}

async fn any_text_is_kept_or_sought_as_it_is(store: Arc<dyn Store>) {
    let (text, ada) = ("\0 \\u0000 '\" 李", id(1));
    let (room, first) = offer(&*store, ada, "B", Some(text)).await;
    assert_eq!(offer(&*store, ada, "C", Some(text)).await.1, first);
    assert_eq!(
        store.find_rooms(Filter::Involving(ada)).await.unwrap()[0].key,
        Some((ada, text.into()))
    );

    let fence = store.claim(room.settings().id).await.unwrap().unwrap().fence;
    let entry =
        Entry { chapter: fence.room, seq: 2, at: 9, event: serde_json::json!(text).to_string() };
    let mut change = Change::default();
    change.entries.push(entry.clone());
    store.append(Append { fence, change, fate: Fate::Unchanged }).await.unwrap();
    assert_eq!(store.claim(fence.room).await.unwrap().unwrap().chapter[1], entry);

    assert!(codes(&*store, Filter::Code(text.into())).await.is_empty());
    assert!(codes(&*store, Filter::AwaitingQuick { game: text.into(), most: 9 }).await.is_empty());
    assert_eq!(store.roster().accounts(text.into(), None, 9).await.unwrap(), []);
    let table = Table { game: "a".into(), mode: text.into() };
    assert!(store.archive().standings(table, 0, 9).await.unwrap().is_empty());
}

async fn of_appends_that_race_for_one_place_one_is_stored(store: Arc<dyn Store>) {
    let (_, fence) = claimed(&*store, "B").await;
    let append = |n: usize| {
        let mut change = Change::default();
        change.entries.push(Entry { chapter: fence.room, seq: 2, at: 9, event: n.to_string() });
        store.append(Append { fence, change, fate: Fate::Unchanged })
    };
    let answers = futures_util::future::join_all((0..9).map(append)).await;
    let granted = (0..9).filter(|&n| answers[n].is_ok()).map(|n| n.to_string());
    let stored = store.claim(fence.room).await.unwrap().unwrap().chapter.split_off(1);
    assert_eq!(stored.len(), 1);
    assert!(granted.eq(stored.into_iter().map(|entry| entry.event)));
}

async fn a_claim_gives_the_last_chapter(store: Arc<dyn Store>) {
    let (mut room, fence) = claimed(&*store, "B").await;
    let append = fill(&mut room, fence, id(2));
    let started = append.change.entries[1..].to_vec();
    store.append(append).await.unwrap();
    let claim = store.claim(fence.room).await.unwrap().unwrap();
    assert_eq!((claim.chapter, claim.expires_at), (started, EXPIRY));
}

async fn a_later_claim_shuts_out_the_earlier_writer(store: Arc<dyn Store>) {
    let (mut room, old) = claimed(&*store, "B").await;
    let claim = store.claim(old.room).await.unwrap().unwrap();
    assert!(matches!(store.append(fill(&mut room, old, id(2))).await, Err(StoreError::Fenced)));
    store.release(old).await.unwrap();
    let mut room = Room::load(&Catalogue::default(), &claim.chapter).unwrap();
    store.append(fill(&mut room, claim.fence, id(2))).await.unwrap();
}

async fn an_append_out_of_sequence_is_refused_whole(store: Arc<dyn Store>) {
    let (mut room, fence) = claimed(&*store, "B").await;
    let mut append = fill(&mut room, fence, id(2));
    append.change.entries[1].seq += 1;
    assert!(matches!(store.append(append).await, Err(StoreError::Fenced)));
    assert_eq!(store.claim(fence.room).await.unwrap().unwrap().chapter.len(), 1);
}

async fn rooms_are_found_by_their_standing(store: Arc<dyn Store>) {
    let (store, bob) = (&*store, id(2));
    claimed(store, "B").await;
    let (mut room, fence) = claimed(store, "CC").await;
    claimed(store, "DDD").await;
    store.append(fill(&mut room, fence, bob)).await.unwrap();

    assert_eq!(codes(store, Filter::Code("CC".into())).await, ["CC"]);
    assert_eq!(codes(store, Filter::Involving(bob)).await, ["CC"]);
    assert_eq!(codes(store, Filter::Listed { before: None, most: 2 }).await, ["DDD", "CC"]);
    assert_eq!(codes(store, Filter::Listed { before: Some(fence.room), most: 2 }).await, ["B"]);
    let game = room.settings().game.clone();
    assert_eq!(codes(store, Filter::AwaitingQuick { game, most: 9 }).await, ["DDD", "B"]);
    assert_eq!(codes(store, Filter::Due { by: EXPIRY - 1, most: 9 }).await, ["CC"]);
    assert_eq!(codes(store, Filter::Due { by: EXPIRY, most: 9 }).await.len(), 3);
}

async fn a_closed_room_frees_its_code(store: Arc<dyn Store>) {
    let (mut room, fence) = claimed(&*store, "B").await;
    let change = context(9, |at| room.expire(at));
    store.append(Append { fence, change, fate: Fate::Closed }).await.unwrap();
    assert!(store.claim(fence.room).await.unwrap().is_none());
    assert!(offer(&*store, id(1), "B", None).await.1.is_some());
}
