//! What every store must do with players, tokens and transfer codes.

use std::collections::HashMap;

use super::*;

pub async fn players_are_found_by_token_and_guests_by_name(store: Arc<dyn Store>) {
    let person = |name: &str| Player { id: id(1), name: name.into() };
    let mut ada = person("Ada");
    store.players().add_player(ada.clone(), [1; 32]).await.unwrap();
    ada.name = "Ada'); --".into();
    store.players().rename_player(ada.clone()).await.unwrap();
    assert_eq!(store.players().player_by_token([1; 32]).await.unwrap(), Some(ada.clone()));
    assert_eq!(store.players().player_by_token([2; 32]).await.unwrap(), None);

    let gran = store.players().guest(ada.id, person("Gran")).await.unwrap();
    assert_eq!(store.players().guest(ada.id, person("Gran")).await.unwrap(), gran);
    assert_eq!(store.players().guest(ada.id, person("gRAN")).await.unwrap(), gran);
    assert_ne!(store.players().guest(id(1), person("Gran")).await.unwrap(), gran);
    let names = store.players().names(vec![gran.id, id(1)]).await.unwrap();
    assert_eq!(names, HashMap::from([(gran.id, "Gran".to_owned())]));

    // Two whose names differ only in case, as release 0.1.0 stored them, each stay who they are.
    let mut twins = Vec::new();
    for name in ["Émile", "éMILE"] {
        let id = store.players().guest(ada.id, person(&twins.len().to_string())).await.unwrap().id;
        twins.push(Player { id, name: name.into() });
        store.players().rename_player(Player { id, name: name.into() }).await.unwrap();
    }
    for twin in &twins {
        assert_eq!(&store.players().guest(ada.id, person(&twin.name)).await.unwrap(), twin);
    }
    assert!(twins.contains(&store.players().guest(ada.id, person("émile")).await.unwrap()));
}

/// A new player whose token and transfer code both hash to this byte, repeated.
pub async fn player_with_code(store: &dyn Store, byte: u8) -> Player {
    let player = Player { id: id(1), name: byte.to_string() };
    store.players().add_player(player.clone(), [byte; 32]).await.unwrap();
    store.players().offer_transfer(player.id, [byte; 32], EXPIRY).await.unwrap();
    player
}

pub async fn a_transfer_code_buys_one_token_until_it_expires(store: Arc<dyn Store>) {
    let ada = Some(player_with_code(&*store, 1).await);
    let spend =
        async |now, token| store.players().spend_transfer([1; 32], now, [token; 32]).await.unwrap();
    assert_eq!(spend(EXPIRY, 2).await, None);
    assert_eq!(spend(EXPIRY - 1, 3).await, ada);
    assert_eq!(spend(EXPIRY - 1, 4).await, None);
    for (token, player) in [(1, &ada), (2, &None), (3, &ada), (4, &None)] {
        assert_eq!(&store.players().player_by_token([token; 32]).await.unwrap(), player);
    }
}

pub async fn a_transfer_code_replaces_only_its_own_players(store: Arc<dyn Store>) {
    let (ada, bob) = (player_with_code(&*store, 1).await, player_with_code(&*store, 2).await);
    store.players().offer_transfer(ada.id, [3; 32], EXPIRY).await.unwrap();
    for (code, player) in [(1, None), (2, Some(bob)), (3, Some(ada))] {
        assert_eq!(
            store.players().spend_transfer([code; 32], 0, [code + 9; 32]).await.unwrap(),
            player
        );
    }
}

pub async fn a_transfer_code_is_kept_if_its_token_cannot_be_added(store: Arc<dyn Store>) {
    let ada = player_with_code(&*store, 1).await;
    store.players().spend_transfer([1; 32], 0, [1; 32]).await.unwrap_err();
    assert_eq!(store.players().spend_transfer([1; 32], 0, [2; 32]).await.unwrap(), Some(ada));
}
