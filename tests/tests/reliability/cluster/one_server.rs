//! Clients see one server, whichever node they are on.

use super::*;

#[tokio::test]
async fn a_match_is_listed_played_watched_and_remembered_across_nodes() {
    let Some(cluster) = Cluster::start(3, &[]).await else { return };
    let mut cy = cluster.player(2, "Cy").await;
    cy.ok(json!({"type": "lobby"})).await;
    let (mut ada, mut bob) = cluster.pair(create("words")).await;
    assert_eq!(ada.welcome["server"], cy.welcome["server"]);
    cy.next_where(|it| it["rooms"][0]["names"] == json!(["Ada", "Bob"])).await;

    // Bob's token is good on the third node too, and there he hears of his own rooms.
    let token = json!({"token": bob.welcome["token"]});
    let mut bobs_other = Peer::greeted(&cluster.nodes[2].server.address, token).await;
    assert_eq!(bobs_other.welcome["rooms"], json!([ada.entered["room"]]));
    bobs_other.ok(json!({"type": "lobby"})).await;

    for _ in 0..2 {
        cy.enter("watch", &ada).await;
    }
    bob.ok(json!({"type": "chat", "text": "Hello\n\"there\""})).await;
    assert_eq!(cy.next_of_type("chat").await["text"], "Hello \"there\"");
    assert!(bob.room["view"]["letters"].is_string() && cy.room["view"]["letters"].is_null());
    assert_eq!(cy.room["spectators"], 1);
    bob.refused("illegal_action", json!({"type": "play", "turn": 2, "action": {"word": "\0"}}))
        .await;

    bob.ok(json!({"type": "hello", "protocol": 1, "name": "Robert"})).await;
    assert_eq!(bobs_other.next_of_type("renamed").await["name"], "Robert");
    ada.ok(json!({"type": "people"})).await;
    assert!(ada.received.iter().any(|it| it["watchers"][0]["name"] == "Cy"));

    ada.play(0, json!({"done": true})).await;
    bob.play(1, json!({"done": true})).await;
    bob.ok(json!({"type": "resign"})).await;
    assert_eq!(bob.room["phase"], "finished", "a request's effect comes before its reply");
    bobs_other.next_where(|it| it["own"][0]["phase"] == "finished").await;
    drop(bob);
    ada.until(|room| room["seats"][1]["online"] == false).await;
    for Node { server, .. } in &cluster.nodes {
        assert_eq!(server.json("/api/matches").await["matches"][0]["id"], ada.room["match"]);
        let leader = server.json("/api/standings/words").await["players"][0].take();
        assert_eq!((&leader["name"], &leader["wins"]), (&json!("Ada"), &json!(1)));
    }
}

#[tokio::test]
async fn those_who_want_a_quick_match_at_once_on_different_nodes_all_meet_over_shared_links() {
    let Some(cluster) = Cluster::start(3, &[]).await else { return };
    let seek = async |n: usize| {
        let mut peer = cluster.player(n % 3, "Ada").await;
        peer.ok(quick()).await;
        peer.until(|room| room["phase"] == "playing").await;
        peer
    };
    let peers = join_all((0..30).map(seek)).await;
    let rooms: std::collections::HashSet<_> = peers.iter().map(|it| &it.entered["room"]).collect();
    assert_eq!(rooms.len(), 15);
    assert!(cluster.nodes.iter().all(|node| node.peer_proxy.opened() <= 2));
}

#[tokio::test]
async fn an_admin_command_on_one_node_takes_effect_on_all() {
    let Some(cluster) = Cluster::start(3, &[]).await else { return };
    let (mut ada, mut bob) = cluster.pair(scorekeeper(2)).await;
    let token = |node: &Node| node.server.host_token();
    assert!(cluster.nodes.iter().all(|node| token(node) == token(&cluster.nodes[0])));
    let admin =
        async |request| assert_eq!(cluster.nodes[2].server.as_host(request).await.status, 200);

    admin(json!({"type": "announce", "text": "Pizza"})).await;
    for peer in [&mut ada, &mut bob] {
        assert_eq!(peer.next_of_type("announcement").await["text"], "Pizza");
    }
    admin(json!({"type": "rename", "player": ada.welcome["player"], "name": "Lady L"})).await;
    bob.until(|room| room["seats"][0]["name"] == "Lady L").await;

    admin(json!({"type": "ban", "player": bob.welcome["player"]})).await;
    assert_eq!(bob.closed().await, 1008);
    ada.until(|room| room["seats"][1]["left"] == true).await;
    let hello = hello(json!({"token": bob.welcome["token"]}));
    Peer::connect(&cluster.nodes[0].server.address).await.refused("not_allowed", hello).await;

    let mut cy = cluster.player(1, "Cy").await;
    cy.enter("watch", &ada).await;
    admin(json!({"type": "close", "room": ada.entered["room"]})).await;
    assert_eq!(cy.next_of_type("left").await["reason"], "The host closed it.");
}
