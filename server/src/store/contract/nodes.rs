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
    old.enrol(old_id, &"old").await.unwrap();
    let (mut room, fence) = claimed(&old, "B").await;
    new.enrol(new_id, &"new").await.unwrap();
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
