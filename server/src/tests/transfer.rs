//! How long a transfer code lasts.

use super::*;

#[tokio::test]
async fn a_transfer_code_lasts_five_minutes() {
    let server = TestServer::start();
    let mut ada = server.player("Ada").await;
    for (seconds, reply) in [(4 * 60, "welcome"), (5 * 60, "error")] {
        let code = ada.ok(json!({"type": "transfer"})).await["code"].take();
        server.skip(seconds * 1000);
        let hello = json!({"type": "hello", "protocol": 1, "code": code});
        assert_eq!(Peer::connect(&server.address).await.ask(hello).await["type"], reply);
    }
}
