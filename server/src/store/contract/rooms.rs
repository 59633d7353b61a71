//! What every store must do with rooms and their logs.

use super::*;

pub async fn codes_are_unique_and_a_key_finds_its_room(store: Arc<dyn Store>) {
    let ada = id(1);
    let (room, first) = try_add_room(&*store, ada, "B", Some("k")).await;
    assert_eq!(first, Some(room.settings().id));
    assert_eq!(try_add_room(&*store, ada, "B", None).await.1, None);
    assert_eq!(try_add_room(&*store, ada, "C", Some("k")).await.1, first);
    let (others, stored) = try_add_room(&*store, id(1), "C", Some("k")).await;
    assert_eq!(stored, Some(others.settings().id));
}

pub async fn any_text_is_kept_or_sought_as_it_is(store: Arc<dyn Store>) {
    let (text, ada) = ("\0 \\u0000 '\" 李", id(1));
    let (room, first) = try_add_room(&*store, ada, "B", Some(text)).await;
    assert_eq!(try_add_room(&*store, ada, "C", Some(text)).await.1, first);
    assert_eq!(codes(&*store, Filter::Key(ada, text.into())).await, ["B"]);
    assert!(codes(&*store, Filter::Key(id(1), text.into())).await.is_empty());

    let fence = store.claim(room.settings().id).await.unwrap().unwrap().fence;
    let entry = Entry::new(fence.room, 2, 9, serde_json::json!(text).to_string());
    let mut change = Change::default();
    change.entries.push(entry.clone());
    store.append(Append { fence, change, row_change: RowChange::Unchanged }).await.unwrap();
    assert_eq!(store.claim(fence.room).await.unwrap().unwrap().chapter[1], entry);

    assert!(codes(&*store, Filter::Code(text.into())).await.is_empty());
    assert!(codes(&*store, Filter::AwaitingQuick { game: text.into(), most: 9 }).await.is_empty());
    assert_eq!(store.players().accounts(text.into(), None, 9).await.unwrap(), []);
    let table = Leaderboard { game: "a".into(), mode: text.into() };
    assert!(store.archive().standings(table, Default::default(), 0, 9).await.unwrap().is_empty());
}

pub async fn of_appends_that_race_for_one_place_one_is_stored(store: Arc<dyn Store>) {
    let (_, fence) = claimed(&*store, "B").await;
    let append = |n: usize| {
        let mut change = Change::default();
        change.entries.push(Entry::new(fence.room, 2, 9, n.to_string()));
        store.append(Append { fence, change, row_change: RowChange::Unchanged })
    };
    let answers = futures_util::future::join_all((0..9).map(append)).await;
    let granted = (0..9).filter(|&n| answers[n].is_ok()).map(|n| n.to_string());
    let stored = store.claim(fence.room).await.unwrap().unwrap().chapter.split_off(1);
    assert_eq!(stored.len(), 1);
    assert!(granted.eq(stored.into_iter().map(|entry| entry.event)));
}

pub async fn a_claim_gives_the_last_chapter(store: Arc<dyn Store>) {
    let (mut room, fence) = claimed(&*store, "B").await;
    let append = fill(&mut room, fence, id(2));
    let started = append.change.entries[1..].to_vec();
    store.append(append).await.unwrap();
    let claim = store.claim(fence.room).await.unwrap().unwrap();
    assert_eq!((claim.chapter, claim.expires_at), (started, EXPIRY));
}

pub async fn a_later_claim_shuts_out_the_earlier_writer(store: Arc<dyn Store>) {
    let (mut room, old) = claimed(&*store, "B").await;
    let claim = store.claim(old.room).await.unwrap().unwrap();
    assert!(matches!(store.append(fill(&mut room, old, id(2))).await, Err(StoreError::Fenced)));
    store.release(old).await.unwrap();
    let mut room = Room::load(&Catalogue::default(), &claim.chapter).unwrap();
    store.append(fill(&mut room, claim.fence, id(2))).await.unwrap();
}

pub async fn an_append_out_of_sequence_is_refused_whole(store: Arc<dyn Store>) {
    let (mut room, fence) = claimed(&*store, "B").await;
    let mut append = fill(&mut room, fence, id(2));
    append.change.entries[1].seq += 1;
    assert!(matches!(store.append(append).await, Err(StoreError::Fenced)));
    assert_eq!(store.claim(fence.room).await.unwrap().unwrap().chapter.len(), 1);
}

