//! How long a transfer code lasts.

use super::*;

#[tokio::test]
async fn a_transfer_code_lasts_five_minutes() {
    let rig = Rig::start();
    let mut ada = rig.player("Ada").await;
    for (seconds, reply) in [(4 * 60, "welcome"), (5 * 60, "error")] {
        let code = ada.ok(json!({"type": "transfer"})).await["code"].take();
        rig.skip(seconds * 1000);
        let hello = json!({"type": "hello", "protocol": 1, "code": code});
        assert_eq!(Peer::connect(&rig.address).await.ask(hello).await["type"], reply);
    }
}
