//! What every store must do.

mod archive;
#[cfg(unix)]
mod nodes;
mod players;
mod rooms;
mod roster;
mod tournaments;

use std::sync::Arc;

use tempfile::TempDir;
use turnhall_engine::{Catalogue, Command, Context, Presence, Role, Room};
use turnhall_protocol::{Create, build};

use self::archive::*;
use self::players::*;
use self::rooms::*;
use self::roster::*;
use self::tournaments::*;
use super::sqlite::Sqlite;
use super::*;
use crate::runtime::fresh_rng;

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
    a_room_is_unfinished_until_its_match_ends_and_again_from_a_rematch,
    a_closed_room_frees_its_code,
    a_room_that_is_set_aside_is_found_by_no_search,
    matches_are_found_newest_first_by_game_person_and_privacy,
    a_past_match_has_its_whole_chapter_after_its_room_has_gone,
    a_correction_replaces_a_result_and_a_reopening_withdraws_it,
    standings_are_in_order_of_merit_without_the_banned,
    standings_by_average_pass_over_ratings_and_can_be_counted,
    pruning_spares_the_recent_what_rooms_show_and_careers,
    a_match_dated_in_the_future_holds_up_the_pruning_of_no_other,
    accounts_are_searched_by_name_or_tag_and_paged,
    a_ban_covers_guests_until_it_is_lifted,
    a_fixed_name_outlasts_its_bearers_wishes,
    erasing_takes_names_tokens_and_codes_and_nobody_elses,
    rooms_and_tournaments_share_their_codes,
    of_two_entries_for_one_place_the_first_is_stored_with_its_rooms,
    a_finished_tournament_is_pruned_with_its_log,
);

fn id(time: Time) -> Id {
    Id::new(time, &mut fresh_rng())
}

fn context<T>(now: Time, act: impl FnOnce(&mut Context) -> T) -> T {
    act(&mut Context::new(now, &Presence::new(now), &mut fresh_rng()))
}

fn status(room: &Room) -> RoomStatus {
    RoomStatus { summary: room.summary(), expires_at: EXPIRY, is_dormant: false }
}

/// Offers the store a new room of the catalogue's first game.
async fn try_add_room(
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
    let new = NewRoom { settings, creator, key, status: status(&room), entries: change.entries };
    let stored = store.add_room(new).await.unwrap();
    (room, stored)
}

async fn claimed(store: &dyn Store, code: &str) -> (Room, FencingToken) {
    let (room, stored) = try_add_room(store, id(1), code, None).await;
    (room, store.claim(stored.unwrap()).await.unwrap().unwrap().fence)
}

/// Seats a second player, which starts a match.
fn fill(room: &mut Room, fence: FencingToken, player: Id) -> Append {
    let mut presence = Presence::new(9);
    presence.arrive(room.summary().owner.unwrap(), Role::Joined);
    let rng = &mut fresh_rng();
    let context = &mut Context::new(9, &presence, rng);
    let change = room.handle(player, &Command::Join, context).unwrap();
    Append { fence, change, row_change: RowChange::Changed(status(room)) }
}

async fn codes(store: &dyn Store, filter: Filter) -> Vec<String> {
    store.find_rooms(filter).await.unwrap().into_iter().map(|row| row.code).collect()
}
