//! The server that was built beside the running benchmark.

use std::path::Path;
use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::Result;

/// A `turnhall-server` on loopback, which is killed when this is dropped.
pub struct Server {
    /// Its host and port.
    pub address: String,
    process: Child,
}

impl Server {
    /// Starts it on a data directory, and returns once it listens.
    pub async fn start(data: &Path) -> Result<Self> {
        let name = format!("turnhall-server{}", std::env::consts::EXE_SUFFIX);
        let binary = std::env::current_exe()?.with_file_name(name);
        let mut process = Command::new(&binary)
            .args(["--listen", "127.0.0.1:0", "--no-rate-limits", "--data"])
            .arg(data)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .kill_on_drop(true)
            .spawn()
            .map_err(|error| format!("Cannot run {} ({error}): build it.", binary.display()))?;
        let mut lines = BufReader::new(process.stdout.take().ok_or("no output")?).lines();
        while let Some(line) = lines.next_line().await? {
            if let Some((_, address)) = line.split_once("listening on http://") {
                return Ok(Self { address: address.trim().to_owned(), process });
            }
        }
        Err(format!("The server did not start on {}: {}", data.display(), process.wait().await?)
            .into())
    }

    /// Kills it, and waits until it has let go of its directory.
    pub async fn stop(mut self) -> Result<()> {
        Ok(self.process.kill().await?)
    }
}
