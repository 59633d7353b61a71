//! Hosts and cables made of network namespaces, from which no packet can leave.

use std::path::Path;
use std::process::Stdio;

use tempfile::TempDir;
use tokio::io::AsyncReadExt;
use tokio::process::{Child, Command};
use turnhall_tests::{binary, eventually, note_skip, soon};

use super::setup::{Run, run_in_terminal};

/// A switch with two separate networks, `lan0` and `lan1`.
pub struct Lan {
    switch: Host,
    cables: usize,
}

/// A machine with its own interfaces and files.
pub struct Host {
    /// This process holds the namespace open until its input closes, so it cannot outlive the test.
    keeper: Child,
    home: TempDir,
}

impl Lan {
    /// Where namespaces cannot be made, it notes that a test was skipped and gives `None`.
    pub async fn new() -> Option<Self> {
        let made = async {
            let mut unshare = Command::new("unshare");
            unshare.args(["--user", "--map-root-user"]);
            let switch = Host::new(unshare).await?;
            for network in ["lan0", "lan1"] {
                switch
                    .try_ip(&format!("link add {network} up type bridge mcast_snooping 0"))
                    .await?;
            }
            switch.try_ip("link add spare0 type veth peer name spare1").await?;
            Ok(Self { switch, cables: 0 })
        };
        let skip = |cause: &String| {
            note_skip(&format!(
                "discovery tests: cannot make their network namespaces ({})",
                cause.trim()
            ))
        };
        made.await.inspect_err(skip).ok()
    }

    /// A network with two hosts, at 10.0.0.1 and 10.0.0.2.
    pub async fn of_two() -> Option<(Self, Host, Host)> {
        let mut lan = Self::new().await?;
        let (one, two) = (lan.host(&["10.0.0.1/24"]).await, lan.host(&["10.0.0.2/24"]).await);
        Some((lan, one, two))
    }

    /// A new host, with a cable to each network in turn for each of these addresses.
    pub async fn host(&mut self, addresses: &[&str]) -> Host {
        let host = Host::new(self.switch.command("unshare")).await.unwrap();
        host.ip("link set lo up").await;
        for (n, address) in addresses.iter().enumerate() {
            self.cables += 1;
            let (port, id) = (format!("port{}", self.cables), host.keeper.id().unwrap());
            let cable = format!("link add {port} type veth peer name eth{n} netns {id}");
            self.switch.ip(&cable).await;
            self.switch.ip(&format!("link set {port} master lan{n} up")).await;
            host.ip(&format!("address add {address} dev eth{n}")).await;
            host.ip(&format!("link set eth{n} up")).await;
            host.until_link(&format!("eth{n}"), "state UP").await;
            self.switch.until_link(&port, "state forwarding").await;
        }
        host
    }
}

impl Host {
    async fn new(mut unshare: Command) -> Result<Self, String> {
        unshare.args(["--net", "sh", "-c", "echo; exec cat"]).kill_on_drop(true);
        unshare.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut keeper = unshare.spawn().map_err(|error| format!("unshare: {error}"))?;
        // Until this line comes, the keeper may still be on the real network.
        if soon("a namespace", keeper.stdout.as_mut().unwrap().read_u8()).await.is_err() {
            let output = keeper.wait_with_output().await.unwrap();
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
        Ok(Self { keeper, home: TempDir::new().unwrap() })
    }

    /// Starts a server whose name is the first word, and waits until it listens.
    pub async fn serve(&self, words: &str) -> Run {
        let mut server = self.command(binary("turnhall-server"));
        let data = self.home.path().join(words.split(' ').next().unwrap());
        server.arg("--data").arg(data).arg("--name").args(words.split(' '));
        let mut run = Run::start(server);
        run.until("listening on").await;
        run
    }

    /// Starts a client as a script would.
    pub fn run(&self, words: &str) -> Run {
        let mut client = self.command(binary("turnhall"));
        client.args(words.split_whitespace());
        Run::start(client)
    }

    /// Starts a client as a person would.
    pub fn run_in_terminal(&self, words: &str) -> Run {
        run_in_terminal(self.command("script"), words)
    }

    /// The whole response of this host's own server to a POST, which names the server as `host`.
    pub async fn post(&self, host: &str, path: &str, body: &str) -> String {
        let length = body.len();
        let request = format!(
            "POST {path} HTTP/1.0\r\nHost: {host}\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        let exchange = r#"exec 3<>/dev/tcp/127.0.0.1/7878; printf %s "$0" >&3; cat <&3"#;
        let mut bash = self.command("bash");
        bash.args(["--norc", "-c", exchange, &request]);
        Run::start(bash).exits(0).await
    }

    pub async fn ip(&self, words: &str) -> String {
        self.try_ip(words).await.unwrap()
    }

    async fn try_ip(&self, words: &str) -> Result<String, String> {
        let output = self.command("ip").args(words.split(' ')).output().await;
        let output = output.map_err(|error| format!("nsenter: {error}"))?;
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
    }

    /// Waits for a link to reach a state, since the kernel brings it up in the background.
    async fn until_link(&self, link: &str, state: &str) {
        let show = format!("-details link show {link}");
        eventually(state, async || self.ip(&show).await.contains(state)).await;
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new("nsenter");
        let path = std::env::var("PATH").unwrap_or_default() + ":/usr/sbin:/sbin";
        command.env_clear().env("PATH", path).env("TURNHALL_HOME", self.home.path());
        command.args(["--target", &self.keeper.id().unwrap().to_string()]);
        command.args(["--user", "--net", "--preserve-credentials"]).arg(program.as_ref());
        command
    }
}
