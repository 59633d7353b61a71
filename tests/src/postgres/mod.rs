//! A throw-away PostgreSQL, from the system's binaries, on loopback.

use std::io::{Seek, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::Duration;

use tempfile::TempDir;

use crate::{Authority, note_skip, soon};

/// PostgreSQL will not run as root.
const NOBODY: u32 = 65534;

/// It has one database, whose owner has no other rights. It is stopped when this is dropped.
pub struct Postgres {
    /// Its host and port, which stay the same through restarts.
    pub address: String,
    process: Option<Child>,
    programs: PathBuf,
    home: TempDir,
}

impl Postgres {
    /// The owner's.
    pub const PASSWORD: &str = "open-sesame";

    /// `None`, with a note that a test was skipped, where it is not installed.
    pub async fn start() -> Option<Self> {
        Self::start_with(None).await
    }

    /// The same, but it accepts nothing but TLS, if it is given a certificate.
    pub async fn start_with(tls: Option<&Authority>) -> Option<Self> {
        let Some(programs) = programs() else {
            assert!(std::env::var_os("CI").is_none(), "PostgreSQL is not installed");
            note_skip("the tests on PostgreSQL. On Debian: sudo apt-get install postgresql");
            return None;
        };
        let port = std::net::TcpListener::bind("127.0.0.1:0").and_then(|it| it.local_addr());
        let (address, home) = (port.expect("a free port").to_string(), TempDir::new());
        let mut it = Self { address, process: None, programs, home: home.expect("a directory") };
        it.give(it.home.path(), 0o700);
        let options = "--no-sync --no-locale --encoding=UTF8 --username=postgres data";
        let made = it.command("initdb").args(options.split(' ')).output().expect("initdb runs");
        assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));

        let kind = if tls.is_some() { "hostssl" } else { "host" };
        it.write(
            "pg_hba.conf",
            &format!("local all all trust\n{kind} all all all scram-sha-256\n"),
        );
        if let Some(Authority { cert, key, .. }) = tls {
            for (name, from) in [("server.crt", cert), ("server.key", key)] {
                it.write(name, &std::fs::read_to_string(from).expect("it is PEM"));
            }
            it.write("postgresql.auto.conf", "ssl = on\n");
        }
        it.resume().await;
        let owner = format!("CREATE ROLE ada LOGIN PASSWORD '{}'", Self::PASSWORD);
        for sql in [&*owner, "CREATE DATABASE hall OWNER ada"] {
            it.try_sql("postgres", sql).await.expect("the database can be made");
        }
        Some(it)
    }

    /// The database's URL, by way of this address.
    pub fn url_by(address: &str) -> String {
        format!("postgres://ada:{}@{address}/hall", Self::PASSWORD)
    }

    /// The database's URL.
    pub fn url(&self) -> String {
        Self::url_by(&self.address)
    }

    /// The rows of a statement, one to a line.
    pub async fn sql(&self, sql: &str) -> String {
        self.try_sql("hall", sql).await.unwrap_or_else(|error| panic!("{sql}: {error}"))
    }

    /// SQL that makes the database's contents again.
    pub fn dump(&self) -> String {
        let dump = self.command("pg_dump").args(["--no-owner", &self.url()]).output();
        let dump = String::from_utf8(dump.expect("pg_dump runs").stdout).expect("it is text");
        // Older versions of psql do not know the commands that guard against a hostile dump.
        let is_kept = |line: &&str| {
            !["--", "\\restrict", "\\unrestrict"].iter().any(|it| line.starts_with(it))
        };
        dump.lines()
            .filter(|line| !line.is_empty())
            .filter(is_kept)
            .flat_map(|it| [it, "\n"])
            .collect()
    }

    /// Stops it as a crash does, so that it must recover from its log.
    pub fn crash(&mut self) {
        if let Some(mut process) = self.process.take() {
            let _ =
                Command::new("sh").args(["-c", &format!("kill -QUIT {}", process.id())]).status();
            let _ = process.wait();
        }
    }

    /// Starts it, and waits until it answers.
    pub async fn resume(&mut self) {
        let (host, port) = self.address.split_once(':').expect("a host and a port");
        let log = std::fs::File::create(self.home.path().join("log")).expect("a log file");
        let mut postgres = self.command("postgres");
        postgres.args(["-D", "data", "-h", host, "-p", port, "-k"]).arg(self.home.path());
        self.process = Some(postgres.stderr(log).spawn().expect("postgres runs"));
        let ready = async {
            while self.try_sql("postgres", "SELECT").await.is_err() {
                let exit = self.process.as_mut().and_then(|it| it.try_wait().ok()?);
                assert_eq!(
                    exit,
                    None,
                    "{:?}",
                    std::fs::read_to_string(self.home.path().join("log"))
                );
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        };
        soon("PostgreSQL to start", ready).await;
    }

    async fn try_sql(&self, database: &str, sql: &str) -> Result<String, String> {
        let port = self.address.split_once(':').expect("a host and a port").1;
        let mut psql = tokio::process::Command::from(self.command("psql"));
        psql.args([
            "-XqAt",
            "-U",
            "postgres",
            "-d",
            database,
            "-p",
            port,
            "-v",
            "ON_ERROR_STOP=1",
            "-h",
        ]);
        psql.arg(self.home.path()).env("PGOPTIONS", "-c search_path=turnhall");
        let mut script = tempfile::tempfile().expect("a temporary file");
        script.write_all(sql.as_bytes()).and_then(|()| script.rewind()).expect("it can be written");
        let output = psql.stdin(script).output().await.expect("psql runs");
        let text = |bytes| String::from_utf8_lossy(bytes).trim_end().to_owned();
        if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
    }

    fn command(&self, program: &str) -> Command {
        let owner = self.home.path().metadata().expect("it has a home");
        let mut command = Command::new(self.programs.join(program));
        command.current_dir(&self.home).uid(owner.uid()).gid(owner.gid());
        command
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.home.path().join("data").join(name);
        std::fs::write(&path, text).expect("its files can be written");
        self.give(&path, 0o600);
    }

    fn give(&self, path: &Path, mode: u32) {
        std::fs::set_permissions(path, PermissionsExt::from_mode(mode)).expect("it is ours");
        if path.metadata().is_ok_and(|it| it.uid() == 0) {
            chown(path, Some(NOBODY), Some(NOBODY)).expect("root can give a file away");
        }
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.crash();
    }
}

/// The directory of its programs, which Debian keeps off the path.
fn programs() -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let debian = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let mut places = std::env::split_paths(&path).chain(debian.map(|it| it.path().join("bin")));
    places.find(|place| place.join("initdb").exists() && place.join("psql").exists())
}
