//! A real server process with a data directory of its own.

use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};

use tempfile::{NamedTempFile, TempDir};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::process::{Child, Command};

use crate::{Peer, binary, eventually, soon};

/// A running `turnhall-server`, which is killed when this is dropped.
pub struct Server {
    /// Its host and port, which stay the same through restarts.
    pub address: String,
    /// Where it says that it listens, with the scheme.
    pub url: String,
    process: Child,
    launcher: Vec<String>,
    flags: Vec<String>,
    home: TempDir,
}

impl Server {
    /// Starts a server with its rate limits lifted.
    pub async fn start() -> Self {
        Self::start_with(&["--no-rate-limits"]).await
    }

    /// The same with a list of one word, so that every hand holds "weed" and no word empties it.
    pub async fn with_one_word() -> (Self, NamedTempFile) {
        let list = NamedTempFile::new().expect("a temporary file");
        std::fs::write(&list, "weed\n").expect("the list is written");
        let flags = ["--no-rate-limits", "--words", list.path().to_str().expect("a UTF-8 path")];
        (Self::start_with(&flags).await, list)
    }

    /// Starts a server with only these flags besides its address and directory.
    pub async fn start_with(flags: &[&str]) -> Self {
        Self::start_under(&[], flags).await
    }

    /// The same through a program that ends by becoming the server, such as `prlimit`. It runs in
    /// the directory that holds `data`.
    pub async fn start_under(launcher: &[&str], flags: &[&str]) -> Self {
        let home = TempDir::new().expect("a temporary directory");
        let [launcher, flags] =
            [launcher, flags].map(|words| Vec::from_iter(words.iter().map(|&it| it.to_owned())));
        let (process, url) = spawn(&launcher, "127.0.0.1:0", home.path(), &flags).await;
        let address = url.split_once("://").expect("a URL").1.to_owned();
        Self { address, url, process, launcher, flags, home }
    }

    /// The one line with which a server refuses to start.
    pub async fn complaint(listen: &str, data: &Path, flags: &[&str]) -> String {
        let mut command = Command::new(binary("turnhall-server"));
        command.args(["--listen", listen, "--data"]).arg(data).args(flags).kill_on_drop(true);
        let output = soon("the server to give up", command.output()).await.expect("it runs");
        let complaint = String::from_utf8_lossy(&output.stderr).into_owned();
        assert!(!output.status.success() && complaint.lines().count() == 1, "{complaint}");
        complaint
    }

    /// Its process id.
    pub fn id(&self) -> u32 {
        self.process.id().expect("the server is running")
    }

    /// Its data directory.
    pub fn data(&self) -> PathBuf {
        self.home.path().join("data")
    }

    /// All that it has logged.
    pub fn log(&self) -> String {
        std::fs::read_to_string(self.home.path().join("log")).expect("the log is text")
    }

    /// All that it has logged, once that includes a text. Lines reach the file a moment late.
    pub async fn log_with(&self, text: &str) -> String {
        eventually(&format!("{text:?} in the log"), || self.log().contains(text)).await;
        self.log()
    }

    /// Stops it cleanly, and gives all that it has logged.
    pub async fn whole_log(&mut self) -> String {
        self.signal("TERM").await;
        assert!(self.exited().await.success());
        self.log()
    }

    /// Makes a backup, and gives the directory in which it is the one file, `turnhall.db`.
    pub async fn back_up(&self) -> TempDir {
        let directory = TempDir::new().expect("a temporary directory");
        let mut command = Command::new(binary("turnhall-server"));
        command.arg("backup").arg(directory.path().join("turnhall.db"));
        let backup = command.arg("--data").arg(self.data()).status();
        assert!(soon("a backup", backup).await.expect("it runs").success());
        directory
    }

    /// Kills it, and starts it again with nothing but a directory's `turnhall.db`.
    pub async fn restore(&mut self, backup: &Path) {
        let _ = self.process.kill().await;
        let restored = std::fs::remove_dir_all(self.data())
            .and_then(|()| std::fs::create_dir(self.data()))
            .and_then(|()| {
                std::fs::copy(backup.join("turnhall.db"), self.data().join("turnhall.db"))
            });
        restored.expect("the backup can be copied");
        self.restart().await;
    }

    /// Starts it again with other flags.
    pub async fn restart_with(&mut self, flags: &[&str]) {
        self.flags = flags.iter().map(|&flag| flag.to_owned()).collect();
        self.restart().await;
    }

    /// Ends it as `kill -9` does.
    pub async fn kill(&mut self) {
        self.process.kill().await.expect("the server can be killed");
    }

    /// Sends it a signal, such as `TERM`. After `STOP` it waits until every thread has stopped.
    pub async fn signal(&self, name: &str) {
        let id = self.id();
        let sent = Command::new("sh").args(["-c", &format!("kill -{name} {id}")]).status().await;
        assert!(sent.expect("sh runs").success());
        #[cfg(unix)]
        if name == "STOP" {
            use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
            let pid = Pid::from_raw(id.cast_signed()).expect("a process id");
            let wait = move || waitid(WaitId::Pid(pid), WaitIdOptions::STOPPED);
            let stopped = soon("the server to stop", tokio::task::spawn_blocking(wait)).await;
            stopped.expect("the wait ends").expect("the server has stopped");
        }
    }

    /// Waits for it to exit.
    pub async fn exited(&mut self) -> ExitStatus {
        soon("the server to exit", self.process.wait()).await.expect("the server has a status")
    }

    /// Kills it if it still runs, and starts it again with the same port and data.
    pub async fn restart(&mut self) {
        let _ = self.process.kill().await;
        (self.process, _) =
            spawn(&self.launcher, &self.address, self.home.path(), &self.flags).await;
    }

    /// A new player, who has said hello.
    pub async fn player(&self, name: &str) -> Peer {
        Peer::greeted(&self.address, serde_json::json!({"name": name})).await
    }

    /// The whole HTTP response to a GET.
    pub async fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).await.expect("the server accepts");
        let request = format!("GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n");
        stream.write_all(request.as_bytes()).await.expect("the server reads");
        let mut response = String::new();
        soon("a response", stream.read_to_string(&mut response)).await.expect("a text response");
        response
    }
}

async fn spawn(
    launcher: &[String],
    listen: &str,
    home: &Path,
    flags: &[String],
) -> (Child, String) {
    let log = std::fs::File::options().create(true).append(true).open(home.join("log"));
    let mut words = launcher.iter().map(PathBuf::from).chain([binary("turnhall-server")]);
    let mut process = Command::new(words.next().expect("there is a program"))
        .args(words)
        .current_dir(home)
        .args(["--listen", listen, "--data"])
        .arg(home.join("data"))
        .args(flags)
        .stdout(Stdio::piped())
        .stderr(log.expect("a log file"))
        .kill_on_drop(true)
        .spawn()
        .expect("the server starts");
    let mut lines = BufReader::new(process.stdout.take().expect("its output is piped")).lines();
    while let Ok(Some(line)) = soon("the server to listen", lines.next_line()).await {
        if let Some((_, url)) = line.split_once("listening on ") {
            return (process, url.trim().to_owned());
        }
    }
    panic!("the server did not start: {:?}", std::fs::read_to_string(home.join("log")));
}