pub async fn rooms_are_found_by_their_standing(store: Arc<dyn Store>) {
    let (store, bob) = (&*store, id(2));
    claimed(store, "B").await;
    let (mut room, fence) = claimed(store, "CC").await;
    claimed(store, "DDD").await;
    store.append(fill(&mut room, fence, bob)).await.unwrap();

    assert_eq!(codes(store, Filter::Code("CC".into())).await, ["CC"]);
    assert_eq!(codes(store, Filter::Involving(bob)).await, ["CC"]);
    assert_eq!(
        codes(store, Filter::Listed { before: None, phase: None, most: 2 }).await,
        ["DDD", "CC"]
    );
    assert_eq!(
        codes(store, Filter::Listed { before: Some(fence.room), phase: None, most: 2 }).await,
        ["B"]
    );
    let playing = Filter::Listed { before: None, phase: Some(Phase::Playing), most: 1 };
    assert_eq!(codes(store, playing).await, ["CC"]);
    let game = room.settings().game.clone();
    assert_eq!(codes(store, Filter::AwaitingQuick { game, most: 9 }).await, ["DDD", "B"]);
    assert_eq!(codes(store, Filter::Due { by: EXPIRY - 1, most: 9 }).await, ["CC"]);
    assert_eq!(codes(store, Filter::Due { by: EXPIRY, most: 9 }).await.len(), 3);
}

pub async fn a_room_is_unfinished_until_its_match_ends_and_again_from_a_rematch(
    store: Arc<dyn Store>,
) {
    let (store, bob) = (&*store, id(2));
    let (mut room, fence) = claimed(store, "B").await;
    store.append(fill(&mut room, fence, bob)).await.unwrap();
    let mut stored = status(&room);
    let (playing, finished) = (Phase::Playing, Phase::Finished);
    for (phase, is_dormant) in
        [(finished, false), (playing, false), (finished, true), (playing, false)]
    {
        let mut new = RoomStatus { is_dormant, ..stored.clone() };
        new.summary.phase = phase;
        let row_change = stored.change_to(&new);
        store.append(Append { fence, change: Change::default(), row_change }).await.unwrap();
        stored = new;
        assert_eq!(
            codes(store, Filter::Unfinished(bob)).await.len(),
            usize::from(phase == playing)
        );
        assert_eq!(codes(store, Filter::Involving(bob)).await, ["B"]);
    }
}

pub async fn a_closed_room_frees_its_code(store: Arc<dyn Store>) {
    let (mut room, fence) = claimed(&*store, "B").await;
    let change = context(9, |at| room.expire(at));
    store.append(Append { fence, change, row_change: RowChange::Closed }).await.unwrap();
    assert!(store.claim(fence.room).await.unwrap().is_none());
    assert!(try_add_room(&*store, id(1), "B", None).await.1.is_some());
}

pub async fn a_room_that_is_set_aside_is_found_by_no_search(store: Arc<dyn Store>) {
    let (store, ada) = (&*store, id(1));
    let (room, stored) = try_add_room(store, ada, "B", Some("k")).await;
    store.claim(stored.unwrap()).await.unwrap();
    assert_eq!(store.set_aside("C".into()).await.unwrap(), None);
    assert_eq!(store.set_aside("B".into()).await.unwrap(), stored);
    for filter in [
        Filter::Code("B".into()),
        Filter::Involving(ada),
        Filter::Unfinished(ada),
        Filter::Key(ada, "k".into()),
        Filter::All { before: None, most: 9 },
        Filter::Listed { before: None, phase: None, most: 9 },
        Filter::AwaitingQuick { game: room.settings().game.clone(), most: 9 },
        Filter::Due { by: Time::MAX / 4, most: 9 },
    ] {
        assert!(codes(store, filter).await.is_empty());
    }
    assert!(store.claim(stored.unwrap()).await.unwrap().is_none());
    let (again, stored) = try_add_room(store, ada, "B", Some("k")).await;
    assert_eq!(stored, Some(again.settings().id));
}
