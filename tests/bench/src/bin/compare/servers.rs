//! The servers that are compared, each as a process on a core of its own.

use std::path::Path;
use std::process::Stdio;

use tempfile::TempDir;
use tokio::process::{Child, Command};
use turnhall_bench::Result;
use turnhall_tests::{binary, listening_url, resident_kib, send_signal};

const SERVER_CORE: &str = "0";
/// Linux reports CPU time in this unit, whatever its own tick is.
const TICK_SECONDS: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum ServerKind {
    Turnhall,
    Floor,
    Colyseus,
    Boardgame,
}

/// A running server, which is killed when this is dropped.
pub struct RunningServer {
    pub kind: ServerKind,
    pub address: String,
    /// The rest of its cluster, if it is in one.
    pub other_nodes: Vec<RunningServer>,
    process: Child,
    empty_data: TempDir,
}

impl ServerKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Turnhall => "Turnhall",
            Self::Floor => "floor",
            Self::Colyseus => "Colyseus",
            Self::Boardgame => "boardgame.io",
        }
    }

    /// Starts it. Turnhall gets an empty data directory unless it is given one.
    pub async fn start(self, data: Option<&Path>) -> Result<RunningServer> {
        self.start_with(&[], data, &[]).await
    }

    /// Starts it under callgrind, which writes its profile when the server is terminated.
    pub async fn start_counted(self, profile: &Path) -> Result<RunningServer> {
        let out = format!("--callgrind-out-file={}", profile.display());
        // The server runs so much slower that it would otherwise commit in much smaller groups.
        let wait = "TURNHALL_TEST_GROUP_COMMIT_WAIT_MS=500";
        let wrapper = ["env", wait, "valgrind", "--tool=callgrind", "--compress-strings=no", &out];
        self.start_with(&wrapper, None, &[]).await
    }

    /// Starts Turnhall on a PostgreSQL database.
    pub async fn node(url: &str) -> Result<RunningServer> {
        Self::Turnhall.start_with(&[], None, &["--database", url]).await
    }

    async fn start_with(
        self,
        wrapper: &[&str],
        data: Option<&Path>,
        flags: &[&str],
    ) -> Result<RunningServer> {
        let empty_data = TempDir::new()?;
        let peers = Path::new(env!("CARGO_MANIFEST_DIR")).join("peers");
        let mut command = Command::new("taskset");
        command.args(["-c", SERVER_CORE]).args(wrapper).env("NODE_ENV", "production");
        match self {
            Self::Turnhall => command
                .arg(binary("turnhall-server"))
                .args(["--listen", "127.0.0.1:0", "--no-rate-limits", "--data"])
                .arg(data.unwrap_or(empty_data.path())),
            Self::Floor => command.arg(binary("floor")),
            Self::Colyseus => command.arg("node").arg(peers.join("colyseus.js")),
            Self::Boardgame => command.arg("node").arg(peers.join("boardgame.js")),
        };
        command.args(flags).stdout(Stdio::piped()).stderr(Stdio::null()).kill_on_drop(true);
        let mut process =
            command.spawn().map_err(|error| format!("Cannot run taskset: {error}."))?;
        let failed =
            || format!("{} did not start. tests/bench/run says what it needs.", self.name());
        let address = listening_url(&mut process).await.ok_or_else(failed)?.replace("http://", "");
        Ok(RunningServer { kind: self, address, other_nodes: Vec::new(), process, empty_data })
    }
}

/// A process's user and system time so far, of all its threads.
pub fn cpu_seconds(process: u32) -> Result<f64> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat"))?;
    let times = stat.rsplit(") ").next().unwrap_or_default().split(' ').skip(11).take(2);
    Ok(times.map(str::parse::<f64>).sum::<std::result::Result<f64, _>>()? * TICK_SECONDS)
}

impl RunningServer {
    fn id(&self) -> Result<u32> {
        Ok(self.process.id().ok_or("the server has ended")?)
    }

    pub fn nodes(&self) -> impl Iterator<Item = &Self> + Clone {
        std::iter::once(self).chain(&self.other_nodes)
    }

    pub fn cpu_seconds(&self) -> Result<f64> {
        self.nodes().map(|node| cpu_seconds(node.id()?)).sum()
    }

    pub fn resident_kib(&self) -> Result<f64> {
        Ok(resident_kib(self.id()?) as f64)
    }

    /// Asks it to stop, and waits until it has.
    pub async fn terminate(mut self) -> Result<()> {
        send_signal(self.id()?, "TERM");
        Ok(self.process.wait().await.map(drop)?)
    }

    /// Ends it, and gives the bytes that its empty data directory has come to hold.
    pub async fn stop(mut self) -> Result<f64> {
        self.process.kill().await?;
        let path = self.empty_data.path().join("turnhall.db");
        if !path.exists() {
            return Ok(0.0);
        }
        // The size must include what is still in the write-ahead log.
        rusqlite::Connection::open(&path)?.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
        Ok(path.metadata()?.len() as f64)
    }
}
