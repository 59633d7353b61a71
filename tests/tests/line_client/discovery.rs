//! Finding a server with no address given, between hosts on a network of the test's own.

use super::*;

/// The lines of `turnhall servers`, with single spaces.
async fn servers(host: &Host) -> Vec<String> {
    let output = host.run("servers").exits(0).await;
    output.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

/// A server that has just started says nothing until it is sure that its name is free.
async fn until_listed(host: &Host, count: usize) {
    eventually("a listing", async || servers(host).await.len() >= count).await;
}

#[tokio::test]
async fn clients_on_two_hosts_find_join_and_play_on_a_third_with_no_address() {
    let Some(mut lan) = Lan::new().await else { return };
    let server_host = lan.host(&["10.0.0.1/24"]).await;
    let (one, two) = (lan.host(&["10.0.0.2/24"]).await, lan.host(&["10.0.0.3/24"]).await);
    let _server = server_host.serve("Hall").await;

    let mut ada = one.run("--name Ada new ttt");
    let mut bob = two.run(&format!("--name Bob join {}", ada.code().await));
    ada.send("0 0;0 1;0 2").await;
    bob.send("1 0;1 1").await;
    for output in [ada.exits(0).await, bob.exits(0).await] {
        assert_says(&output, &["Found Hall  10.0.0.1:7878", "Ada wins with three in a row."]);
    }
}

#[tokio::test]
async fn a_player_keeps_their_seat_when_a_running_server_gets_a_new_address() {
    let Some((_lan, server_host, client_host)) = Lan::of_two().await else { return };
    // Without IPv6, the server is out of reach until it announces the new address.
    let _server = server_host.serve("Hall --listen 0.0.0.0:7878").await;
    let mut ada = client_host.run("--name Ada new ttt");
    let code = ada.code().await;
    drop(ada);

    server_host.ip("address del 10.0.0.1/24 dev eth0").await;
    server_host.ip("address add 10.0.0.9/24 dev eth0").await;
    let moved = async || client_host.run("servers").output().await.contains("10.0.0.9");
    eventually("the new address", moved).await;

    let refused = client_host.run("--name Ada rooms").exits(1).await;
    assert_says(&refused, &["10.0.0.9:7878", "10.0.0.1:7878", "--trust-address"]);
    let mut ada = client_host.run(&format!("--name Ada --trust-address join {code}"));
    ada.until("back in your seat").await;
    assert_says(&client_host.run("--name Ada rooms").exits(0).await, &["Ada (yours)"]);
}

#[tokio::test]
async fn a_server_on_two_networks_is_listed_once_at_an_address_that_answers() {
    let Some(mut lan) = Lan::new().await else { return };
    let server_host = lan.host(&["10.0.0.1/24", "10.0.1.1/24"]).await;
    let client_host = lan.host(&["10.0.0.2/24", "10.0.1.2/24"]).await;
    let _server = server_host.serve("Hall").await;
    assert_eq!(servers(&client_host).await, ["Hall 10.0.0.1:7878"]);
    assert_eq!(servers(&server_host).await, ["Hall 10.0.0.1:7878"]);

    client_host.ip("route add blackhole 10.0.0.1").await;
    let row: Value =
        serde_json::from_str(&client_host.run("servers --json").exits(0).await).unwrap();
    assert_eq!([&row["name"], &row["address"]], ["Hall", "10.0.1.1:7878"]);
}

#[tokio::test]
async fn a_server_is_announced_only_on_the_network_that_it_listens_on() {
    let Some(mut lan) = Lan::new().await else { return };
    let server_host = lan.host(&["10.0.0.1/24", "10.0.1.1/24"]).await;
    let outside = lan.host(&["10.0.0.2/24"]).await;
    let inside = lan.host(&["10.0.0.3/24", "10.0.1.3/24"]).await;
    // The server can be reached from here, but must not be announced here.
    outside.ip("route add default via 10.0.0.1").await;
    let _server = server_host.serve("Hall --listen 10.0.1.1:9000").await;
    assert_eq!(servers(&inside).await, ["Hall 10.0.1.1:9000"]);
    assert_says(&outside.run("servers").exits(1).await, &["No server was found"]);
    outside.run("--server 10.0.1.1:9000 rooms").exits(0).await;
    assert!(!server_host.ip("maddress show dev eth0").await.contains("224.0.0.251"));
    assert!(server_host.ip("maddress show dev eth1").await.contains("224.0.0.251"));
}

#[tokio::test]
async fn no_announce_and_loopback_start_no_mdns_and_such_servers_are_still_chosen() {
    let Some((_lan, server_host, client_host)) = Lan::of_two().await else { return };
    let _quiet = server_host.serve("Quiet --no-announce --listen 0.0.0.0:9000").await;
    let _local = server_host.serve("Local --listen 127.0.0.1:7878").await;
    assert_says(&client_host.run("rooms").exits(1).await, &["No server was found", "--server"]);
    assert!(!server_host.ip("maddress").await.contains("224.0.0.251"));

    assert_says(&server_host.run("").exits(0).await, &["on Local (127.0.0.1:7878)"]);
    server_host.run("--server 10.0.0.1:9000 rooms").exits(0).await;
    assert_says(&server_host.run("").exits(0).await, &["on Quiet (10.0.0.1:9000)"]);
}

#[tokio::test]
async fn of_several_servers_a_person_picks_one_and_a_script_gets_the_list() {
    let Some((_lan, server_host, client_host)) = Lan::of_two().await else { return };
    let _servers =
        (server_host.serve("Attic").await, server_host.serve("Barn --listen 0.0.0.0:9000").await);
    until_listed(&client_host, 2).await;
    let listed = ["Attic  10.0.0.1:7878", "Barn   10.0.0.1:9000", "--server"];
    assert_says(&client_host.run("rooms").exits(1).await, &listed);

    let mut person = client_host.run_in_terminal("rooms");
    person.until("2  Barn").await;
    person.send("3;barn;2").await;
    assert_eq!(person.exits(0).await.matches("Which server, 1 to 2?").count(), 3);
    assert_says(&client_host.run("").exits(0).await, &["on Barn"]);
}

#[tokio::test]
async fn a_server_is_found_on_a_network_with_only_ipv6() {
    let Some(mut lan) = Lan::new().await else { return };
    if !std::path::Path::new("/proc/net/if_inet6").exists() {
        return note_skip("discovery over IPv6, which the kernel lacks");
    }
    let server_host = lan.host(&["fd00::1/64 nodad"]).await;
    let client_host = lan.host(&["fd00::2/64 nodad"]).await;
    let _server = server_host.serve("Hall").await;
    let listed = async || client_host.run("servers").output().await == "Hall  [fd00::1]:7878\n";
    eventually("the server's address", listed).await;
    assert_says(&client_host.run("").exits(0).await, &["on Hall ([fd00::1]:7878)"]);
}

#[tokio::test]
async fn a_link_asked_for_on_the_servers_own_machine_has_its_lan_address() {
    let Some(mut lan) = Lan::new().await else { return };
    let server_host = lan.host(&["10.0.0.1/24"]).await;
    let _server = server_host.serve("Hall --no-announce").await;
    for (host, shared) in [
        ("localhost:7878", "10.0.0.1:7878"),
        ("127.0.0.1:7878", "10.0.0.1:7878"),
        ("[::1]:7878", "10.0.0.1:7878"),
        ("hall.local:7878", "hall.local:7878"),
    ] {
        let response = server_host.post(host, "/api/link", r#"{"path":"/r/KXQT"}"#).await;
        assert_says(&response, &[&format!(r#""link":"http://{shared}/r/KXQT""#)]);
    }
}

#[tokio::test]
async fn a_server_with_tls_is_found_by_those_who_trust_it_and_explained_to_others() {
    let Some((_lan, server_host, client_host)) = Lan::of_two().await else { return };
    let authority = Authority::naming(&["10.0.0.1"]);
    let flags = authority.flags().join(" ");
    let _server = server_host.serve(&format!("Hall --listen 0.0.0.0:9000 {flags}")).await;
    let trusting = client_host.run(&format!("servers --ca {}", authority.root)).exits(0).await;
    assert_eq!(trusting, "Hall  https://10.0.0.1:9000\n");
    assert_says(
        &client_host.run("servers").exits(1).await,
        &["https://10.0.0.1:9000", "--ca FILE"],
    );
}

#[tokio::test]
async fn a_server_whose_certificate_is_for_a_name_is_found_by_its_public_url() {
    let Some(mut lan) = Lan::new().await else { return };
    let (server_host, authority) =
        (lan.host(&["10.0.0.1/24"]).await, Authority::naming(&["localhost"]));
    let flags = format!("--public-url https://localhost:9000 {}", authority.flags().join(" "));
    let _server = server_host.serve(&format!("Hall --listen 0.0.0.0:9000 {flags}")).await;
    let listed = server_host.run(&format!("servers --ca {}", authority.root)).exits(0).await;
    assert_eq!(listed, "Hall  https://localhost:9000\n");
}

#[tokio::test]
async fn a_link_has_the_default_routes_address_and_with_no_gateway_a_private_one() {
    let Some(mut lan) = Lan::new().await else { return };
    let host = lan.host(&["169.254.3.4/16", "10.0.1.1/24"]).await;
    host.ip("address add 203.0.113.7/24 dev eth0").await;
    let _server = host.serve("Hall --no-announce").await;
    let link = async || host.post("localhost:7878", "/api/link", r#"{"path":"/"}"#).await;
    assert_says(&link().await, &["http://10.0.1.1:7878/"]);
    host.ip("route add default via 203.0.113.1").await;
    assert_says(&link().await, &["http://203.0.113.7:7878/"]);
}
