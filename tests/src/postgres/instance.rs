//! One PostgreSQL server process with its files, and the programs that talk to it.

use std::io::{Seek, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use tempfile::TempDir;

use crate::{Authority, eventually, output, send_signal};

/// The role that owns every database.
pub const OWNER: &str = "ada";
pub const PASSWORD: &str = "open-sesame";
/// PostgreSQL will not run as root.
const NOBODY: u32 = 65534;
const SHARED_ADDRESS: &str = "TURNHALL_TEST_POSTGRES";
const SHARED_HOME: &str = "TURNHALL_TEST_POSTGRES_HOME";

/// A PostgreSQL server. If this process made it, it is stopped and removed when this is dropped.
pub struct Instance {
    pub(super) address: String,
    /// This private directory holds the data and the socket, on which the superuser is trusted.
    home: PathBuf,
    programs: PathBuf,
    process: Option<Child>,
    owned_home: Option<TempDir>,
}

impl Instance {
    /// Starts an instance for many tests to share, or gives `None` if PostgreSQL is not installed.
    pub async fn start_shared() -> Option<Self> {
        let instance = Self::create().await?;
        // Private instances start from a copy of this, which costs far less than `initdb`.
        instance.copy(Path::new("data"), "template").await;
        instance.write("postgresql.auto.conf", "fsync = off\nmax_connections = 1000\n");
        // Each node opens ten connections, and for each SCRAM would hash thousands of times.
        Some(instance.start_with_owner("host", "md5").await)
    }

    /// The environment variables by which tests find a shared instance.
    pub fn variables(&self) -> [(&'static str, String); 2] {
        [(SHARED_ADDRESS, self.address.clone()), (SHARED_HOME, self.home.display().to_string())]
    }

    pub(super) fn shared() -> Option<Self> {
        let address = std::env::var(SHARED_ADDRESS).ok()?;
        let home = std::env::var_os(SHARED_HOME)?.into();
        Some(Self { address, home, programs: programs()?, process: None, owned_home: None })
    }

    pub(super) async fn start_private(tls: Option<&Authority>) -> Option<Self> {
        let instance = Self::create().await?;
        if let Some(Authority { cert, key, .. }) = tls {
            for (name, from) in [("server.crt", cert), ("server.key", key)] {
                instance.write(name, &std::fs::read_to_string(from).expect("it is PEM"));
            }
            instance.write("postgresql.auto.conf", "ssl = on\n");
        }
        let connection = if tls.is_some() { "hostssl" } else { "host" };
        Some(instance.start_with_owner(connection, "scram-sha-256").await)
    }

    async fn create() -> Option<Self> {
        let (programs, owned) = (programs()?, TempDir::new().expect("a temporary directory"));
        let free = std::net::TcpListener::bind("127.0.0.1:0").and_then(|it| it.local_addr());
        let (address, home) = (free.expect("a free port").to_string(), owned.path().to_owned());
        make_private(&home, 0o700);
        let instance = Self { address, home, programs, process: None, owned_home: Some(owned) };
        if let Some(shared) = Self::shared() {
            instance.copy(&shared.home.join("template"), "data").await;
        } else {
            let options = "--no-sync --no-locale --encoding=UTF8 --username=postgres data";
            let mut initdb = tokio::process::Command::from(instance.command("initdb"));
            output(initdb.args(options.split(' '))).await.expect("initdb succeeds");
        }
        Some(instance)
    }

    /// Starts it and creates the owner, who logs in with this `pg_hba.conf` type and method.
    async fn start_with_owner(mut self, connection: &str, method: &str) -> Self {
        let rules = format!("local all all trust\n{connection} all all all {method}\n");
        self.write("pg_hba.conf", &rules);
        self.start().await;
        let role = format!("CREATE ROLE {OWNER} LOGIN PASSWORD '{PASSWORD}'");
        let sql = format!("SET password_encryption = '{method}'; {role}");
        self.sql("postgres", &sql).await.expect("the owner can be made");
        self
    }

    pub(super) async fn start(&mut self) {
        let (mut postgres, log) = (self.command("postgres"), self.home.join("log"));
        postgres.args(["-D", "data", "-h", "127.0.0.1", "-p", self.port(), "-k"]).arg(&self.home);
        postgres.stderr(std::fs::File::create(&log).expect("a log file"));
        let process = self.process.insert(postgres.spawn().expect("postgres runs"));
        let is_ready = async || {
            let log = std::fs::read_to_string(&log).expect("the log is text");
            assert!(process.try_wait().is_ok_and(|exit| exit.is_none()), "{log}");
            log.contains("ready to accept connections")
        };
        eventually("PostgreSQL to start", is_ready).await;
    }

    pub(super) fn crash(&mut self) {
        if let Some(mut process) = self.process.take() {
            send_signal(process.id(), "QUIT");
            let _ = process.wait();
        }
    }

    pub(super) fn is_ours(&self) -> bool {
        self.owned_home.is_some()
    }

    pub(super) async fn sql(&self, database: &str, sql: &str) -> Result<String, String> {
        let mut script = tempfile::tempfile().expect("a temporary file");
        script.write_all(sql.as_bytes()).and_then(|()| script.rewind()).expect("it can be written");
        let mut psql = tokio::process::Command::from(self.psql(database));
        output(psql.stdin(script)).await.map(|rows| rows.trim_end().to_owned())
    }

    pub(super) fn psql(&self, database: &str) -> Command {
        let mut psql = self.command("psql");
        psql.args(["-XqAt", "-v", "ON_ERROR_STOP=1", "-U", "postgres", "-d", database]);
        psql.args(["-p", self.port(), "-h"]).arg(&self.home);
        psql.env("PGOPTIONS", "-c search_path=turnhall");
        psql
    }

    /// One of PostgreSQL's programs, to be run as the user who owns the files.
    pub(super) fn command(&self, program: &str) -> Command {
        let owner = self.home.metadata().expect("the instance has a home");
        let mut command = Command::new(self.programs.join(program));
        command.current_dir(&self.home).uid(owner.uid()).gid(owner.gid());
        command
    }

    fn port(&self) -> &str {
        self.address.split_once(':').expect("a host and a port").1
    }

    async fn copy(&self, from: &Path, to: &str) {
        let mut cp = tokio::process::Command::new("cp");
        output(cp.arg("-Rp").arg(from).arg(to).current_dir(&self.home)).await.expect("cp succeeds");
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.home.join("data").join(name);
        std::fs::write(&path, text).expect("its files can be written");
        make_private(&path, 0o600);
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        self.crash();
    }
}

/// Gives a file to the user that PostgreSQL runs as, with this mode.
fn make_private(path: &Path, mode: u32) {
    std::fs::set_permissions(path, PermissionsExt::from_mode(mode)).expect("it is ours");
    if path.metadata().is_ok_and(|it| it.uid() == 0) {
        chown(path, Some(NOBODY), Some(NOBODY)).expect("root can give a file away");
    }
}

/// The directory of PostgreSQL's programs, which Debian keeps off the path.
fn programs() -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let debian = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let mut places = std::env::split_paths(&path).chain(debian.map(|it| it.path().join("bin")));
    places.find(|place| place.join("initdb").exists() && place.join("psql").exists())
}
