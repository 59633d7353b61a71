//! A running server process.

use std::path::{Path, PathBuf};
use std::process::ExitStatus;

use tempfile::TempDir;
use tokio::process::Child;

use crate::{Launch, Peer, eventually, run_server, send_signal, soon};

const DATABASE: &str = "turnhall.db";

/// A running `turnhall-server`, which is killed when this is dropped.
pub struct Server {
    /// Its host and port, which stay the same through restarts.
    pub address: String,
    /// Where it says that it listens, with the scheme.
    pub url: String,
    process: Child,
    launch: Launch,
    home: TempDir,
}

impl Launch {
    /// Starts the server, and waits until it listens.
    pub async fn start(self) -> Server {
        let home = TempDir::new().expect("a temporary directory");
        let (process, url) = self.spawn(home.path()).await;
        let address = url.split_once("://").expect("a URL").1.to_owned();
        Server { launch: self.listen(&address), address, url, process, home }
    }
}

impl Server {
    /// Starts a server with its rate limits lifted.
    pub async fn start() -> Self {
        Launch::unlimited().start().await
    }

    /// Starts a server with only these flags besides its address and directory.
    pub async fn start_with(flags: &[&str]) -> Self {
        Launch::new(flags).start().await
    }

    /// Starts a server with a list of one word, so that every hand holds "weed" and more letters.
    pub async fn with_one_word() -> Self {
        Launch::unlimited().words("weed\n").start().await
    }

    /// Its process id.
    pub fn id(&self) -> u32 {
        self.process.id().expect("the server is running")
    }

    /// Its data directory.
    pub fn data(&self) -> PathBuf {
        self.launch.data_in(self.home.path())
    }

    /// The host token in its data directory.
    pub fn host_token(&self) -> String {
        let token = std::fs::read_to_string(self.data().join("host-token"));
        token.expect("a host token").trim().to_owned()
    }

    /// All that it has logged.
    pub fn log(&self) -> String {
        std::fs::read_to_string(self.home.path().join("log")).expect("the log is text")
    }

    /// All that it has logged, once that includes a text. Lines reach the file a moment late.
    pub async fn log_with(&self, text: &str) -> String {
        eventually(&format!("{text:?} in the log"), async || self.log().contains(text)).await;
        self.log()
    }

    /// Makes a backup, and gives the directory in which it is the one file, `turnhall.db`.
    pub async fn back_up(&self) -> TempDir {
        let directory = TempDir::new().expect("a temporary directory");
        let (file, data) = (directory.path().join(DATABASE), self.data());
        run_server(&[&"backup", &file, &"--data", &data]).await.expect("the backup succeeds");
        directory
    }

    /// Kills it, and starts it again with nothing but a directory's `turnhall.db`.
    pub async fn restore(&mut self, backup: &Path) {
        let _ = self.process.kill().await;
        let restored = std::fs::remove_dir_all(self.data())
            .and_then(|()| std::fs::create_dir(self.data()))
            .and_then(|()| std::fs::copy(backup.join(DATABASE), self.data().join(DATABASE)));
        restored.expect("the backup can be copied");
        self.restart().await;
    }

    /// Kills it if it still runs, and starts it again with the same port and data.
    pub async fn restart(&mut self) {
        let _ = self.process.kill().await;
        (self.process, _) = self.launch.spawn(self.home.path()).await;
    }

    /// Restarts it with other flags.
    pub async fn restart_with(&mut self, flags: &[&str]) {
        self.launch.flags = Launch::new(flags).flags;
        self.restart().await;
    }

    /// Restarts it as one of the server's examples, or else as the plain server.
    pub async fn restart_as(&mut self, example: Option<&str>) {
        self.launch.program = example.and_then(|name| Launch::default().example(name).program);
        self.restart().await;
    }

    /// Stops it cleanly, and gives all that it has logged.
    pub async fn stop(&mut self) -> String {
        self.signal("TERM").await;
        assert!(self.exited().await.success());
        self.log()
    }

    /// Ends it as `kill -9` does.
    pub async fn kill(&mut self) {
        self.process.kill().await.expect("the server can be killed");
    }

    /// Sends it a signal, such as `TERM`. After `STOP` it waits until every thread has stopped.
    pub async fn signal(&self, name: &str) {
        assert!(send_signal(self.id(), name));
        #[cfg(unix)]
        if name == "STOP" {
            use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
            let pid = Pid::from_raw(self.id().cast_signed()).expect("a process id");
            let wait = move || waitid(WaitId::Pid(pid), WaitIdOptions::STOPPED);
            let stopped = soon("the server to stop", tokio::task::spawn_blocking(wait)).await;
            stopped.expect("the wait ends").expect("the server has stopped");
        }
    }

    /// Waits for it to exit.
    pub async fn exited(&mut self) -> ExitStatus {
        soon("the server to exit", self.process.wait()).await.expect("the server has a status")
    }

    /// A new player, who has said hello.
    pub async fn player(&self, name: &str) -> Peer {
        Peer::greeted(&self.address, serde_json::json!({"name": name})).await
    }
}
