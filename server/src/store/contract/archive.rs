//! What every store must do with finished matches.

use serde_json::json;
use turnhall_engine::{MatchResult, Record};

use super::*;
use crate::store::Order;

/// A room with a match, whose results a test dictates.
struct MatchRoom<'a> {
    store: &'a dyn Store,
    room: Room,
    fence: FencingToken,
    id: Id,
}

/// The result of someone who played game `a` alone.
fn solo(person: &Player, score: u32, at: Time) -> MatchResult {
    let result = json!({
        "game": "a", "private": false, "at": at, "rated": false, "sets_records": true,
        "seats": [{"player": person.id}], "feats": [{"game": score}],
        "ending": {"places": [1], "cause": "played"},
    });
    serde_json::from_value(result).unwrap()
}

impl<'a> MatchRoom<'a> {
    async fn with(store: &'a dyn Store, result: MatchResult) -> Self {
        let (mut room, fence) = claimed(store, &id(0).to_string()).await;
        store.append(fill(&mut room, fence, id(2))).await.unwrap();
        let match_room = Self { store, id: room.summary().chapter, room, fence };
        match_room.record(Some(result)).await;
        match_room
    }

    async fn record(&self, result: Option<MatchResult>) {
        let mut change = Change::default();
        change.record = Some(Record::new(self.id, result));
        self.store
            .append(Append { fence: self.fence, change, row_change: RowChange::Unchanged })
            .await
            .unwrap();
    }

    /// Closes the room, and gives the match's id.
    async fn close(mut self) -> Id {
        let mut change = context(9, |at| self.room.close(at));
        change.record = None;
        self.store
            .append(Append { fence: self.fence, change, row_change: RowChange::Closed })
            .await
            .unwrap();
        self.id
    }
}

fn all() -> Search {
    let games = vec!["a".into(), "b".into()];
    Search { games, person: None, with_private: false, before: u64::MAX, most: 9 }
}

/// When the matches that a search finds ended.
async fn times(store: &dyn Store, search: Search) -> Vec<Time> {
    store.archive().matches(search).await.unwrap().iter().map(|it| it.result.at).collect()
}

async fn table(store: &dyn Store, mode: &str, skip: usize, most: usize) -> Vec<RankedPlayer> {
    let table = Leaderboard { game: "a".into(), mode: mode.into() };
    store.archive().standings(table, Order::Merit, skip, most).await.unwrap()
}

/// The leader's games, average and high.
async fn figures(store: &dyn Store) -> Option<(u32, f64, u32)> {
    let career = table(store, "", 0, 1).await.pop()?.career;
    Some((career.games, career.average()?, career.high?))
}

pub async fn matches_are_found_newest_first_by_game_person_and_privacy(store: Arc<dyn Store>) {
    let (store, ada, bob) =
        (&*store, player_with_code(&*store, 1).await, player_with_code(&*store, 2).await);
    let played = [(&ada, "a", false), (&bob, "b", false), (&ada, "a", true), (&ada, "b", false)];
    for (at, (person, game, private)) in (1..).zip(played) {
        let mut result = solo(person, 0, at);
        (result.game, result.private) = (game.into(), private);
        MatchRoom::with(store, result).await;
    }
    let adas = || Search { person: Some(ada.id), ..all() };
    assert_eq!(times(store, all()).await, [4, 2, 1]);
    assert_eq!(times(store, Search { games: vec!["b".into()], ..all() }).await, [4, 2]);
    assert_eq!(times(store, adas()).await, [4, 1]);
    assert_eq!(times(store, Search { with_private: true, most: 2, ..adas() }).await, [4, 3]);
    let before = store.archive().matches(all()).await.unwrap()[0].number;
    assert_eq!(times(store, Search { before, most: 1, ..all() }).await, [2]);
    assert_eq!(times(store, Search { before, with_private: true, ..adas() }).await, [3, 1]);
}

pub async fn a_past_match_has_its_whole_chapter_after_its_room_has_gone(store: Arc<dyn Store>) {
    let result = solo(&player_with_code(&*store, 1).await, 0, 1);
    let played = MatchRoom::with(&*store, result.clone()).await.close().await;
    let (stored, chapter) = store.archive().past(played).await.unwrap().unwrap();
    assert_eq!(stored, result);
    assert!(Room::load(&Catalogue::default(), &chapter).unwrap().is_closed());
    assert_eq!(store.archive().past(id(1)).await.unwrap(), None);
}

