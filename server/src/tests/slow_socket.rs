//! A connection whose socket takes only part of a state at once. Its task runs only when the test
//! lets it.

use futures_util::future::BoxFuture;
use futures_util::{FutureExt, SinkExt, StreamExt};
use tokio::io::DuplexStream;
use tokio::sync::Semaphore;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::Role;

use super::*;
use crate::rooms::Socket;

/// This holds a request, but not a state.
const SOCKET_BYTES: usize = 128;

struct SlowPeer {
    client: WebSocketStream<DuplexStream>,
    connection: BoxFuture<'static, ()>,
}

impl SlowPeer {
    /// The first to move in a match, with the request for that move, and the other player.
    async fn on_move(server: &TestServer) -> (Self, Value, Peer) {
        let (near, far) = tokio::io::duplex(SOCKET_BYTES);
        let slot = Arc::new(Arc::new(Semaphore::new(1)).try_acquire_owned().unwrap());
        let permit = server.app.admission.admit(slot, [127, 0, 0, 1].into()).unwrap();
        let connection =
            crate::ws::serve(Socket::new(near), Vec::new(), server.app.clone(), permit.into());
        let client = WebSocketStream::from_raw_socket(far, Role::Client, None).await;
        let mut ada = Self { client, connection: connection.boxed() };

        ada.send(json!({"type": "hello", "protocol": 1, "name": "Ada"})).await;
        ada.until(|it| it["type"] == "welcome").await;
        ada.send(create()).await;
        let code = ada.until(|it| it["type"] == "entered").await["room"].take();
        let mut bob = server.player("Bob").await;
        bob.ok(json!({"type": "join", "room": code})).await;
        let turn = ada.until(|it| it["phase"] == "playing").await["to_move"][0]["turn"].take();
        (ada, json!({"id": 1, "type": "play", "turn": turn, "action": {"row": 1, "col": 1}}), bob)
    }

    async fn send(&mut self, request: Value) {
        self.client.send(request.to_string().into()).await.unwrap();
    }

    async fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let reading = async {
            loop {
                let frame = self.client.next().await.unwrap().unwrap();
                let message = frame.to_text().unwrap().parse().unwrap();
                if is_wanted(&message) {
                    return message;
                }
            }
        };
        run(&mut self.connection, reading).await
    }
}

async fn run<T>(connection: &mut BoxFuture<'static, ()>, until: impl Future<Output = T>) -> T {
    tokio::select! {
        () = connection => panic!("the connection ended"),
        result = soon("the connection", until) => result,
    }
}

#[tokio::test]
async fn a_half_written_reply_does_not_wait_for_the_next_request() {
    let server = TestServer::start();
    let (mut ada, play, mut bob) = SlowPeer::on_move(&server).await;
    let (stalled, release) = server.store.stall();
    ada.send(play).await;
    run(&mut ada.connection, stalled).await.unwrap();
    release.send(()).unwrap();
    bob.until(|room| room["view"]["last"] == json!([1, 1])).await;

    let _held = server.store.stall();
    ada.send(json!({"type": "resign"})).await;
    assert_eq!(ada.until(|it| it["id"] == 1).await["type"], "ok");
}

#[tokio::test]
async fn a_room_does_not_keep_the_socket_of_a_task_that_has_failed() {
    let server = TestServer::start();
    let (mut ada, _, _bob) = SlowPeer::on_move(&server).await;
    assert_eq!((&mut ada.connection).now_or_never(), None);
    drop(ada.connection);
    assert!(soon("the socket to close", ada.client.next()).await.unwrap().is_err());
}
