//! What a store must do besides, for nodes to share it.

use super::*;
use crate::store::postgres::{Identity, Postgres};

pub async fn open(database: &turnhall_tests::Postgres) -> Postgres {
    let (name, host_token) = Default::default();
    let identity = Identity { id: id(0), name, host_token };
    Postgres::open(&database.url().into(), &identity).await.unwrap().0
}

#[tokio::test]
async fn a_room_is_taken_over_only_from_a_node_whose_lease_has_been_ended() {
    let Some(database) = turnhall_tests::Postgres::start().await else { return };
    let ((old, new), [old_id, new_id]) =
        (tokio::join!(open(&database), open(&database)), [id(1), id(2)]);
    assert_eq!(old.id(), new.id());
    old.acquire_lease(old_id, &"old").await.unwrap();
    let (mut room, fence) = claimed(&old, "B").await;
    new.acquire_lease(new_id, &"new").await.unwrap();
    let due = || Filter::Due { by: EXPIRY, most: 9 };

    database.sql("UPDATE nodes SET lease_until = '2000-01-01'").await;
    assert!(matches!(new.claim(fence.room).await, Err(StoreError::Fenced)));
    assert_eq!(new.holder(fence.room).await.unwrap(), Some((old_id, "old".to_owned())));
    assert!(codes(&new, due()).await.is_empty());

    assert_eq!(new.renew().await.unwrap(), Some(vec![new_id]));
    assert_eq!(old.renew().await.unwrap(), None);
    assert_eq!(codes(&new, due()).await, ["B"]);
    let claim = new.claim(fence.room).await.unwrap().unwrap();
    assert!(claim.is_inherited);
    assert!(matches!(old.append(fill(&mut room, fence, id(2))).await, Err(StoreError::Fenced)));

    new.release(claim.fence).await.unwrap();
    assert!(!old.claim(fence.room).await.unwrap().unwrap().is_inherited);
}

#[tokio::test]
async fn rooms_that_are_claimed_together_each_get_their_own_answer() {
    let Some(database) = turnhall_tests::Postgres::start().await else { return };
    let (one, other) = tokio::join!(open(&database), open(&database));
    one.acquire_lease(id(1), &"one").await.unwrap();
    let other_id = id(2);
    other.acquire_lease(other_id, &"other").await.unwrap();
    let (held, sound, cut) = (
        claimed(&other, "B").await.1.room,
        claimed(&one, "C").await.1.room,
        claimed(&one, "D").await.1.room,
    );
    database.sql(&format!("UPDATE fences SET seq = seq + 1 WHERE room = '{cut}'")).await;

    // On one thread, all these are queued before the first is served.
    let claims = [held, sound, cut, id(9), sound].map(|room| one.claim(room));
    let claims = futures_util::future::join_all(claims).await;
    assert!(matches!(&claims[..], [
        Err(StoreError::Fenced),
        Ok(Some(claim)),
        Err(StoreError::Damaged(_)),
        Ok(None),
        Err(StoreError::Fenced),
    ] if claim.fence.room == sound));
    let holders = tokio::try_join!(one.holder::<String>(sound), one.holder(held));
    assert_eq!(holders.unwrap(), (None, Some((other_id, "other".to_owned()))));
}

#[tokio::test]
async fn nodes_that_reach_for_the_same_rooms_get_each_once() {
    let Some(database) = turnhall_tests::Postgres::start().await else { return };
    let (dead, one, other) = tokio::join!(open(&database), open(&database), open(&database));
    one.acquire_lease(id(1), &"one").await.unwrap();
    other.acquire_lease(id(2), &"other").await.unwrap();
    let mut rooms = Vec::new();
    for code in 0..50 {
        rooms.push(claimed(&dead, &code.to_string()).await.1.room);
    }
    let race = async |room| {
        let (first, second) = tokio::join!(one.claim(room), other.claim(room));
        matches!(
            (first, second),
            (Ok(Some(_)), Err(StoreError::Fenced)) | (Err(StoreError::Fenced), Ok(Some(_)))
        )
    };
    assert_eq!(futures_util::future::join_all(rooms.into_iter().map(race)).await, [true; 50]);
}