pub async fn a_correction_replaces_a_result_and_a_reopening_withdraws_it(store: Arc<dyn Store>) {
    let (store, ada) = (&*store, player_with_code(&*store, 1).await);
    let first = MatchRoom::with(store, solo(&ada, 200, 1)).await;
    let second = MatchRoom::with(store, solo(&ada, 100, 2)).await;
    second.record(Some(solo(&ada, 120, 3))).await;
    assert_eq!(figures(store).await, Some((2, 160.0, 200)));
    first.record(Some(solo(&ada, 80, 4))).await;
    assert_eq!(figures(store).await, Some((2, 100.0, 120)));
    assert_eq!(times(store, all()).await, [2, 1]);

    second.record(None).await;
    assert_eq!(figures(store).await, Some((1, 80.0, 80)));
    assert_eq!(times(store, Search { person: Some(ada.id), ..all() }).await, [1]);
    assert_eq!(store.archive().past(second.id).await.unwrap(), None);
    first.record(None).await;
    assert!(table(store, "", 0, 9).await.is_empty());
}

pub async fn standings_are_in_order_of_merit_without_the_banned(store: Arc<dyn Store>) {
    let store = &*store;
    let names = async |mode, skip, most| -> Vec<String> {
        table(store, mode, skip, most).await.into_iter().map(|it| it.name).collect()
    };
    for score in [2, 4, 1, 3] {
        let person = player_with_code(store, score).await;
        MatchRoom::with(store, solo(&person, score.into(), 1)).await;
        store.players().set_banned(person.id, score == 3).await.unwrap();
    }
    let mut typed = solo(&player_with_code(store, 5).await, 5, 1);
    typed.mode = Some("typed".into());
    MatchRoom::with(store, typed).await;
    assert_eq!(names("", 0, 9).await, ["4", "2", "1"]);
    assert_eq!(names("", 1, 1).await, ["2"]);
    assert_eq!(names("typed", 0, 9).await, ["5"]);
}

pub async fn standings_by_average_pass_over_ratings_and_can_be_counted(store: Arc<dyn Store>) {
    let (store, table) = (&*store, || Leaderboard { game: "a".into(), mode: String::new() });
    let mut people = Vec::new();
    for score in [92, 172, 120] {
        people.push(player_with_code(store, score).await);
        MatchRoom::with(store, solo(&people[people.len() - 1], score.into(), 1)).await;
    }
    let mut duel = json!(solo(&people[0], 0, 1));
    duel["seats"] =
        json!([{"player": people[0].id}, {"player": player_with_code(store, 1).await.id}]);
    (duel["feats"], duel["rated"]) = (json!([{}, {}]), true.into());
    duel["ending"]["places"] = json!([1, 2]);
    MatchRoom::with(store, serde_json::from_value(duel).unwrap()).await;

    let orders =
        [(Order::Merit, ["92", "1", "172", "120"]), (Order::Average, ["172", "120", "92", "1"])];
    for (order, names) in orders {
        let rows = store.archive().standings(table(), order, 0, 9).await.unwrap();
        assert_eq!(Vec::from_iter(rows.iter().map(|row| &row.name)), names);
        for (ahead, row) in rows.iter().enumerate() {
            let above = order.figure_above(&row.career);
            assert_eq!(store.archive().count_from(table(), order, above).await.unwrap(), ahead);
        }
    }
}

pub async fn pruning_spares_the_recent_what_rooms_show_and_careers(store: Arc<dyn Store>) {
    let (store, ada) = (&*store, player_with_code(&*store, 1).await);
    let shown = MatchRoom::with(store, solo(&ada, 300, 1)).await;
    let old = MatchRoom::with(store, solo(&ada, 200, 2)).await.close().await;
    for at in [3, 4] {
        MatchRoom::with(store, solo(&ada, 50, at)).await.close().await;
    }
    for pruned in [1, 1, 0] {
        assert_eq!(store.archive().prune(4, 1).await.unwrap(), pruned);
    }
    assert_eq!(times(store, all()).await, [4, 1]);
    assert_eq!(times(store, Search { person: Some(ada.id), ..all() }).await, [4, 1]);
    assert_eq!(store.archive().past(old).await.unwrap(), None);
    assert_eq!(figures(store).await, Some((4, 150.0, 300)));
    shown.record(Some(solo(&ada, 100, 5))).await;
    assert_eq!(figures(store).await, Some((4, 100.0, 200)));
}

pub async fn a_match_dated_in_the_future_holds_up_the_pruning_of_no_other(store: Arc<dyn Store>) {
    let (store, ada) = (&*store, player_with_code(&*store, 1).await);
    for at in [1_000_000, 2, 3] {
        MatchRoom::with(store, solo(&ada, 50, at)).await.close().await;
    }
    for pruned in [1, 1, 0] {
        assert_eq!(store.archive().prune(4, 1).await.unwrap(), pruned);
    }
    assert_eq!(times(store, all()).await, [1_000_000]);
}
