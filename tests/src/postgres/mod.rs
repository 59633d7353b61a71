//! Throw-away PostgreSQL databases, from the system's binaries, on loopback.
//!
//! Under `with-postgres` the tests share one instance, and each has a database of its own in it.
//! Without that, each test starts an instance.

mod instance;

use std::process::Stdio;
use std::sync::atomic::{AtomicUsize, Ordering};

pub use self::instance::Instance;
use self::instance::{OWNER, PASSWORD};
use crate::{Authority, note_skip};

/// An empty database, whose owner has no other rights. It is removed when this is dropped.
pub struct Postgres {
    /// Its instance's host and port, which stay the same through restarts.
    pub address: String,
    name: String,
    instance: Instance,
}

impl Postgres {
    /// The password of the database's owner.
    pub const PASSWORD: &str = PASSWORD;

    /// Makes a database in the shared instance if there is one, or else in a private one. Where
    /// PostgreSQL is not installed, it notes that a test was skipped and gives `None`.
    pub async fn start() -> Option<Self> {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let Some(shared) = Instance::shared() else { return Self::start_private(None).await };
        let name = format!("hall_{}_{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        Some(Self::create(name, shared).await)
    }

    /// Makes the database `hall` in an instance of its own, which syncs its writes, asks for SCRAM
    /// and may be crashed or reconfigured. With a certificate, it accepts nothing but TLS.
    pub async fn start_private(tls: Option<&Authority>) -> Option<Self> {
        let Some(instance) = Instance::start_private(tls).await else {
            assert!(std::env::var_os("CI").is_none(), "PostgreSQL is not installed");
            note_skip("the tests on PostgreSQL. On Debian: sudo apt-get install postgresql");
            return None;
        };
        Some(Self::create("hall".into(), instance).await)
    }

    async fn create(name: String, instance: Instance) -> Self {
        let create = format!("CREATE DATABASE {name} OWNER {OWNER}");
        instance.sql("postgres", &create).await.expect("the database can be made");
        Self { address: instance.address.clone(), name, instance }
    }

    /// The database's URL.
    pub fn url(&self) -> String {
        self.url_by(&self.address)
    }

    /// The database's URL through another address, such as a proxy's.
    pub fn url_by(&self, address: &str) -> String {
        format!("postgres://{OWNER}:{PASSWORD}@{address}/{}", self.name)
    }

    /// Runs statements as the superuser, and gives their rows, one to a line.
    pub async fn sql(&self, sql: &str) -> String {
        self.instance.sql(&self.name, sql).await.unwrap_or_else(|error| panic!("{sql}: {error}"))
    }

    /// Waits until a query gives this number. The database does the polling, in one session.
    pub async fn until(&self, query: &str, number: usize) {
        let poll = format!("WHILE ({query}) <> {number} LOOP PERFORM pg_sleep(0.02); END LOOP");
        self.sql(&format!("DO $$ BEGIN {poll}; END $$")).await;
    }

    /// SQL that makes the database's contents again.
    pub fn dump(&self) -> String {
        let dump = self.instance.command("pg_dump").args(["--no-owner", &self.url()]).output();
        let dump = String::from_utf8(dump.expect("pg_dump runs").stdout).expect("it is text");
        // Older versions of psql do not know the commands that guard against a hostile dump.
        let is_kept = |line: &&str| {
            !line.is_empty()
                && !["--", "\\restrict", "\\unrestrict"].iter().any(|it| line.starts_with(it))
        };
        dump.lines().filter(is_kept).flat_map(|line| [line, "\n"]).collect()
    }

    /// Stops a private instance as a crash does, so that it must recover from its log.
    pub fn crash(&mut self) {
        assert!(self.instance.is_ours(), "only a private instance may be crashed");
        self.instance.crash();
    }

    /// Starts a private instance again, and waits until it answers.
    pub async fn resume(&mut self) {
        self.instance.start().await;
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        if !self.instance.is_ours() {
            // This is not waited for, since it can be held up by another test's frozen connections.
            let mut psql = self.instance.psql("postgres");
            psql.args(["-c", &format!("DROP DATABASE {} WITH (FORCE)", self.name)]);
            let _ = psql.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        }
    }
}
