//! A server, and clients to type at and read from.

use std::process::Stdio;

use serde_json::Value;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdout, Command};
use tokio::time::timeout;
use turnhall_tests::{Server, WAIT_LIMIT, binary, soon};

/// A server, and one machine whose clients share a token directory.
pub struct Setup {
    pub server: Server,
    pub home: TempDir,
}

/// A running client, and all that has been read of its output.
pub struct Run {
    pub process: Child,
    pub output: BufReader<ChildStdout>,
    seen: String,
}

impl Setup {
    pub fn on(server: Server) -> Self {
        Self { server, home: TempDir::new().unwrap() }
    }

    pub async fn new() -> Self {
        Self::on(Server::start().await)
    }

    pub async fn with_flags(flags: &[&str]) -> Self {
        Self::on(Server::start_with(flags).await)
    }

    /// A client's command, not yet started.
    pub fn command(&self, words: &str) -> Command {
        let mut client = Command::new(binary("turnhall"));
        client.args(["--server", &self.server.url]).args(words.split_whitespace());
        client.env("TURNHALL_HOME", self.home.path());
        client
    }

    /// Starts a client whose input stays open.
    pub fn run(&self, words: &str) -> Run {
        Run::start(self.command(words))
    }

    /// Starts a client in a pseudo-terminal, where it takes its input to come from a person.
    pub fn in_terminal(&self, words: &str) -> Run {
        let mut script = Command::new("script");
        script.env("TURNHALL_HOME", self.home.path());
        run_in_terminal(script, &format!("--plain --server {} {words}", self.server.url))
    }

    /// The objects that a command prints with `--json`.
    pub async fn json(&self, words: &str) -> Vec<Value> {
        let output = self.run(&format!("{words} --json")).output().await;
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Plays a match that Ada wins, in a room that she opens with `flags`, and gives her output.
    /// Both clients also get the flags in `common`.
    pub async fn ada_beats_bob(&self, common: &str, flags: &str) -> String {
        let mut ada =
            self.script(&format!("{common} --name Ada new ttt {flags}"), "0 0;0 1;0 2").await;
        let join = format!("{common} --name Bob join {}", ada.code().await);
        self.script(&join, "1 0;1 1").await.exits(0).await;
        ada.exits(0).await
    }

    /// Starts a client whose whole input is these lines, with `;` between them.
    pub async fn script(&self, words: &str, lines: &str) -> Run {
        let mut run = self.run(words);
        run.send(lines).await;
        run.process.stdin.take();
        run
    }
}

/// Starts a client in a pseudo-terminal, by a command that runs util-linux's `script`.
pub fn run_in_terminal(mut script: Command, words: &str) -> Run {
    script.env("SHELL", "/bin/sh").env("CLIENT", binary("turnhall"));
    script.args(["-qec", &format!("exec \"$CLIENT\" {words}"), "/dev/null"]);
    Run::start(script)
}

impl Run {
    pub fn start(mut command: Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = command.kill_on_drop(true).spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        Self { process, output, seen: String::new() }
    }

    /// All of standard output, however the run ends.
    pub async fn output(mut self) -> String {
        soon("an exit", self.output.read_to_string(&mut self.seen)).await.unwrap();
        self.seen
    }

    pub async fn send(&mut self, lines: &str) {
        let text = lines.replace(';', "\n") + "\n";
        // A client that needs no input may have exited already.
        let _ = self.process.stdin.as_mut().unwrap().write_all(text.as_bytes()).await;
    }

    /// Reads up to the next line that holds the text, and returns what follows it there.
    pub async fn until(&mut self, text: &str) -> String {
        loop {
            let mut line = String::new();
            let read = timeout(WAIT_LIMIT, self.output.read_line(&mut line)).await;
            assert!(matches!(read, Ok(Ok(1..))), "no {text:?} ({read:?}) after:\n{}", self.seen);
            self.seen += &line;
            if let Some((_, rest)) = line.split_once(text) {
                return rest.trim().to_owned();
            }
        }
    }

    /// Reads up to the room code, and returns it.
    pub async fn code(&mut self) -> String {
        self.until("Room code:").await
    }

    /// Checks the exit code, and returns all of standard output and then of standard error.
    pub async fn exits(mut self, code: i32) -> String {
        let what = format!("an exit after:\n{}", self.seen);
        soon(&what, self.output.read_to_string(&mut self.seen)).await.unwrap();
        let ended = soon(&what, self.process.wait_with_output()).await.unwrap();
        self.seen += &String::from_utf8_lossy(&ended.stderr);
        assert_eq!(ended.status.code(), Some(code), "{}", self.seen);
        self.seen
    }
}

#[track_caller]
pub fn assert_says(output: &str, texts: &[&str]) {
    for text in texts {
        assert!(output.contains(text), "no {text:?} in:\n{output}");
    }
}
