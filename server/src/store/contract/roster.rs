//! What every store must do for a host who manages people.

use super::*;

async fn guest(store: &dyn Store, guest_of: &Player, name: &str) -> Id {
    store.players().guest(guest_of.id, Player { id: id(2), name: name.into() }).await.unwrap().id
}

async fn account(store: &dyn Store, id: Id) -> Account {
    store.players().account(id).await.unwrap().unwrap()
}

pub async fn accounts_are_searched_by_name_or_tag_and_paged(store: Arc<dyn Store>) {
    let mut ids = Vec::new();
    for (n, name) in (1..).zip(["ZOË", "Bob", "Chloë", "100%"]) {
        ids.push(id(n.into()));
        store
            .players()
            .add_player(Player { id: ids[ids.len() - 1], name: name.into() }, [n; 32])
            .await
            .unwrap();
    }
    let found = async |search: &str, before, most| -> Vec<String> {
        let accounts = store.players().accounts(search.into(), before, most).await.unwrap();
        accounts.into_iter().map(|it| it.player.name).collect()
    };
    assert_eq!(found("", None, 2).await, ["100%", "Chloë"]);
    assert_eq!(found("", Some(ids[2]), 9).await, ["Bob", "ZOË"]);
    assert_eq!(found("oË", None, 9).await, ["Chloë", "ZOË"]);
    assert_eq!(found("%", None, 9).await, ["100%"]);
    assert_eq!(found(&ids[1].to_string()[16..].to_lowercase(), None, 9).await, ["Bob"]);
    assert_eq!(store.players().account(id(1)).await.unwrap(), None);
}

pub async fn a_ban_covers_guests_until_it_is_lifted(store: Arc<dyn Store>) {
    let (store, ada, bob) =
        (&*store, player_with_code(&*store, 1).await, player_with_code(&*store, 2).await);
    let gran = guest(store, &ada, "Gran").await;
    assert_eq!(account(store, gran).await.guest_of, Some(ada.id));
    for is_banned in [true, false] {
        store.players().set_banned(ada.id, is_banned).await.unwrap();
        for (id, expected) in [(ada.id, is_banned), (gran, is_banned), (bob.id, false)] {
            assert_eq!(account(store, id).await.is_banned, expected);
        }
    }
}

pub async fn a_fixed_name_outlasts_its_bearers_wishes(store: Arc<dyn Store>) {
    let rude = player_with_code(&*store, 1).await;
    let polite = Player { id: rude.id, name: "Ada".into() };
    store.players().fix_name(polite.clone()).await.unwrap();
    store.players().rename_player(rude).await.unwrap();
    let account = account(&*store, polite.id).await;
    assert_eq!((account.player, account.is_name_fixed), (polite, true));
}

pub async fn erasing_takes_names_tokens_and_codes_and_nobody_elses(store: Arc<dyn Store>) {
    let (store, ada, bob) =
        (&*store, player_with_code(&*store, 1).await, player_with_code(&*store, 2).await);
    let (gran, bobs) = (guest(store, &ada, "Gran").await, guest(store, &bob, "Gran").await);
    store.players().set_banned(bob.id, true).await.unwrap();
    let before = [account(store, bob.id).await, account(store, bobs).await];

    let mut erased = store.players().erase(Player { id: ada.id, name: "-".into() }).await.unwrap();
    erased.sort();
    assert_eq!(erased, [ada.id, gran]);
    let names = store.players().names(erased).await.unwrap();
    assert_eq!(names, [(ada.id, "-".into()), (gran, "-".into())].into());
    assert_eq!([account(store, bob.id).await, account(store, bobs).await], before);
    for (byte, player) in [(1, None), (2, Some(bob))] {
        assert_eq!(store.players().player_by_token([byte; 32]).await.unwrap(), player);
        assert_eq!(
            store.players().spend_transfer([byte; 32], 0, [byte + 9; 32]).await.unwrap(),
            player
        );
    }
}
