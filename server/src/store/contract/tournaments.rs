//! Tournaments and their logs.

use super::*;

fn entry(id: Id, seq: u64) -> TournamentEntry {
    let text = format!("entry {seq}");
    TournamentEntry { id, seq, text, at: 10, due_at: Some(0), is_finished: false, listing: None }
}

async fn add(store: &dyn Store, code: &str) -> Option<Id> {
    let new = NewTournament {
        code: code.into(),
        creator: id(1),
        key: None,
        after: None,
        entry: entry(id(2), 1),
    };
    store.tournaments().add_tournament(new).await.unwrap()
}

async fn append(store: &dyn Store, entry: TournamentEntry, codes: &[&str]) -> bool {
    let games = Catalogue::default();
    let create = build!(Create { game: games.names().next().unwrap().into() });
    let room = |&code: &&str| {
        let (room, change) =
            context(1, |at| Room::open(&games, id(1), &create, false, code.into(), at)).unwrap();
        NewRoom::new(&room, change.entries, id(1), None, 1)
    };
    let change =
        TournamentAppend { entry, heard: Vec::new(), rooms: codes.iter().map(room).collect() };
    store.tournaments().append_to_tournament(change).await.unwrap()
}

pub async fn rooms_and_tournaments_share_their_codes(store: Arc<dyn Store>) {
    claimed(&*store, "ROOM").await;
    assert!(add(&*store, "CUP").await.is_some());
    assert_eq!([add(&*store, "ROOM").await, add(&*store, "CUP").await], [None; 2]);
    assert_eq!(try_add_room(&*store, id(1), "CUP", None).await.1, None);
    let mut used = store
        .tournaments()
        .codes_in_use(["FREE", "ROOM", "CUP"].map(Into::into).into())
        .await
        .unwrap();
    used.sort();
    assert_eq!(used, ["CUP", "ROOM"]);
}

pub async fn of_two_entries_for_one_place_the_first_is_stored_with_its_rooms(
    store: Arc<dyn Store>,
) {
    let (store, cup) = (&*store, add(&*store, "CUP").await.unwrap());
    let (a, b) = tokio::join!(
        append(store, entry(cup, 2), &["A", "AA"]),
        append(store, entry(cup, 2), &["B", "BB"])
    );
    assert_ne!(a, b);
    // A code that is in use keeps out the entry and its other rooms.
    assert!(!append(store, entry(cup, 3), &["C", "CUP"]).await);
    let mut rooms = codes(store, Filter::All { before: None, most: 9 }).await;
    rooms.sort();
    assert_eq!(rooms, if a { ["A", "AA"] } else { ["B", "BB"] });
    assert_eq!(store.tournaments().tournament_entries(cup, 1).await.unwrap(), ["entry 2"]);
}

pub async fn a_finished_tournament_is_pruned_with_its_log(store: Arc<dyn Store>) {
    let (all, cup) = (store.tournaments(), add(&*store, "CUP").await.unwrap());
    assert!(!all.prune_tournament(99).await.unwrap());
    assert!(append(&*store, TournamentEntry { is_finished: true, ..entry(cup, 2) }, &[]).await);
    assert_eq!(
        [all.prune_tournament(10).await.unwrap(), all.prune_tournament(11).await.unwrap()],
        [false, true]
    );
    assert_eq!(all.tournament_entries(cup, 0).await.unwrap(), [""; 0]);
    assert!(add(&*store, "CUP").await.is_some());
}
