//! How a server is started: its flags, time-outs, word list and data directory.

use std::path::{Path, PathBuf};
use std::process::Stdio;

use tempfile::TempDir;
use tokio::process::{Child, Command};

use crate::{binary, listening_url, output, soon};

/// A server's command line and environment. It listens on a free port of loopback and has an empty
/// data directory, unless it is given others.
#[derive(Clone, Default)]
pub struct Launch {
    pub(crate) flags: Vec<String>,
    pub(crate) program: Option<String>,
    address: Option<String>,
    data: Option<PathBuf>,
    words: Option<String>,
    wrapper: Vec<String>,
    timeouts: Vec<(String, String)>,
}

impl Launch {
    /// A server with these flags besides its address and directory.
    pub fn new(flags: &[&str]) -> Self {
        Self::default().flags(flags)
    }

    /// A server with its rate limits lifted. Unless a test sets those time-outs, it drops nobody for
    /// being silent or slow. A [`Peer`](crate::Peer) takes messages and answers pings only while it is
    /// being read, and a test on a busy machine may leave one alone for long.
    pub fn unlimited() -> Self {
        let launch = Self::new(&["--no-rate-limits"]);
        launch.timeout_ms("PING_AFTER", 3_600_000).timeout_ms("STALLED_AFTER", 3_600_000)
    }

    /// Adds flags.
    pub fn flags(mut self, flags: &[&str]) -> Self {
        self.flags.extend(flags.iter().map(|&flag| flag.to_owned()));
        self
    }

    /// Sets the host and port to listen on.
    pub fn listen(self, address: &str) -> Self {
        Self { address: Some(address.to_owned()), ..self }
    }

    /// Sets the data directory.
    pub fn data(self, directory: &Path) -> Self {
        Self { data: Some(directory.to_owned()), ..self }
    }

    /// Sets the text of the word list.
    pub fn words(self, list: &str) -> Self {
        Self { words: Some(list.to_owned()), ..self }
    }

    /// Sets a word list in which any two letters are a word, so that a test needs no dictionary.
    pub fn two_letter_words(self) -> Self {
        let words = ('a'..='z').flat_map(|a| ('a'..='z').map(move |b| format!("{a}{b}\n")));
        self.words(&String::from_iter(words))
    }

    /// Runs the server through a program that ends by becoming it, such as `prlimit`. That program
    /// starts in the directory that holds `data`.
    pub fn under(self, wrapper: &[&str]) -> Self {
        Self { wrapper: wrapper.iter().map(|&word| word.to_owned()).collect(), ..self }
    }

    /// Shortens one of the time-outs that the server reads from `TURNHALL_TEST_{name}_MS`. One that
    /// a healthy client must meet needs seconds on a busy machine.
    pub fn timeout_ms(mut self, name: &str, ms: u64) -> Self {
        self.timeouts.push((format!("TURNHALL_TEST_{name}_MS"), ms.to_string()));
        self
    }

    /// Runs one of the server's examples in its place.
    pub fn example(self, name: &str) -> Self {
        Self { program: Some(format!("examples/{name}")), ..self }
    }

    /// Checks that the server refuses to start, and gives the one line with which it does.
    pub async fn error(&self) -> String {
        let home = TempDir::new().expect("a temporary directory");
        let error = output(&mut self.command(home.path())).await.expect_err("it cannot start");
        assert_eq!(error.lines().count(), 1, "{error}");
        error
    }

    pub(crate) fn data_in(&self, home: &Path) -> PathBuf {
        self.data.clone().unwrap_or_else(|| home.join("data"))
    }

    /// Starts the process with its log in `home`, and gives it with its URL once it listens.
    pub(crate) async fn spawn(&self, home: &Path) -> (Child, String) {
        let log = std::fs::File::options().create(true).append(true).open(home.join("log"));
        let mut command = self.command(home);
        command.stdout(Stdio::piped()).stderr(log.expect("a log file")).kill_on_drop(true);
        let mut process = command.spawn().expect("the server starts");
        let Some(url) = soon("the server to listen", listening_url(&mut process)).await else {
            panic!("the server did not start: {:?}", std::fs::read_to_string(home.join("log")));
        };
        (process, url)
    }

    fn command(&self, home: &Path) -> Command {
        let program = binary(self.program.as_deref().unwrap_or("turnhall-server"));
        let mut words = self.wrapper.iter().map(PathBuf::from).chain([program]);
        let mut command = Command::new(words.next().expect("there is a program"));
        command.args(words).current_dir(home).envs(self.timeouts.clone());
        command.env("TURNHALL_TEST_EQUAL_PRIORITY", "1");
        command.args(["--listen", self.address.as_deref().unwrap_or("127.0.0.1:0")]);
        command.arg("--data").arg(self.data_in(home)).args(&self.flags);
        if let Some(list) = &self.words {
            std::fs::write(home.join("words.txt"), list).expect("the list can be written");
            command.args(["--words", "words.txt"]);
        }
        command
    }
}
